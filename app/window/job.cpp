#include "app/window/job.h"

#include <QElapsedTimer>

namespace bw::app {
namespace {

struct Cancelled : std::exception {};

} // namespace

void Job::start(Work work) {
    cancel();
    running_ = true;
    thread_ = std::jthread([this, work = std::move(work), number = number_](const std::stop_token& stop) {
        const auto post = [&](std::function<void()> action) {
            QMetaObject::invokeMethod(
                this,
                [this, number, action = std::move(action)] {
                    if (number == number_) {
                        action();
                    }
                },
                Qt::QueuedConnection);
        };
        QElapsedTimer sinceReport;
        const Progress progress = [&](std::string_view stage, double done) {
            constexpr int reportMs = 100;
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
    thread_ = {};
    if (std::exchange(running_, false)) {
        Q_EMIT ended();
    }
}

} // namespace bw::app
