#include "app/workshop/teach_dialog.h"

#include "core/waveform/teaching.h"
#include "widgets/form.h"
#include "widgets/job_bar.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <set>

namespace bw::app {

TeachDialog::TeachDialog(Workspace& workspace, Labelling& labelling, QWidget* parent)
    : QDialog(parent), workspace_(workspace), labelling_(labelling), labels_(new QListWidget), bar_(new JobBar) {
    setWindowTitle(tr("Teach the model"));
    setAttribute(Qt::WA_DeleteOnClose);
    labels_->setAccessibleName(tr("Labels to teach"));
    theme::setHint(*labels_, tr("Nothing is labelled yet. Box a signal or select one, press L, and name it. About ten "
                                "bursts of a kind are enough."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    teach_ = buttons->addButton(tr("&Teach"), QDialogButtonBox::ActionRole);
    teach_->setObjectName("teach");
    use_ = buttons->addButton(tr("&Use the new model"), QDialogButtonBox::AcceptRole);
    use_->setObjectName("use");
    use_->setEnabled(false);
    auto* column = new QVBoxLayout(this);
    column->addWidget(form::note(tr("A new name becomes a class with a region of its own. A class's name, or unknown, "
                                    "corrects the model on signals like these.")));
    column->addWidget(labels_, 1);
    column->addWidget(bar_);
    column->addWidget(buttons);
    resize(540, 340);

    connect(&labelling, &Labelling::changed, this, &TeachDialog::list);
    connect(teach_, &QPushButton::clicked, this, &TeachDialog::teach);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        workspace_.useModel(model_);
        accept();
    });
    connect(&job_, &Job::progressed, bar_, &JobBar::showProgress);
    connect(&job_, &Job::failed, bar_, &JobBar::showFailure);
    connect(&job_, &Job::ended, this, [this] { teach_->setEnabled(labels_->count() > 0); });
    list();
}

void TeachDialog::list() {
    std::map<std::string, int> counts;
    for (const Lesson& lesson : labelling_.lessons()) {
        ++counts[lesson.label];
    }
    QStringList unwanted;
    for (int row = 0; row < labels_->count(); ++row) {
        if (labels_->item(row)->checkState() == Qt::Unchecked) {
            unwanted << labels_->item(row)->data(Qt::UserRole).toString();
        }
    }
    labels_->clear();
    const std::vector<std::string>& classes = workspace_.models().waveform->classes();
    for (const auto& [label, count] : counts) {
        const bool known = label == unknownLabel || label == noiseLabel || std::ranges::count(classes, label) > 0;
        auto* item = new QListWidgetItem((known ? tr("%1, a correction. Boxes: %2") : tr("%1, a new class. Boxes: %2"))
                                             .arg(theme::displayName(label), QString::number(count)),
                                         labels_);
        item->setData(Qt::UserRole, QString::fromStdString(label));
        item->setCheckState(unwanted.contains(QString::fromStdString(label)) ? Qt::Unchecked : Qt::Checked);
    }
    teach_->setEnabled(!counts.empty() && !job_.running());
}

void TeachDialog::teach() {
    std::set<std::string> wanted;
    for (int row = 0; row < labels_->count(); ++row) {
        if (labels_->item(row)->checkState() == Qt::Checked) {
            wanted.insert(labels_->item(row)->data(Qt::UserRole).toString().toStdString());
        }
    }
    std::vector<Lesson> lessons = labelling_.lessons();
    const bool all = std::erase_if(lessons, [&](const Lesson& lesson) { return !wanted.contains(lesson.label); }) == 0;
    job_.start([this, lessons, all, revision = labelling_.revision(),
                base = workspace_.modelPaths().waveform](const Progress& progress) {
        yieldToOthers();
        const waveform::Taught taught =
            waveform::teach(learn::ModelFile::load(base, waveform::task), cutLessons(lessons, progress), {progress});
        const std::filesystem::path path = newModelPath("taught");
        taught.model.save(path);
        const QString recall =
            taught.heldOut > 0
                ? tr("Of %1 bursts that a trial was not shown, it named %2 right.")
                      .arg(taught.heldOut)
                      .arg(taught.recalled)
                : tr("No burst could be kept back to test on: that takes three of a name not taught before.");
        const QString old =
            tr("On generated signals of the old classes, %1% of verdicts were right before, and %2% are now.")
                .arg(theme::number(taught.beforePercent, 1), theme::number(taught.afterPercent, 1));
        QString text = recall + ' ' + old;
        const std::set<std::string> leftOut = labelsLeftOut(lessons, taught.labels);
        for (const std::string& label : leftOut) {
            text += ' ' + tr("“%1” was not taught: its boxes are too small.").arg(theme::displayName(label));
        }
        return [this, path, all = all && leftOut.empty(), revision, text] {
            model_ = path;
            if (all) {
                labelling_.markTaught(revision);
            }
            bar_->showText(text);
            use_->setEnabled(true);
            use_->setDefault(true);
        };
    });
    teach_->setEnabled(false);
    use_->setEnabled(false);
}

} // namespace bw::app
