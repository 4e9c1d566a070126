#include "app/workshop/plan_pages.h"

#include "core/base/files.h"
#include "core/waveform/model.h"
#include "widgets/form.h"
#include "widgets/theme.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>

#include <format>
#include <map>
#include <ranges>
#include <set>

namespace bw::app {
namespace {

enum TaskChoice : std::uint8_t { Waveforms, Occupancy, Resume };

void addChoice(QButtonGroup& group, QBoxLayout& column, const char* name, const QString& title,
               const QString& explanation = {}) {
    auto* button = new QRadioButton(title);
    button->setObjectName(name);
    button->setChecked(group.buttons().isEmpty());
    group.addButton(button, static_cast<int>(group.buttons().size()));
    QLabel* note = form::note(explanation);
    note->setObjectName(QString(name) + "Note");
    note->setForegroundRole(QPalette::PlaceholderText);
    note->setContentsMargins(24, 0, 0, 12);
    column.addWidget(button);
    column.addWidget(note);
}

} // namespace

std::filesystem::path wizardCheckpoints() {
    return userDataPath("checkpoints");
}

TaskPage::TaskPage(workshop::Plan& plan)
    : plan_(plan), interrupted_(workshop::Plan::interruptedIn(wizardCheckpoints())), choices_(new QButtonGroup(this)) {
    setTitle(tr("What should the model do?"));
    setSubTitle(tr("The model in use stays as it is until you have seen the results."));
    auto* column = new QVBoxLayout(this);
    addChoice(*choices_, *column, "waveform", tr("Name &waveforms"),
              tr("A classifier, and a watchdog that flags signals of no class. To add one class to the model in use, "
                 "Teach is quicker."));
    addChoice(*choices_, *column, "occupancy", tr("Map 2.4 GHz &occupancy"),
              tr("Which 802.11, 802.15.1 and 802.15.4 channels are in each 12.8 µs."));
    if (interrupted_) {
        addChoice(*choices_, *column, "resume", tr("&Resume the run that was interrupted"),
                  tr("It goes on from its last checkpoint. Starting another run discards that. Task: %1.")
                      .arg(QString::fromStdString(interrupted_->task())));
        choices_->button(Resume)->setChecked(true);
    }
    column->addStretch();
}

int TaskPage::nextId() const {
    return static_cast<int>(choices_->checkedId() == Resume ? WizardPage::Run : WizardPage::Data);
}

bool TaskPage::validatePage() {
    if (interrupted_ && choices_->checkedId() == Resume) {
        plan_ = *interrupted_;
    } else {
        plan_.recipe = learn::Recipe::preset(choices_->checkedButton()->objectName().toStdString(), "quick");
    }
    return true;
}

DataPage::DataPage(workshop::Plan& plan)
    : plan_(plan), generated_(new QCheckBox(tr("&Generated signals"))), files_(new QListWidget),
      summary_(form::note()) {
    setTitle(tr("What should it learn from?"));
    setSubTitle(tr("About a fifth of your own data is kept back, by recording or by burst, to test the model on."));
    generated_->setObjectName("generated");
    generated_->setChecked(true);
    files_->setAccessibleName(tr("Your own data"));
    files_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    theme::setHint(*files_, tr("Add recordings whose labels you have saved, or datasets from Generate."));
    auto* add = new QPushButton(tr("&Add your own…"));
    auto* remove = new QPushButton(tr("Re&move"));
    auto* grid = new QGridLayout(this);
    grid->addWidget(generated_, 0, 0);
    grid->addWidget(files_, 1, 0, 3, 1);
    grid->addWidget(add, 1, 1);
    grid->addWidget(remove, 2, 1);
    grid->addWidget(summary_, 4, 0, 1, 2);
    grid->setRowStretch(3, 1);
    connect(generated_, &QCheckBox::toggled, this, &QWizardPage::completeChanged);
    connect(add, &QPushButton::clicked, this, [this] {
        addFiles(QFileDialog::getOpenFileNames(this, tr("Add labelled recordings or dataset recipes")));
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        qDeleteAll(files_->selectedItems());
        describeFiles();
    });
}

void DataPage::addFiles(const QStringList& paths) {
    for (const QString& path : paths) {
        if (files_->findItems(path, Qt::MatchExactly).isEmpty()) {
            files_->addItem(path);
        }
    }
    describeFiles();
}

std::vector<std::filesystem::path> DataPage::paths() const {
    std::vector<std::filesystem::path> all(files_->count());
    for (int row = 0; row < files_->count(); ++row) {
        all[row] = files_->item(row)->text().toStdString();
    }
    return all;
}

void DataPage::describeFiles() {
    try {
        auto own = dataset::Dataset::open(plan_.task(), paths());
        std::map<std::string, Index> counts;
        std::set<std::string> untested;
        for (const io::Recording& recording : own.recordings) {
            if (std::ranges::none_of(recording.layout().annotations, dataset::isNamed)) {
                throw Error(recording.path(),
                            tr("it has no labels; open it, label its signals and save them").toStdString());
            }
            for (const io::Annotation& annotation :
                 recording.layout().annotations | std::views::filter(dataset::isNamed)) {
                ++counts[annotation.label];
                untested.insert(annotation.label);
            }
        }
        for (const auto& [request, numbers] : own.generated) {
            counts[tr("from recipes").toStdString()] += numbers.length();
        }
        QStringList parts;
        for (const auto& [label, count] : counts | std::views::take(30)) {
            parts << QString("%L1 %2").arg(count).arg(QString::fromStdString(label));
        }
        const dataset::Dataset tested = own.takeTestPart(plan_.recipe.seed());
        for (const io::Recording& recording : tested.recordings) {
            for (const io::Annotation& annotation : recording.layout().annotations) {
                untested.erase(annotation.label);
            }
        }
        summary_->setText(parts.join(", "));
        if (!untested.empty()) {
            summary_->setText(summary_->text() + '\n' +
                              tr("Nothing can be kept back to test “%1” on. Label more bursts of it that lie apart.")
                                  .arg(QString::fromStdString(*untested.begin())));
        }
        usable_ = true;
    } catch (const Error& failure) {
        summary_->setText(failure.what());
        usable_ = false;
    }
    Q_EMIT completeChanged();
}

bool DataPage::isComplete() const {
    return usable_ && (generated_->isChecked() || files_->count() > 0);
}

bool DataPage::validatePage() {
    plan_.generated = generated_->isChecked();
    plan_.data = paths();
    plan_.holdOut = true;
    return true;
}

ModelPage::ModelPage(workshop::Plan& plan)
    : plan_(plan), choices_(new QButtonGroup(this)), advanced_(new QCheckBox(tr("Show the &advanced settings next"))) {
    setTitle(tr("Which model?"));
    setSubTitle(tr("Times are for two idle cores. A live source comes first, so training beside one takes longer."));
    auto* column = new QVBoxLayout(this);
    addChoice(*choices_, *column, "quick", tr("&Quick"));
    addChoice(*choices_, *column, "full", tr("&Full"));
    addChoice(*choices_, *column, "paper", tr("The &paper's"));
    advanced_->setObjectName("advanced");
    column->addWidget(advanced_);
    column->addStretch();
}

void ModelPage::initializePage() {
    const bool waveforms = plan_.task() == waveform::task;
    findChild<QLabel*>("quickNote")
        ->setText(tr("A small model, in about a minute. Good for strong signals, and for trying your data out."));
    findChild<QLabel*>("fullNote")->setText(tr("The recipe of the shipped model, in about 15 minutes."));
    findChild<QLabel*>("paperNote")
        ->setText(waveforms ? tr("The published networks, in about 3 minutes. They are the baseline, and do far worse.")
                            : tr("The published network. Its 200 epochs take days without a GPU: shorten them in the "
                                 "advanced settings."));
}

int ModelPage::nextId() const {
    return static_cast<int>(advanced_->isChecked() ? WizardPage::Advanced : WizardPage::Run);
}

bool ModelPage::validatePage() {
    plan_.recipe = learn::Recipe::preset(plan_.task(), learn::presets[choices_->checkedId()]);
    return true;
}

AdvancedPage::AdvancedPage(workshop::Plan& plan) : plan_(plan), problem_(form::note()) {
    setTitle(tr("Advanced settings"));
    setSubTitle(tr("These are the recipe's own. The manual's page on models says what each means."));
    (new QVBoxLayout(this))->addWidget(problem_);
}

void AdvancedPage::initializePage() {
    delete fields_;
    fields_ = new QWidget;
    auto* columns = new QHBoxLayout(fields_);
    const auto addColumn = [&](const std::string& section, const Json& settings) {
        auto* rows = new QFormLayout;
        form::addHeading(*rows, section.empty() ? tr("Data") : QString::fromStdString(section).replace('_', ' '));
        for (const auto& [key, value] : settings.items()) {
            if (!value.is_object() && key != "format_version" && key != "task" && key != "family") {
                auto* field =
                    new QLineEdit(QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump()));
                field->setObjectName(
                    QString::fromStdString(std::format("{}{}/{}", section.empty() ? "" : "/", section, key)));
                rows->addRow(QString::fromStdString(key).replace('_', ' '), field);
            }
        }
        columns->addLayout(rows);
    };
    const Json settings = plan_.recipe.card()["recipe"];
    addColumn({}, settings);
    for (const auto& [key, value] : settings.items()) {
        if (value.is_object()) {
            addColumn(key, value);
        }
    }
    static_cast<QBoxLayout*>(layout())->insertWidget(0, fields_, 1);
    problem_->clear();
}

bool AdvancedPage::validatePage() {
    learn::Recipe recipe = plan_.recipe;
    try {
        for (const QLineEdit* field : fields_->findChildren<QLineEdit*>()) {
            recipe.setFromText(field->objectName().toStdString(), field->text().toStdString());
        }
        recipe.check();
    } catch (const Error& failure) {
        problem_->setText(failure.what());
        return false;
    }
    plan_.recipe = recipe;
    return true;
}

} // namespace bw::app
