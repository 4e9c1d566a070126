// One piece of background work at a time, with progress and cancelling. Its signals come on the window's thread.
#pragma once

#include "core/base/parallel.h"

#include <QObject>

#include <atomic>
#include <thread>

namespace bw::app {

class Job : public QObject {
    Q_OBJECT

public:
    /// Runs on another thread, and returns what is then to be done on the window's. Cancelling makes `progress` throw.
    using Work = std::function<std::function<void()>(const Progress& progress)>;

    using QObject::QObject;

    /// Returns at once. It cancels the work before it, whose result is never delivered, and runs when that has ended.
    void start(Work work);
    /// Returns at once. The work ends at its next report of progress, which the destructor waits for.
    void cancel();
    /// The work waits at its next report of progress.
    void setPaused(bool paused);
    /// For the work itself: has the window's thread do something, unless the work has been cancelled by then.
    void post(std::function<void()> action);
    bool running() const { return running_; }

Q_SIGNALS:
    void progressed(const QString& stage, double done);
    void failed(const QString& message);
    /// After a result, a failure or a cancel.
    void ended();

private:
    std::atomic<bool> paused_ = false;
    int workNumber_ = 0; ///< It changes only while no work runs.
    int number_ = 0;     ///< Tells the present work's news from stale ones.
    bool running_ = false;
    std::jthread thread_;
};

} // namespace bw::app
