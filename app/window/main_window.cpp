#include "app/window/main_window.h"

#include "app/preferences.h"
#include "app/window/evidence_menu.h"
#include "app/window/export_menu.h"
#include "app/window/file_menu.h"
#include "app/window/log_browser.h"
#include "app/window/radio_menu.h"
#include "app/window/status_line.h"
#include "app/window/transport.h"
#include "app/window/view_menu.h"
#include "app/workshop/models_menu.h"
#include "widgets/form.h"
#include "widgets/log_panel.h"
#include "widgets/message_bar.h"
#include "widgets/occupancy_panel.h"
#include "widgets/radio_panel.h"
#include "widgets/selection_panel.h"
#include "widgets/signal_list.h"
#include "widgets/spectrum_view.h"
#include "widgets/verdict_panel.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QSettings>
#include <QShortcut>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace bw::app {
namespace {

void addMenuButton(QToolBar& bar, QMenu* menu) {
    bar.addAction(menu->menuAction());
    auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(menu->menuAction()));
    button->setPopupMode(QToolButton::InstantPopup);
    new QShortcut(QKeySequence::mnemonic(menu->title()), button, button, &QToolButton::showMenu);
    bar.window()->addAction(menu->menuAction()); // so that its shortcuts work while it is closed
}

QString joined(const QString& name, const std::vector<std::string>& notes) {
    QStringList lines;
    for (const std::string& note : notes) {
        lines << name + ": " + QString::fromStdString(note);
    }
    return lines.join('\n');
}

} // namespace

template <typename Part>
Part* MainWindow::reporting(Part* part) {
    if constexpr (requires { &Part::noted; }) {
        connect(part, &Part::noted, messages_, &MessageBar::setNote);
    }
    if constexpr (requires { &Part::failed; }) {
        connect(part, &Part::failed, this, &MainWindow::failed);
    }
    return part;
}

MainWindow::MainWindow(bool attended)
    : attended_(attended),
      views_{new SpectrumView, new SignalList, new VerdictPanel, new OccupancyPanel, new SelectionPanel},
      settings_(new SettingsPanel), log_(new LogPanel), alerts_(new QListWidget), messages_(new MessageBar),
      tuning_(new QLabel), monitor_(views_), workspace_(monitor_), labelling_(views_, monitor_, workspace_),
      files_(reporting(new FileMenu(workspace_, labelling_, this))),
      models_(new ModelsMenu(workspace_, labelling_, this)) {
    auto* center = new QWidget;
    auto* column = new QVBoxLayout(center);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(messages_);
    column->addWidget(views_.spectrum, 1);
    setCentralWidget(center);
    resize(1366, 768);
    connect(&workspace_, &Workspace::opened, this, &MainWindow::showSource); // before others leave their notes
    addDocks();
    addToolBar();
    wireSettings();
    wireRadio();

    auto* status = new StatusLine(monitor_);
    setStatusBar(status);
    connect(views_.spectrum, &SpectrumView::pointed, status, &StatusLine::setReadout);
    reporting(&monitor_);
    reporting(&workspace_);
    reporting(&labelling_);
    connect(this, &MainWindow::failed, messages_, &MessageBar::setMessage);
    connect(&labelling_.history(), &QUndoStack::cleanChanged, this,
            [this] { setWindowModified(labelling_.unsaved()); });
    connect(&labelling_, &Labelling::boxed, this, [this] { bringUp("selection"); });
    workspace_.setGuard([this] { return files_->mayLeave(); });
    connect(&workspace_, &Workspace::modelsChanged, this, &MainWindow::showModels);
    connect(&workspace_, &Workspace::detailsNeeded, this,
            [this](const std::filesystem::path& path, const io::Overrides& overrides, const QString& problem) {
                attended_ ? files_->askDetails(path, overrides) : failed(problem);
            });
    connect(&monitor_, &Monitor::retuned, this, &MainWindow::showTuning);

    if (attended) {
        preferences::repair();
        const QSettings settings;
        restoreGeometry(settings.value("window/geometry").toByteArray());
        restoreState(settings.value("window/docks").toByteArray(), preferences::formatVersion);
        form::remember(settings_->display(), "display");
        workspace_.setLog(evidence::SignalLog::usualPath());
    }
    showSource();
    showModels();
}

MainWindow::~MainWindow() {
    models_->closeAll();
}

