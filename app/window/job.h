// One piece of background work at a time, with progress and cancelling. Its signals come on the window's thread.
#pragma once

#include "core/base/parallel.h"

#include <QObject>

#include <thread>

namespace bw::app {

class Job : public QObject {
    Q_OBJECT

public:
    /// Runs on another thread, and returns what is then to be done on the window's. Cancelling makes `progress` throw.
    using Work = std::function<std::function<void()>(const Progress& progress)>;

    using QObject::QObject;

    /// Cancels the work before it, whose result is never delivered.
    void start(Work work);
    /// Waits until the work has noticed.
    void cancel();
    bool running() const { return running_; }

Q_SIGNALS:
    void progressed(const QString& stage, double done);
    void failed(const QString& message);
    /// After a result, a failure or a cancel.
    void ended();

private:
    int number_ = 0; ///< Tells the present work's news from stale ones.
    bool running_ = false;
    std::jthread thread_;
};

} // namespace bw::app
