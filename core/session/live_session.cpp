#include "core/session/live_session.h"

#include "core/base/parallel.h"
#include "core/source/chunker.h"

#include <QScopeGuard>

namespace bw {

Effort Shedder::next(std::size_t backlog) {
    constexpr double easyBacklog = 2;
    constexpr double gain = 0.01;
    constexpr double repeatsShedAt = 0.2;
    constexpr double leastOccupancy = 0.04;
    const double excess = backlog - easyBacklog;
    pressure_ = std::clamp(pressure_ + gain * excess, 0.0, 1.0);
    const double load = std::clamp(pressure_ + 4 * gain * excess, 0.0, 1.0);
    return {.rejudgeEvery = 1 + std::llround(3 * std::min(1.0, load / repeatsShedAt)),
            .occupancyShare = std::clamp((1 - load) / (1 - repeatsShedAt), leastOccupancy, 1.0),
            .judge = backlog < mostWaitingChunks * 3 / 4};
}

LiveSession::LiveSession(SourceOpener open, Models models)
    : analyzer_(start([this, models = std::move(models)](const std::stop_token& stop) { analyze(models, stop); })),
      reader_(start([this, open = std::move(open)](const std::stop_token& stop) {
          const auto over = qScopeGuard([this] {
              const std::scoped_lock lock(mutex_);
              readingOver_ = true;
              queued_.notify_one();
          });
          read(*open(), stop);
      })) {}

void LiveSession::show(const Interval& /*time*/, const RowSettings& settings) {
    const std::scoped_lock lock(mutex_);
    settings_ = settings;
}

void LiveSession::adjust(std::function<void(Source&)> change) {
    const std::scoped_lock lock(mutex_);
    changes_.push_back(std::move(change));
}

void LiveSession::read(Source& source, const std::stop_token& stop) {
    constexpr Index blockSamples = 1 << 16;
    constexpr auto stallAfter = std::chrono::seconds(1);
    Chunker chunker(detect::chunkSamples);
    std::optional<RowBuilder> builder;
    auto lastHeard = std::chrono::steady_clock::now();
    while (!stop.stop_requested()) {
        std::unique_lock lock(mutex_);
        const RowSettings settings = settings_;
        const auto changes = std::exchange(changes_, {});
        lock.unlock();
        for (const auto& change : changes) {
            change(source);
        }
        std::vector<Row> rows;
        if (!builder || builder->settings() != settings) {
            if (builder) {
                builder->flush(rows);
            }
            builder.emplace(settings);
        }
        std::optional<Block> block = source.read(blockSamples);
        if (!block) {
            return;
        }
        const auto now = std::chrono::steady_clock::now();
        lastHeard = block->samples.empty() ? lastHeard : now;
        const bool stalled = now - lastHeard > stallAfter;
        builder->add(*block, rows);
        post([&](Update& update) {
            std::ranges::move(rows, std::back_inserter(update.rows));
            update.status.tuning = block->tuning;
            update.status.received += std::ssize(block->samples);
            update.status.overflows = source.overflows();
            update.status.stalled = stalled;
        });
        std::vector<Block> chunks;
        block->afterBreak = block->afterBreak || stalled;
        chunker.add(std::move(*block), chunks);
        enqueue(std::move(chunks));
    }
}

void LiveSession::enqueue(std::vector<Block> chunks) {
    for (Block& chunk : chunks) {
        const std::scoped_lock lock(mutex_);
        if (chunks_.size() >= Shedder::mostWaitingChunks) {
            dropped_ = true;
            post([&](Update& update) { update.status.dropped += std::ssize(chunk.samples); });
            continue;
        }
        chunk.afterBreak = std::exchange(dropped_, false) || chunk.afterBreak;
        chunks_.push_back(std::move(chunk));
        queued_.notify_one();
    }
}

void LiveSession::analyze(Models models, const std::stop_token& stop) {
    // With two cores, the other one belongs to the reading thread and the window.
    std::optional<SerialSection> serial;
    if (threadLimit() <= 2) {
        serial.emplace();
    }
    Analyzer analyzer(std::move(models));
    Shedder shedder;
    Index analysed = 0;
    while (true) {
        std::unique_lock lock(mutex_);
        queued_.wait(lock, stop, [&] { return !chunks_.empty() || readingOver_; });
        if (stop.stop_requested() || chunks_.empty()) {
            break;
        }
        const Effort effort = shedder.next(chunks_.size());
        std::vector<Block> batch;
        for (; !chunks_.empty() && std::ssize(batch) < std::max(1, threadLimit() - 1); chunks_.pop_front()) {
            analysed += std::ssize(chunks_.front().samples);
            batch.push_back(std::move(chunks_.front()));
        }
        lock.unlock();
        postResults(analyzer.process(std::move(batch), effort), analysed, stop);
        post([&](Update& update) { update.status.effort = effort; });
    }
    if (!stop.stop_requested()) {
        postResults(analyzer.finish(), analysed, stop);
        post([](Update& update) { update.status.finished = true; });
    }
}

} // namespace bw