void MainWindow::start(const Options& options) {
    // A model that cannot be used is reported after the source has opened with the shipped ones.
    QString modelProblem;
    try {
        const bool given = !options.models.files.empty() || options.models.regions != waveform::Regions();
        if (!workspace_.setModels(given || !attended_ ? ModelPaths::from(options.models) : preferences::models())) {
            modelProblem = messages_->message();
        }
    } catch (const Error& failure) {
        modelProblem = failure.what();
    }
    if (attended_) { // from now on, a change is the user's choice
        connect(&workspace_, &Workspace::modelsChanged, this,
                [this] { preferences::setModels(workspace_.modelPaths()); });
    }
    if (options.zoomHz) {
        connect(
            &monitor_, &Monitor::retuned, this, [this, zoomHz = *options.zoomHz] { views_.spectrum->setView(zoomHz); },
            Qt::SingleShotConnection);
    }
    if (options.input.device) {
        const radio::Settings before = attended_ ? preferences::radioFor(*options.input.device) : radio::Settings();
        workspace_.openRadio(radioSettings(options.input, before), options.input.sweep);
    } else if (options.input.file.empty()) {
        workspace_.openSimulated();
    } else {
        workspace_.openFile(options.input.file, options.input.overrides);
    }
    if (!modelProblem.isEmpty()) {
        Q_EMIT failed(modelProblem);
    }
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setWidget(content);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::addDocks() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    QDockWidget* settings = addDock("settings", tr("Settings"), settings_, Qt::LeftDockWidgetArea);
    const QList<QDockWidget*> right{addDock("signals", tr("Signals"), views_.list, Qt::RightDockWidgetArea),
                                    addDock("watchdog", tr("Watchdog"), views_.verdicts, Qt::RightDockWidgetArea),
                                    addDock("occupancy", tr("Occupancy"), views_.occupancy, Qt::RightDockWidgetArea)};
    resizeDocks({settings, right.first()}, {216, 390}, Qt::Horizontal);
    resizeDocks(right, {210, 240, 260}, Qt::Vertical);
    alerts_->setAccessibleName(tr("Alerts"));
    alerts_->setFont(theme::smallFont());
    alerts_->setFrameShape(QFrame::NoFrame);
    theme::setHint(*alerts_, tr("Alerts appear here. Evidence > Rules says what raises one."));
    tabifyDockWidget(right.first(), addDock("alerts", tr("Alerts"), alerts_, Qt::RightDockWidgetArea));
    tabifyDockWidget(right.last(), addDock("selection", tr("Selection"), views_.selection, Qt::RightDockWidgetArea));
    right.first()->raise();
    right.last()->raise();

    QDockWidget* log = addDock("log", tr("Log"), log_, Qt::BottomDockWidgetArea);
    log->hide();
    log->toggleViewAction()->setShortcut(QKeySequence("Ctrl+L"));
    LogBrowser* browser = reporting(new LogBrowser(*log_, monitor_, workspace_, this));
    connect(log, &QDockWidget::visibilityChanged, browser, [browser](bool visible) {
        if (visible) {
            browser->refresh();
        }
    });
}

void MainWindow::bringUp(const char* name) {
    auto* dock = findChild<QDockWidget*>(name);
    dock->show();
    dock->raise();
}

void MainWindow::addToolBar() {
    QToolBar* bar = QMainWindow::addToolBar(tr("Controls"));
    bar->setObjectName("controls");
    bar->setMovable(false);
    bar->setIconSize({14, 14});
    bar->toggleViewAction()->setVisible(false);
    addMenuButton(*bar, files_);
    addMenuButton(*bar, reporting(new RadioMenu(workspace_, this)));
    bar->addSeparator();
    Transport* transport = reporting(new Transport(monitor_, *bar, this));
    EvidenceMenu* evidence = reporting(
        new EvidenceMenu(monitor_, workspace_, *alerts_, attended_ ? preferences::policy() : evidence::Policy(), this));
    evidence->addAction(findChild<QDockWidget*>("log")->toggleViewAction());
    bar->addAction(evidence->recordAction());
    qobject_cast<QToolButton*>(bar->widgetForAction(evidence->recordAction()))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(evidence, &EvidenceMenu::alerted, this,
            [this](const QString& text) { messages_->setMessage(tr("Alert: %1").arg(text)); });

    QFont large = font();
    large.setPixelSize(16);
    tuning_->setFont(large);
    tuning_->setAlignment(Qt::AlignCenter);
    tuning_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(tuning_);

    ViewMenu* view = reporting(new ViewMenu(views_, monitor_, workspace_, labelling_, this));
    connect(view, &ViewMenu::labelWanted, this, [this] {
        bringUp("selection");
        views_.selection->editLabel();
    });
    for (QMenu* menu :
         std::initializer_list<QMenu*>{transport, view, evidence, models_,
                                       reporting(new ExportMenu(views_, monitor_, workspace_, labelling_, this))}) {
        addMenuButton(*bar, menu);
    }
}

