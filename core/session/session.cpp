#include "core/session/session.h"

#include <utility>

namespace bw {

Update Session::take() {
    const std::scoped_lock lock(mutex_);
    Update update = std::exchange(pending_, {});
    pending_.status = update.status;
    pending_.results.ongoing = update.results.ongoing;
    taken_.notify_all();
    return update;
}

std::jthread Session::start(std::function<void(const std::stop_token&)> work) {
    return std::jthread([this, work = std::move(work)](const std::stop_token& stop) {
        try {
            work(stop);
        } catch (const std::exception& failure) {
            post([&](Update& update) {
                update.failure = failure.what();
                update.status.finished = update.status.rowsComplete = update.status.overviewComplete = true;
            });
        }
    });
}

void Session::post(const std::function<void(Update&)>& change) {
    constexpr Index mostRows = 2048; // more than a screen holds
    const std::scoped_lock lock(mutex_);
    change(pending_);
    pending_.rows.erase(pending_.rows.begin(), pending_.rows.end() - std::min(mostRows, std::ssize(pending_.rows)));
}

void Session::postResults(Results results, Index analysed, const std::stop_token& stop) {
    constexpr std::size_t mostWaiting = 2000;
    std::unique_lock lock(mutex_);
    Results& waiting = pending_.results;
    taken_.wait(lock, stop,
                [&] { return waiting.frames.size() + waiting.emissions.size() + waiting.usage.size() < mostWaiting; });
    pending_.status.workload.add(results.workload);
    waiting.add(std::move(results));
    pending_.status.analysed = analysed;
}

} // namespace bw
