// The main window. It lays the parts out and wires them together.
#pragma once

#include "app/window/labelling.h"

#include <QMainWindow>

class QLabel;
class QListWidget;

namespace bw {
class LogPanel;
class MessageBar;
} // namespace bw

namespace bw::app {

class FileMenu;
class ModelsMenu;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Unattended, it neither reads nor changes the user's settings and log, and a file that does not say enough
    /// about itself is a failure.
    explicit MainWindow(bool attended = true);

    ~MainWindow() override;

    /// Loads the models and opens the source that the command line names.
    void start(const Options& options);

    const Views& views() const { return views_; }
    Monitor& monitor() { return monitor_; }
    Workspace& workspace() { return workspace_; }
    Labelling& labelling() { return labelling_; }

Q_SIGNALS:
    void failed(const QString& message);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void addDocks();
    void addToolBar();
    void wireSettings();
    void wireRadio();
    /// Puts a dock in view.
    void bringUp(const char* name);
    template <typename Part>
    Part* reporting(Part* part);

    void showSource();
    void showTuning(const Tuning& tuning);
    void showModels();

    bool attended_;
    Views views_;
    SettingsPanel* settings_;
    LogPanel* log_;
    QListWidget* alerts_;
    MessageBar* messages_;
    QLabel* tuning_;
    Monitor monitor_;
    Workspace workspace_;
    Labelling labelling_;
    FileMenu* files_;
    ModelsMenu* models_;
};

} // namespace bw::app
