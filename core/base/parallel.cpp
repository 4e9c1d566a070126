#include "core/base/parallel.h"

#include <QElapsedTimer>
#include <QSemaphore>
#include <QThread>
#include <QThreadPool>

#include <atomic>
#include <mutex>
#include <sys/resource.h>
#include <unistd.h>
#include <utility>

namespace bw {
namespace {

std::atomic<int> chosenLimit = 0;
thread_local bool serial = false;
thread_local Yielding yielding = Yielding::Not;

/// A thread cannot raise its priority again, so those that yield have helpers of their own.
QThreadPool& helperPool() {
    static std::array<QThreadPool, 3> pools;
    return pools[static_cast<std::size_t>(yielding)];
}

} // namespace

void setThreadLimit(int threads) {
    chosenLimit = threads;
}

int threadLimit() {
    static const int cores = QThread::idealThreadCount();
    return chosenLimit > 0 ? std::min(chosenLimit.load(), cores) : cores;
}

SerialSection::SerialSection() : wasSerial_(std::exchange(serial, true)) {}

SerialSection::~SerialSection() {
    serial = wasSerial_;
}

void yieldToOthers(Yielding how) {
    setpriority(PRIO_PROCESS, gettid(), how == Yielding::Wholly ? 19 : 5); // on Linux it belongs to the thread
    yielding = how;
}

void parallelFor(Index count, const std::function<void(Index)>& work) {
    if (serial || count == 1) {
        for (Index item = 0; item < count; ++item) {
            work(item);
        }
        return;
    }
    std::atomic<Index> next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto drain = [&] {
        const SerialSection nested;
        try {
            for (Index item = next++; item < count; item = next++) {
                work(item);
            }
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };
    QSemaphore finished;
    int helpers = 0;
    while (helpers + 1 < std::min<Index>(threadLimit(), count) && helperPool().tryStart([&] {
        drain();
        finished.release();
    })) {
        ++helpers;
    }
    drain();
    finished.acquire(helpers);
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
