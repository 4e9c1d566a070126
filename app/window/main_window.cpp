#include "app/window/main_window.h"

#include "app/window/export_menu.h"
#include "app/window/file_menu.h"
#include "app/window/radio_menu.h"
#include "app/window/status_line.h"
#include "app/window/transport.h"
#include "widgets/message_bar.h"
#include "widgets/occupancy_panel.h"
#include "widgets/selection_panel.h"
#include "widgets/signal_list.h"
#include "widgets/spectrum_view.h"
#include "widgets/verdict_panel.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace bw::app {
namespace {

constexpr int settingsFormatVersion = 1;

void addMenuButton(QToolBar& bar, QMenu* menu) {
    bar.addAction(menu->menuAction());
    auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(menu->menuAction()));
    button->setPopupMode(QToolButton::InstantPopup);
    bar.window()->addAction(menu->menuAction()); // so that their shortcuts work while the menu is closed
}

} // namespace

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent),
      views_{new SpectrumView, new SignalList, new VerdictPanel, new OccupancyPanel, new SelectionPanel},
      settings_(new SettingsPanel), messages_(new MessageBar), tuning_(new QLabel), monitor_(views_),
      workspace_(monitor_), labelling_(views_, monitor_, workspace_),
      files_(new FileMenu(workspace_, labelling_, this)) {
    auto* center = new QWidget;
    auto* column = new QVBoxLayout(center);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(messages_);
    column->addWidget(views_.spectrum, 1);
    setCentralWidget(center);
    resize(1366, 768);
    addDocks();
    addToolBar();
    wireSettings();
    auto* status = new StatusLine(monitor_);
    setStatusBar(status);

    connect(views_.spectrum, &SpectrumView::pointed, status, &StatusLine::setReadout);
    connect(&monitor_, &Monitor::failed, this, &MainWindow::failed);
    connect(&workspace_, &Workspace::failed, this, &MainWindow::failed);
    connect(&labelling_, &Labelling::failed, this, &MainWindow::failed);
    connect(&labelling_.history(), &QUndoStack::cleanChanged, this,
            [this] { setWindowModified(labelling_.unsaved()); });
    workspace_.setGuard([this] { return files_->mayLeave(); });
    connect(this, &MainWindow::failed, messages_, &MessageBar::setMessage);
    connect(&workspace_, &Workspace::opened, this, &MainWindow::showSource);
    connect(&workspace_, &Workspace::modelsChanged, this, &MainWindow::showModels);
    connect(&workspace_, &Workspace::detailsNeeded, this,
            [this](const std::filesystem::path& path, const io::Overrides& overrides, const QString& problem) {
                unattended_ ? failed(problem) : files_->askDetails(path, overrides);
            });
    connect(&monitor_, &Monitor::retuned, this, [this](const Tuning& tuning) {
        settings_->showTuning(tuning);
        const QString where = workspace_.kind() == SourceKind::Radio && workspace_.sweeping()
                                  ? tr("Sweeping 2400 to 2483.5 MHz")
                              : tuning.centerHz ? theme::number(*tuning.centerHz / 1e6, 3) + " MHz"
                                                : tr("Centre not known");
        tuning_->setText(where + "     " + theme::quantity(tuning.rateHz, "S/s", 6));
    });
    showSource();
    showModels();
}

void MainWindow::start(const Options& options) {
    // A model that cannot be used is reported after the source has opened with the shipped ones.
    QString modelProblem;
    try {
        if (!options.models.files.empty() || options.models.regions != workspace_.modelPaths().regions) {
            workspace_.setModels(ModelPaths::from(options.models));
            modelProblem = messages_->message();
        }
    } catch (const Error& failure) {
        modelProblem = failure.what();
    }
    if (options.zoomHz) {
        connect(
            &monitor_, &Monitor::retuned, this, [this, zoomHz = *options.zoomHz] { views_.spectrum->setView(zoomHz); },
            Qt::SingleShotConnection);
    }
    if (options.input.device) {
        workspace_.openRadio(radioSettings(options.input), options.input.sweep);
    } else if (options.input.file.empty()) {
        workspace_.openSimulated();
    } else {
        workspace_.openFile(options.input.file, options.input.overrides);
    }
    if (!modelProblem.isEmpty()) {
        Q_EMIT failed(modelProblem);
    }
}

