// A radio or the simulated band. One thread reads and transforms every sample; another analyses what it can.
#pragma once

#include "core/evidence/keeper.h"
#include "core/session/session.h"

#include <deque>

namespace bw {

/// Turns the backlog into what is left out: first some repeat verdicts, then occupancy snapshots, then all verdicts.
class Shedder {
public:
    static constexpr std::size_t mostWaitingChunks = 64;

    /// Takes the number of chunks that are waiting.
    Effort next(std::size_t backlog);

private:
    double pressure_ = 0;
};

class LiveSession : public Session {
public:
    LiveSession(std::unique_ptr<Source> source, Analysis analysis, std::shared_ptr<evidence::Keeper> keeper);

    void show(const Interval& time, const RowSettings& settings) override;
    SampleReader reader() override { return keeper_->reader(); }
    /// Both take effect while the samples flow on.
    void change(const radio::Settings& settings);
    void change(Analysis analysis);

private:
    void read(Source& source, const std::stop_token& stop);
    void analyze(Analysis analysis, const std::stop_token& stop);
    void enqueue(std::vector<Block> chunks);

    std::shared_ptr<evidence::Keeper> keeper_;
    std::mutex mutex_;
    std::condition_variable_any queued_;
    RowSettings settings_;
    std::optional<radio::Settings> nextRadio_;
    std::optional<Analysis> nextAnalysis_;
    std::deque<Block> chunks_;
    bool dropped_ = false;
    bool readingOver_ = false;
    std::jthread analyzer_; // the threads come last, so that they stop before anything that they use goes
    std::jthread reader_;
};

} // namespace bw
