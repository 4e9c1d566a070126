#include "core/base/parallel.h"

#include "core/base/worker.h"

#include <QScopedValueRollback>
#include <QThread>

#include <atomic>
#include <latch>
#include <mutex>
#include <sys/resource.h>
#include <unistd.h>

namespace bw {
namespace {

std::atomic<int> chosenLimit = 0;
thread_local bool serial = false;
/// Each thread has helpers of its own, which take their priority from it.
thread_local std::deque<Worker> helpers;

} // namespace

void setThreadLimit(int threads) {
    chosenLimit = threads;
}

int threadLimit() {
    static const int cores = QThread::idealThreadCount();
    return chosenLimit > 0 ? std::min(chosenLimit.load(), cores) : cores;
}

void yieldToOthers(Yielding how) {
    setpriority(PRIO_PROCESS, gettid(), how == Yielding::Wholly ? 19 : 5); // on Linux it belongs to the thread
    helpers.clear();
}

void parallelFor(Index count, const std::function<void(Index)>& work) {
    if (serial || count <= 1) {
        for (Index item = 0; item < count; ++item) {
            work(item);
        }
        return;
    }
    std::atomic<Index> next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto drain = [&] {
        const QScopedValueRollback nested(serial, true);
        try {
            for (Index item = next++; item < count; item = next++) {
                work(item);
            }
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };
    const Index wanted = std::min<Index>(threadLimit(), count) - 1;
    helpers.resize(std::max(std::ssize(helpers), wanted));
    std::latch finished(wanted);
    for (Index helper = 0; helper < wanted; ++helper) {
        helpers[helper].post([&] {
            drain();
            finished.count_down();
        });
    }
    drain();
    finished.wait();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void parallelFor(Index count, std::string_view stage, const Progress& progress,
                 const std::function<void(Index)>& work) {
    StageCount finished(count, stage, progress);
    finished.report();
    parallelFor(count, [&](Index item) {
        work(item);
        finished.report(1);
    });
}

} // namespace bw
