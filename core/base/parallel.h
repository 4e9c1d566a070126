// Spreads independent pieces of work over the worker threads.
#pragma once

#include "core/base/samples.h"

#include <functional>
#include <mutex>
#include <string>

namespace bw {

/// Bounds the threads of `parallelFor` and of training. Zero means one per core.
void setThreadLimit(int threads);
int threadLimit();

enum class Yielding : std::uint8_t {
    Somewhat, ///< To a radio's driver and to the window.
    Wholly,   ///< To a live analysis too.
};

/// Lowers this thread's priority for good, and that of the threads that it starts.
void yieldToOthers(Yielding how = Yielding::Wholly);

/// Calls `work(0)` to `work(count - 1)` in any order, and rethrows the first exception. Nested calls run in place.
void parallelFor(Index count, const std::function<void(Index)>& work);

/// Tells how far a stage of a long job is, from 0 to 1. One thread at a time calls it, and it may throw to cancel.
using Progress = std::function<void(std::string_view stage, double done)>;

/// The Progress of a job that nobody watches.
inline void quietly(std::string_view /*stage*/, double /*done*/) {}

/// Counts the finished items of a stage, for threads that all report on it.
class StageCount {
public:
    StageCount(Index count, std::string_view stage, const Progress& progress)
        : count_(count), stage_(stage), progress_(progress) {}

    void report(Index newlyFinished = 0) {
        const std::scoped_lock lock(mutex_);
        finished_ += newlyFinished;
        progress_(stage_, static_cast<double>(finished_) / std::max<Index>(count_, 1));
    }

private:
    Index count_;
    std::string stage_;
    const Progress& progress_;
    std::mutex mutex_;
    Index finished_ = 0;
};

/// `parallelFor` for long jobs, which reports after each item.
void parallelFor(Index count, std::string_view stage, const Progress& progress, const std::function<void(Index)>& work);

} // namespace bw
