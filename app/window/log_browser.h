// Keeps the log's panel filled, and does what the user asks of the log. No query runs on the window's thread.
#pragma once

#include "app/window/job.h"
#include "core/evidence/signal_log.h"

#include <QTimer>

namespace bw {
class LogPanel;
}

namespace bw::app {

class Monitor;
class Workspace;

class LogBrowser : public QObject {
    Q_OBJECT

public:
    LogBrowser(LogPanel& panel, Monitor& monitor, Workspace& workspace, QObject* parent);

    /// Fills the panel with the newest entries.
    void refresh() { load(std::nullopt); }

Q_SIGNALS:
    void noted(const QString& note);
    void failed(const QString& message);

private:
    void load(std::optional<Index> beforeId);
    void open(const evidence::LogEntry& entry);
    /// Says so if it is not.
    bool idle();
    void exportCsv();
    void remove();

    LogPanel& panel_;
    Monitor& monitor_;
    Workspace& workspace_;
    QTimer timer_;
    Job reading_;
    Job writing_;
};

} // namespace bw::app
