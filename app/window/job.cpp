#include "app/window/job.h"

#include <QElapsedTimer>

namespace bw::app {
namespace {

struct Cancelled : std::exception {};

} // namespace

void Job::post(std::function<void()> action) {
    QMetaObject::invokeMethod(
        this,
        [this, number = workNumber_, action = std::move(action)] {
            if (number == number_) {
                action();
            }
        },
        Qt::QueuedConnection);
}

void Job::setPaused(bool paused) {
    paused_ = paused;
}

void Job::start(Work work) {
    cancel();
    paused_ = false;
    running_ = true;
    thread_ = std::jthread([this, work = std::move(work), number = number_,
                            before = std::move(thread_)](const std::stop_token& stop) mutable {
        before = {}; // waits for it to end
        if (stop.stop_requested()) {
            return;
        }
        workNumber_ = number;
        QElapsedTimer sinceReport;
        const Progress progress = [&](std::string_view stage, double done) {
            constexpr int reportMs = 100;
            while (paused_ && !stop.stop_requested()) {
                std::this_thread::sleep_for(std::chrono::milliseconds(reportMs));
            }
            if (stop.stop_requested()) {
                throw Cancelled();
            }
            if (!sinceReport.isValid() || sinceReport.hasExpired(reportMs)) {
                sinceReport.start();
                post([this, name = QString::fromUtf8(stage), done] { Q_EMIT progressed(name, done); });
            }
        };
        std::function<void()> outcome;
        try {
            outcome = work(progress);
        } catch (const std::exception& failure) { // after a cancel, this is stale and never shown
            outcome = [this, message = QString(failure.what())] { Q_EMIT failed(message); };
        }
        post([this, outcome] {
            running_ = false;
            if (outcome) {
                outcome();
            }
            Q_EMIT ended();
        });
    });
}

void Job::cancel() {
    ++number_;
    thread_.request_stop();
    if (std::exchange(running_, false)) {
        Q_EMIT ended();
    }
}

} // namespace bw::app
