#include "core/base/parallel.h"

#include "core/base/worker.h"

#include <QElapsedTimer>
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
    // Batches take a tenth of a second or so, so that a cancel is soon noticed whatever an item costs.
    constexpr int batchMs = 100;
    for (Index first = 0, batch = threadLimit(); first < count;) {
        progress(stage, static_cast<double>(first) / count);
        QElapsedTimer clock;
        clock.start();
        parallelFor(std::min(batch, count - first), [&](Index item) { work(first + item); });
        first += batch;
        batch = clock.hasExpired(2 * batchMs) ? std::max<Index>(threadLimit(), batch / 2)
                : clock.hasExpired(batchMs)   ? batch
                                              : 2 * batch;
    }
    progress(stage, 1);
}

} // namespace bw
