#include "core/session/replay_session.h"

#include "core/base/parallel.h"
#include "core/dsp/vector_ops.h"
#include "core/source/file_source.h"

#include <utility>

namespace bw {
namespace {

constexpr Index overviewRows = 1600;
constexpr Index overviewBins = 128;
constexpr Index blockSamples = 1 << 16;

} // namespace

ReplaySession::ReplaySession(std::shared_ptr<const io::Recording> recording, Analysis analysis)
    : recording_(std::move(recording)) {
    post([&](Update& update) {
        update.status.tuning = recording_->segments().front().tuning;
        update.status.received = recording_->samples();
    });
    analyzer_ = start([this, analysis = std::move(analysis)](const std::stop_token& stop) { analyze(analysis, stop); });
    overviewer_ = start([this](const std::stop_token& stop) { makeOverview(stop); });
    viewer_ = start([this](const std::stop_token& stop) { makeRows(stop); });
}

void ReplaySession::show(const Interval& time, const RowSettings& settings) {
    const std::scoped_lock lock(mutex_);
    request_ = {time.within({0, recording_->samples()}), settings};
    open_ = true;
    post([](Update& update) { update.status.rowsComplete = false; });
    asked_.notify_one();
}

SampleReader ReplaySession::reader() {
    return readerOf(recording_);
}

void ReplaySession::analyze(Analysis analysis, const std::stop_token& stop) {
    yieldToOthers(Yielding::Somewhat);
    FileSource source(recording_);
    Analyzer analyzer({});
    analyzer.change(std::move(analysis));
    analyzeSource(
        source, analyzer, [&](Results results, Index done) { postResults(std::move(results), done, stop); },
        std::numeric_limits<Index>::max(), stop);
    post([](Update& update) { update.status.finished = true; });
}

void ReplaySession::makeOverview(const std::stop_token& stop) {
    yieldToOthers(Yielding::Somewhat);
    FileSource source(recording_);
    RowBuilder builder(RowSettings::forSpan(recording_->samples(), overviewRows, overviewBins, hann));
    bool clipped = false;
    for (bool more = true; more && !stop.stop_requested();) {
        std::vector<Row> rows;
        const std::optional<Block> block = source.read(blockSamples);
        more = block.has_value();
        block ? builder.add(*block, rows) : builder.flush(rows);
        clipped =
            clipped || (block && recording_->type().number != io::DataType::Number::Float && clips(block->samples));
        if (!rows.empty() || !more) {
            post([&](Update& update) {
                std::ranges::move(rows, std::back_inserter(update.overview));
                update.status.overviewComplete = !more;
                update.status.sinceClipping = clipped ? 0 : update.status.sinceClipping;
            });
        }
    }
}

void ReplaySession::makeRows(const std::stop_token& stop) {
    std::optional<RowBuilder> builder;
    Interval fed; // the samples that the builder has been given
    Index shownFrom = 0;
    while (true) {
        std::unique_lock lock(mutex_);
        if (!asked_.wait(lock, stop, [&] { return open_; }) || stop.stop_requested()) {
            return;
        }
        const Request request = request_;
        // The rows at the ends need samples from beyond them.
        const Index margin = request.settings.samplesPerRow + request.settings.spectrum.size;
        const Interval wanted = request.time.widened(margin).within({0, recording_->samples()});
        // Moving on a little, as playing does, needs only the new rows.
        const bool restart =
            !builder || builder->settings() != request.settings || wanted.begin < shownFrom || wanted.begin > fed.end;
        shownFrom = wanted.begin;
        if (restart) {
            builder.emplace(request.settings);
            fed = {wanted.begin, wanted.begin};
            post([](Update& update) {
                update.rows.clear();
                update.rowsReplaced = true;
            });
        }
        if (fed.end >= wanted.end) {
            open_ = false;
            post([](Update& update) { update.status.rowsComplete = true; });
            continue;
        }
        lock.unlock();

        std::vector<Row> rows;
        if (const std::optional<Block> block =
                FileSource(recording_, fed.end).read(std::min(blockSamples, wanted.end - fed.end))) {
            builder->add(*block, rows);
            fed.end = block->time().end;
        }
        if (fed.end == recording_->samples()) {
            builder->flush(rows);
        }
        post([&](Update& update) { std::ranges::move(rows, std::back_inserter(update.rows)); });
    }
}

} // namespace bw
