#include "core/session/replay_session.h"

#include "core/source/file_source.h"

#include <utility>

namespace bw {
namespace {

constexpr Index overviewRows = 1600;
constexpr Index overviewBins = 128;

/// Reads a file until told to stop, and reduces all that passes to the rows of the overview.
class OverviewSource : public FileSource {
public:
    OverviewSource(const io::Recording& recording, std::stop_token stop)
        : FileSource(recording), stop_(std::move(stop)),
          builder_(RowSettings::forSpan(recording.samples(), overviewRows, overviewBins, hann)) {}

    std::optional<Block> read(Index most) override {
        std::optional<Block> block = stop_.stop_requested() ? std::nullopt : FileSource::read(most);
        if (block) {
            builder_.add(*block, rows_);
        } else {
            builder_.flush(rows_);
        }
        return block;
    }

    std::vector<Row> takeRows() { return std::exchange(rows_, {}); }

private:
    std::stop_token stop_;
    RowBuilder builder_;
    std::vector<Row> rows_;
};

} // namespace

ReplaySession::ReplaySession(io::Recording recording, Models models) : recording_(std::move(recording)) {
    post([&](Update& update) {
        update.status.tuning = recording_.segments().front().tuning;
        update.status.received = recording_.samples();
    });
    analyzer_ = start([this, models = std::move(models)](const std::stop_token& stop) { analyze(models, stop); });
    viewer_ = start([this](const std::stop_token& stop) { makeRows(stop); });
}

void ReplaySession::show(const Interval& time, const RowSettings& settings) {
    const std::scoped_lock lock(mutex_);
    request_ = {time.within({0, recording_.samples()}), settings};
    open_ = true;
    post([](Update& update) { update.status.rowsComplete = false; });
    asked_.notify_one();
}

void ReplaySession::analyze(Models models, const std::stop_token& stop) {
    OverviewSource source(recording_, stop);
    Analyzer analyzer(std::move(models));
    analyzeSource(source, analyzer, [&](Results results, Index done) {
        post([&](Update& update) { std::ranges::move(source.takeRows(), std::back_inserter(update.overview)); });
        postResults(std::move(results), done, stop);
    });
    post([](Update& update) { update.status.finished = true; });
}

void ReplaySession::makeRows(const std::stop_token& stop) {
    constexpr Index blockSamples = 1 << 17;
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
        const Interval wanted = request.time.widened(margin).within({0, recording_.samples()});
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
        if (fed.end == recording_.samples()) {
            builder->flush(rows);
        }
        post([&](Update& update) { std::ranges::move(rows, std::back_inserter(update.rows)); });
    }
}

} // namespace bw