void MainWindow::addDocks() {
    const auto dock = [this](const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area) {
        auto* added = new QDockWidget(title);
        added->setObjectName(name);
        added->setWidget(content);
        addDockWidget(area, added);
        return added;
    };
    QDockWidget* settings = dock("settings", tr("Settings"), settings_, Qt::LeftDockWidgetArea);
    const QList<QDockWidget*> right{dock("signals", tr("Signals"), views_.list, Qt::RightDockWidgetArea),
                                    dock("watchdog", tr("Watchdog"), views_.verdicts, Qt::RightDockWidgetArea),
                                    dock("occupancy", tr("Occupancy"), views_.occupancy, Qt::RightDockWidgetArea)};
    resizeDocks({settings, right.first()}, {180, 390}, Qt::Horizontal);
    resizeDocks(right, {200, 260, 240}, Qt::Vertical);
    selection_ = dock("selection", tr("Selection"), views_.selection, Qt::RightDockWidgetArea);
    tabifyDockWidget(right.last(), selection_);
    right.last()->raise();
    connect(&labelling_, &Labelling::boxed, selection_, [this] {
        selection_->show();
        selection_->raise();
    });
}

void MainWindow::addToolBar() {
    QToolBar* bar = QMainWindow::addToolBar(tr("Controls"));
    bar->setObjectName("controls");
    bar->setMovable(false);
    bar->setIconSize({14, 14});
    bar->toggleViewAction()->setVisible(false);
    const auto addReporting = [&]<typename Menu>(Menu* menu) {
        addMenuButton(*bar, menu);
        connect(menu, &Menu::noted, messages_, &MessageBar::setNote);
        if constexpr (requires { &Menu::failed; }) {
            connect(menu, &Menu::failed, this, &MainWindow::failed);
        }
    };
    addReporting(files_);

    auto* radios = new RadioMenu(this);
    addMenuButton(*bar, radios);
    connect(radios, &RadioMenu::simulatedChosen, &workspace_, &Workspace::openSimulated);
    connect(radios, &RadioMenu::failed, this, &MainWindow::failed);
    connect(radios, &RadioMenu::radioChosen, this,
            [this](const QString& arguments) { workspace_.openRadio({arguments.toStdString()}, false); });

    bar->addSeparator();
    auto* transport = new Transport(monitor_, *bar, this);

    QFont large = font();
    large.setPixelSize(16);
    tuning_->setFont(large);
    tuning_->setAlignment(Qt::AlignCenter);
    tuning_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(tuning_);
    addReporting(transport);
    addMenuButton(*bar, viewMenu());
    addReporting(new ExportMenu(views_, monitor_, workspace_, labelling_, this));
}

