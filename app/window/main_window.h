// The main window. It lays the parts out and wires them together.
#pragma once

#include "app/window/labelling.h"

#include <QMainWindow>

class QLabel;
class QSettings;

namespace bw {
class MessageBar;
} // namespace bw

namespace bw::app {

class FileMenu;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);

    /// Loads the models and opens the source that the command line names.
    void start(const Options& options);
    /// With nobody to ask, a file that does not say enough about itself is a failure.
    void setUnattended() { unattended_ = true; }

    const Views& views() const { return views_; }
    Monitor& monitor() { return monitor_; }
    Workspace& workspace() { return workspace_; }
    Labelling& labelling() { return labelling_; }

    void restoreLayout(const QSettings& settings);
    void saveLayout(QSettings& settings) const;

Q_SIGNALS:
    void failed(const QString& message);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addDocks();
    void addToolBar();

    QMenu* viewMenu();
    void wireSettings();
    void showSource();
    void showModels();

    void chooseModel(ModelChoice choice);

    Views views_;
    SettingsPanel* settings_;
    MessageBar* messages_;
    QLabel* tuning_;
    Monitor monitor_;
    Workspace workspace_;
    Labelling labelling_;
    FileMenu* files_;
    QDockWidget* selection_ = nullptr;
    bool unattended_ = false;
};

} // namespace bw::app
