// A thread that works through a queue.
#pragma once

#include "core/base/samples.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

namespace bw {

/// Destroying it finishes all that is queued.
class Worker {
public:
    /// The task must not throw. `weight` counts in the backlog until the task is done.
    void post(std::function<void()> task, Index weight = 1) {
        const std::scoped_lock lock(mutex_);
        tasks_.emplace_back(std::move(task), weight);
        backlog_ += weight;
        queued_.notify_one();
    }

    /// Callers keep the queue bounded by it.
    Index backlog() const {
        const std::scoped_lock lock(mutex_);
        return backlog_;
    }

private:
    void run(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (queued_.wait(lock, stop, [&] { return !tasks_.empty(); })) {
            auto [task, weight] = std::move(tasks_.front());
            tasks_.pop_front();
            lock.unlock();
            std::exchange(task, {})();
            lock.lock();
            backlog_ -= weight;
        }
    }

    mutable std::mutex mutex_;
    std::condition_variable_any queued_;
    std::deque<std::pair<std::function<void()>, Index>> tasks_;
    Index backlog_ = 0;
    std::jthread thread_{std::bind_front(&Worker::run, this)};
};

} // namespace bw