QMenu* MainWindow::viewMenu() {
    auto* menu = new QMenu(tr("&View"), this);
    SpectrumView* spectrum = views_.spectrum;
    const auto zoomTime = [this](double factor) {
        monitor_.steer(
            [=](Timeline& timeline) { timeline.zoom(factor, timeline.shown().begin + timeline.shown().length() / 2); });
    };
    menu->addAction(tr("Zoom in on frequency"), QKeySequence("+"), this,
                    [spectrum] { spectrum->zoom(0.5, spectrum->viewHz().center()); });
    menu->addAction(tr("Zoom out of frequency"), QKeySequence("-"), this,
                    [spectrum] { spectrum->zoom(2, spectrum->viewHz().center()); });
    menu->addAction(tr("Whole span"), QKeySequence("0"), this, [spectrum] { spectrum->setView(spectrum->spanHz()); });
    menu->addAction(tr("Zoom in on time"), this, [zoomTime] { zoomTime(0.5); })
        ->setShortcuts({QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")});
    menu->addAction(tr("Zoom out of time"), QKeySequence::ZoomOut, this, [zoomTime] { zoomTime(2); });
    menu->addAction(tr("All the time"), QKeySequence("Ctrl+0"), this, [zoomTime] { zoomTime(1e18); });
    menu->addSeparator();
    menu->addAction(tr("Measure and label the selection"), Qt::Key_L, this, [this] {
        selection_->show();
        selection_->raise();
        views_.selection->editLabel();
    });
    menu->addAction(tr("Select nothing"), Qt::Key_Escape, this, [this] { monitor_.select(std::nullopt); });
    menu->addSeparator();
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        menu->addAction(dock->toggleViewAction());
    }
    return menu;
}

void MainWindow::wireSettings() {
    connect(settings_, &SettingsPanel::displayChanged, this, [this] { monitor_.setDisplay(settings_->display()); });
    connect(&monitor_, &Monitor::levelsChosen, settings_, &SettingsPanel::showLevels);
    connect(settings_, &SettingsPanel::fileDetailsWanted, this,
            [this] { files_->askDetails(workspace_.recording()->path(), workspace_.overrides()); });
    connect(settings_, &SettingsPanel::centerEntered, &workspace_, &Workspace::tune);
    connect(settings_, &SettingsPanel::rateEntered, &workspace_, &Workspace::setRate);
    connect(settings_, &SettingsPanel::gainChanged, &workspace_, &Workspace::setGain);
    connect(settings_, &SettingsPanel::sweepChanged, &workspace_, &Workspace::setSweep);
    connect(settings_, &SettingsPanel::modelChosen, this, &MainWindow::chooseModel);
    connect(settings_, &SettingsPanel::regionsChosen, this, [this](waveform::RegionDesign regions) {
        ModelPaths paths = workspace_.modelPaths();
        paths.regions = regions;
        workspace_.setModels(paths);
    });
}

void MainWindow::showSource() {
    messages_->setMessage({});
    tuning_->clear();
    setWindowTitle(workspace_.kind() == SourceKind::None
                       ? "[*]Bandwatch"
                       : workspace_.name().replace("[*]", "[*][*]") + "[*] – Bandwatch");
    settings_->showSource(workspace_.kind(), workspace_.name());
    if (const auto& recording = workspace_.recording()) {
        settings_->showFile(recording->layout());
        QStringList notes;
        for (const std::string& note : recording->layout().notes) {
            notes << workspace_.name() + ": " + QString::fromStdString(note);
        }
        messages_->setNote(notes.join('\n'));
        if (!unattended_) {
            files_->remember();
        }
    }
    views_.spectrum->setFocus();
    if (workspace_.kind() == SourceKind::Radio) {
        settings_->showRadio(workspace_.radio(), workspace_.sweeping());
    }
}

void MainWindow::showModels() {
    const ModelPaths& paths = workspace_.modelPaths();
    const bool ownOccupancy = paths.occupancy != ModelPaths::shipped().occupancy;
    const bool shipped = paths.waveform == ModelPaths::shipped().waveform;
    const ModelChoice choice = shipped && !ownOccupancy                       ? ModelChoice::Default
                               : paths.waveform == ModelPaths::shippedPaper() ? ModelChoice::Paper
                                                                              : ModelChoice::File;
    settings_->showModels(choice, QString::fromStdString((shipped ? paths.occupancy : paths.waveform).stem().string()),
                          paths.regions);
}

void MainWindow::chooseModel(ModelChoice choice) {
    ModelOptions chosen{.regions = workspace_.modelPaths().regions};
    if (choice == ModelChoice::Paper) {
        chosen.files = {ModelPaths::shippedPaper()};
    } else if (choice == ModelChoice::File) {
        chosen.files = {
            QFileDialog::getOpenFileName(this, tr("Open a model"), {}, tr("Models (*.safetensors);;All files (*)"))
                .toStdString()};
    }
    try {
        if (chosen.files.empty() || !chosen.files.front().empty()) {
            workspace_.setModels(ModelPaths::from(chosen));
        }
    } catch (const Error& failure) {
        Q_EMIT failed(failure.what());
    }
    showModels();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayLeave());
}

void MainWindow::restoreLayout(const QSettings& settings) {
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/docks").toByteArray(), settingsFormatVersion);
}

void MainWindow::saveLayout(QSettings& settings) const {
    settings.setValue("format_version", settingsFormatVersion);
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", saveState(settingsFormatVersion));
}

} // namespace bw::app
