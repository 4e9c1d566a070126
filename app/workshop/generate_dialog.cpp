#include "app/workshop/generate_dialog.h"

#include "core/io/sigmf_writer.h"
#include "widgets/form.h"
#include "widgets/job_bar.h"
#include "widgets/psd_plot.h"
#include "widgets/request_form.h"
#include "widgets/save_dialog.h"
#include "widgets/spectrum_view.h"
#include "widgets/verdict_strip.h"
#include "widgets/waterfall_plot.h"

#include <QDialogButtonBox>
#include <QElapsedTimer>
#include <QLabel>
#include <QPushButton>
#include <QStorageInfo>

namespace bw::app {

GenerateDialog::GenerateDialog(QWidget* parent)
    : QDialog(parent), form_(new RequestForm), view_(new SpectrumView), caption_(form::note()), estimate_(form::note()),
      bar_(new JobBar) {
    setWindowTitle(tr("Generate a dataset"));
    setAttribute(Qt::WA_DeleteOnClose);
    view_->strip().hide();
    estimate_->setObjectName("estimate");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto addButton = [&](const char* name, const QString& text, const auto& action) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        return button;
    };
    addButton("another", tr("&Another example"), [this] {
        ++example_;
        preview();
    });
    savers_ = {addButton("saveRecipe", tr("Save the &recipe…"), &GenerateDialog::saveRecipe),
               addButton("saveSamples", tr("Save as &SigMF…"), &GenerateDialog::saveSamples)};
    savers_[0]->setToolTip(tr("A small file that training takes in place of the samples"));
    QPushButton* close = buttons->button(QDialogButtonBox::Close);
    close->setAutoDefault(false);

    auto* grid = new QGridLayout(this);
    grid->addWidget(form_, 0, 0, 2, 1);
    grid->addWidget(caption_, 0, 1);
    grid->addWidget(view_, 1, 1);
    grid->addWidget(estimate_, 2, 0, 1, 2);
    grid->addWidget(bar_, 3, 0, 1, 2);
    grid->addWidget(buttons, 4, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);
    resize(1180, 560);

    settling_.setSingleShot(true);
    settling_.setInterval(120);
    connect(form_, &RequestForm::changed, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, &GenerateDialog::preview);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&previewing_, &Job::failed, this, [this](const QString& message) {
        estimate_->setText(tr("Not yet: %1.").arg(message));
        for (QPushButton* button : savers_) {
            button->setEnabled(false);
        }
    });
    connect(&writing_, &Job::progressed, bar_, &JobBar::showProgress);
    connect(&writing_, &Job::failed, bar_, &JobBar::showFailure);
    connect(&writing_, &Job::progressed, close, [close] { close->setText(tr("Cancel")); });
    connect(&writing_, &Job::ended, this, [this, close] {
        close->setText(tr("Close"));
        form_->setEnabled(true);
    });
    preview();
}

void GenerateDialog::reject() {
    if (writing_.running()) {
        writing_.cancel();
        bar_->showText(tr("Cancelled."));
    } else {
        QDialog::reject();
    }
}

void GenerateDialog::preview() {
    if (previewing_.running()) { // cancelling would wait for it
        settling_.start();
        return;
    }
    previewing_.start([this, request = form_->request(), number = example_](const Progress&) {
        const std::function<dataset::Entry(Index)> make = dataset::entriesOf(request);
        // One of each class, as far as that is quick, gives the pace.
        QElapsedTimer clock;
        Index made = 0;
        for (clock.start(); made < 4 * std::ssize(request.classes) && !clock.hasExpired(100); ++made) {
            make(made);
        }
        const double secondsEach = clock.nsecsElapsed() * 1e-9 / made;
        return [this, request, secondsEach, entry = make(number % request.count)] {
            showExample(request, entry, secondsEach);
        };
    });
}

void GenerateDialog::showExample(const dataset::Request& request, const dataset::Entry& entry, double secondsEach) {
    const Tuning tuning = dataset::tuningOf(request);
    const Interval time{0, std::ssize(entry.samples)};
    view_->psd().clear();
    view_->psd().setShown({.live = false}, hann);
    view_->waterfall().image().clear();
    for (const Row& row : rowsOf({0, entry.samples, tuning}, 300)) {
        view_->psd().add(row);
        view_->waterfall().image().add(row);
    }
    view_->waterfall().setContent(time, tuning.rateHz, nullptr, {});
    view_->setSpan(tuning.toHz(wholeSpan), tuning.centerHz.has_value());
    view_->setColors(view_->waterfall().image().suggestedLevels().value_or(Levels()), theme::palettes().front());
    QStringList names{QString::fromStdString(entry.comment.empty() ? entry.annotation.label : entry.comment)};
    for (const std::string& label : entry.annotation.moreLabels) {
        names << QString::fromStdString(label);
    }
    caption_->setText(tr("Example %L1: %2").arg(example_ % request.count + 1).arg(names.join(", ")));

    constexpr double diskBytesPerS = 300e6;
    const auto size = [](double bytes) {
        return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
    };
    QString text =
        tr("As SigMF: %1, written in %2. The present folder has %3 free.")
            .arg(size(request.bytes()),
                 JobBar::roughly(request.count * secondsEach / threadLimit() + request.bytes() / diskBytesPerS),
                 size(QStorageInfo(QDir::current()).bytesAvailable()));
    if (request.count > dataset::mostInFile) {
        text += ' ' + tr("One file holds %L1 examples at most: save the recipe, which training takes as it is, or "
                         "which generate --shard writes in parts.")
                          .arg(dataset::mostInFile);
    }
    estimate_->setText(text);
    savers_[0]->setEnabled(true);
    savers_[1]->setEnabled(request.count <= dataset::mostInFile);
}

void GenerateDialog::saveRecipe() {
    askWhereToSave(this, "dataset", {tr("Dataset recipes (*.json)")}, [this](const std::filesystem::path& path) {
        try {
            form_->request().save(path);
            bar_->showText(tr("Saved %1").arg(QString::fromStdString(path.string())));
        } catch (const Error& failure) {
            bar_->showFailure(failure.what());
        }
    });
}

void GenerateDialog::saveSamples() {
    if (writing_.running()) {
        return;
    }
    askWhereToSave(this, "dataset", {tr("SigMF recordings (*.sigmf-meta)")}, [this](const std::filesystem::path& path) {
        writing_.start([this, path, request = form_->request()](const Progress& progress) {
            yieldToOthers();
            io::refuseOrphan(path);
            dataset::generate(request, path, {}, progress);
            return [this, path] { bar_->showText(tr("Saved %1").arg(QString::fromStdString(path.string()))); };
        });
        form_->setEnabled(false);
    });
}

} // namespace bw::app