void MainWindow::wireSettings() {
    DisplayPanel* display = &settings_->display();
    connect(display, &DisplayPanel::changed, this, [this, display] { monitor_.setDisplay(display->display()); });
    connect(&monitor_, &Monitor::levelsChosen, display, &DisplayPanel::showLevels);
    connect(settings_, &SettingsPanel::fileDetailsWanted, this,
            [this] { files_->askDetails(workspace_.recording()->path(), workspace_.overrides()); });
    connect(settings_, &SettingsPanel::modelsWanted, models_, &ModelsMenu::manage);
    connect(settings_, &SettingsPanel::regionsChosen, this, [this](const waveform::Regions& regions) {
        ModelPaths paths = workspace_.modelPaths();
        paths.regions = regions;
        workspace_.setModels(paths);
    });
}

void MainWindow::wireRadio() {
    RadioPanel* panel = &settings_->radio();
    // Queued, since either may build the very control that sent it anew.
    connect(panel, &RadioPanel::changed, &workspace_, &Workspace::changeRadio, Qt::QueuedConnection);
    connect(
        panel, &RadioPanel::sweepChanged, this, [this](bool sweep) { workspace_.openRadio(workspace_.radio(), sweep); },
        Qt::QueuedConnection);
    connect(&workspace_, &Workspace::radioChanged, panel,
            [this, panel] { panel->showRadio(workspace_.radio(), workspace_.sweeping()); });
    connect(&workspace_, &Workspace::radioKept, panel, [this, panel] {
        panel->showRadio(workspace_.radio(), workspace_.sweeping());
        panel->showReport(monitor_.status().health.report);
    });
    connect(views_.spectrum, &SpectrumView::tuningDragged, this,
            [this](double byHz) { workspace_.tune(monitor_.status().health.report.centerHz + byHz); });
    connect(&monitor_, &Monitor::reported, this, [this, panel](const radio::Report& report) {
        panel->showReport(report);
        if (!report.refusals.empty()) {
            Q_EMIT failed(joined(workspace_.name(), report.refusals));
            if (report.tuningRefused && workspace_.radio().centerHz != report.centerHz) {
                workspace_.tune(report.centerHz); // so that it is not asked for again
            }
        } else if (attended_ && !workspace_.sweeping()) {
            preferences::setLastRadio(workspace_.radio());
        }
    });
}

void MainWindow::showSource() {
    messages_->setMessage({});
    tuning_->clear();
    const QString titleBefore = windowTitle();
    setWindowTitle(workspace_.kind() == SourceKind::None
                       ? "[*]Bandwatch"
                       : workspace_.name().replace("[*]", "[*][*]") + "[*] – Bandwatch");
    settings_->showSource(workspace_.kind(), workspace_.name());
    settings_->radio().showRadio(workspace_.radio(), workspace_.sweeping());
    views_.spectrum->setTunable(workspace_.kind() == SourceKind::Radio && !workspace_.sweeping());
    if (windowTitle() != titleBefore) { // a setting that opens the same source again keeps the focus
        views_.spectrum->setFocus();
    }
    if (const auto& recording = workspace_.recording()) {
        settings_->showFile(recording->layout());
        messages_->setNote(joined(workspace_.name(), recording->layout().notes));
        if (attended_) {
            files_->remember();
        }
    }
}

void MainWindow::showTuning(const Tuning& tuning) {
    settings_->display().showRate(tuning.rateHz);
    const QString where =
        workspace_.sweeping() ? tr("Sweeping 2400 to 2483.5 MHz")
        : tuning.centerHz
            ? theme::number(*tuning.centerHz / 1e6, std::fmod(*tuning.centerHz, 1e3) == 0 ? 3 : 6) + " MHz"
            : tr("Centre not known");
    tuning_->setText(where + "     " + theme::quantity(tuning.rateHz, "S/s", 6));
}

void MainWindow::showModels() {
    const ModelPaths& paths = workspace_.modelPaths();
    const bool shipped = paths.waveform == ModelPaths::shipped().waveform;
    settings_->showModels(shipped && paths.occupancy == ModelPaths::shipped().occupancy
                              ? tr("Shipped")
                              : QString::fromStdString((shipped ? paths.occupancy : paths.waveform).stem().string()),
                          paths.regions);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayLeave());
    if (event->isAccepted()) {
        models_->closeAll();
    }
    if (attended_ && event->isAccepted()) {
        QSettings settings;
        settings.setValue("format_version", preferences::formatVersion);
        settings.setValue("window/geometry", saveGeometry());
        settings.setValue("window/docks", saveState(preferences::formatVersion));
    }
}

} // namespace bw::app
