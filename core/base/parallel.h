// Spreads independent pieces of work over the worker threads.
#pragma once

#include "core/base/samples.h"

#include <functional>
#include <string_view>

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

/// Tells how far a stage of a long job is, from 0 to 1. It is called on the job's own thread, and may throw to cancel.
using Progress = std::function<void(std::string_view stage, double done)>;

/// `parallelFor` for long jobs.
void parallelFor(Index count, std::string_view stage, const Progress& progress, const std::function<void(Index)>& work);

} // namespace bw
