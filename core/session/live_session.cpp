#include "core/session/live_session.h"

#include "core/base/parallel.h"
#include "core/dsp/vector_ops.h"
#include "core/source/chunker.h"

#include <QScopeGuard>

namespace bw {

Effort Shedder::next(std::size_t backlog) {
    constexpr double easyBacklog = 6;
    constexpr double gain = 0.005;
    constexpr double repeatsShedAt = 0.2;
    constexpr double leastOccupancy = 0.04;
    const double excess = backlog - easyBacklog;
    pressure_ = std::clamp(pressure_ + gain * excess, 0.0, 1.0);
    const double load = std::clamp(pressure_ + 4 * gain * excess, 0.0, 1.0);
    return {.rejudgeEvery = 1 + std::llround(3 * std::min(1.0, load / repeatsShedAt)),
            .occupancyShare = std::clamp((1 - load) / (1 - repeatsShedAt), leastOccupancy, 1.0),
            .judge = backlog < mostWaitingChunks * 3 / 4};
}

LiveSession::LiveSession(std::unique_ptr<Source> source, Analysis analysis, std::shared_ptr<evidence::Keeper> keeper)
    : keeper_(std::move(keeper)),
      analyzer_(
          start([this, analysis = std::move(analysis)](const std::stop_token& stop) { analyze(analysis, stop); })),
      reader_(start([this, source = std::shared_ptr(std::move(source))](const std::stop_token& stop) {
          const auto over = qScopeGuard([this] {
              const std::scoped_lock lock(mutex_);
              readingOver_ = true;
              queued_.notify_one();
          });
          read(*source, stop);
      })) {}

void LiveSession::show(const Interval& /*time*/, const RowSettings& settings) {
    const std::scoped_lock lock(mutex_);
    settings_ = settings;
}

void LiveSession::change(const radio::Settings& settings) {
    const std::scoped_lock lock(mutex_);
    nextRadio_ = settings;
}

void LiveSession::change(Analysis analysis) {
    const std::scoped_lock lock(mutex_);
    nextAnalysis_ = std::move(analysis);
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
        const std::optional<radio::Settings> radio = std::exchange(nextRadio_, {});
        lock.unlock();
        if (radio) {
            source.change(*radio);
        }
        std::vector<Row> rows;
        if (!builder || builder->settings() != settings) {
            if (builder) {
                builder->flush(rows);
            }
            builder.emplace(settings);
        }
        std::optional<Block> block = source.read(blockSamples);
        std::vector<Block> chunks;
        if (!block) {
            chunker.flush(chunks);
            enqueue(std::move(chunks));
            return;
        }
        const auto now = std::chrono::steady_clock::now();
        const Index count = std::ssize(block->samples);
        lastHeard = count > 0 ? now : lastHeard;
        const bool stalled = now - lastHeard > stallAfter;
        const bool clipped = clips(block->samples);
        if (count > 0) {
            builder->add(*block, rows);
            chunker.add(*block, chunks);
        } else if (stalled) { // what came before need not wait for the radio's return
            builder->flush(rows);
            chunker.flush(chunks);
        }
        Health health = source.health();
        post([&](Update& update) {
            Status& status = update.status;
            std::ranges::move(rows, std::back_inserter(update.rows));
            status.tuning = count > 0 || (!status.tuning && health.report.number > 0) ? block->tuning : status.tuning;
            status.received += count;
            status.sinceClipping = clipped ? 0 : status.sinceClipping + count;
            status.stalled = stalled;
            status.health = std::move(health);
        });
        keeper_->addSamples(std::move(*block));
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

void LiveSession::analyze(Analysis analysis, const std::stop_token& stop) {
    yieldToOthers(Yielding::Somewhat);
    Analyzer analyzer({});
    analyzer.change(std::move(analysis));
    double rateHz = 1;
    Index analysed = 0;
    const auto report = [&](Results results) {
        keeper_->addResults(results, rateHz);
        postResults(std::move(results), analysed, stop);
    };
    Shedder shedder;
    while (true) {
        std::unique_lock lock(mutex_);
        queued_.wait(lock, stop, [&] { return !chunks_.empty() || readingOver_; });
        if (stop.stop_requested() || chunks_.empty()) {
            break;
        }
        const Effort effort = shedder.next(chunks_.size());
        std::vector<Block> batch;
        for (; !chunks_.empty() && std::ssize(batch) < 2 * threadLimit(); chunks_.pop_front()) {
            analysed += std::ssize(chunks_.front().samples);
            batch.push_back(std::move(chunks_.front()));
        }
        if (std::optional<Analysis> next = std::exchange(nextAnalysis_, {})) {
            analyzer.change(std::move(*next));
        }
        lock.unlock();
        rateHz = batch.back().tuning.rateHz;
        report(analyzer.process(std::move(batch), effort));
    }
    report(analyzer.finish()); // what is still on the air belongs in the log too
    post([](Update& update) { update.status.finished = true; });
}

} // namespace bw
