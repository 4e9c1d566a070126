// A radio or the simulated band. One thread reads and transforms every sample; another analyses what it can.
#pragma once

#include "core/session/session.h"

namespace bw {

/// Turns the backlog into what is left out: first some repeat verdicts, then occupancy snapshots, then all verdicts.
class Shedder {
public:
    static constexpr std::size_t mostWaitingChunks = 24;

    /// Takes the number of chunks that are waiting.
    Effort next(std::size_t backlog);

private:
    double pressure_ = 0;
};

class LiveSession : public Session {
public:
    LiveSession(SourceOpener open, Models models);

    void show(const Interval& time, const RowSettings& settings) override;
    SampleReader reader() override {
        return [](const Interval& time) { return Block{time.begin}; };
    }
    /// Has the reading thread do something to the source, such as tuning it.
    void adjust(std::function<void(Source&)> change);

private:
    void read(Source& source, const std::stop_token& stop);
    void analyze(Models models, const std::stop_token& stop);
    void enqueue(std::vector<Block> chunks);

    std::mutex mutex_;
    std::condition_variable_any queued_;
    RowSettings settings_;
    std::vector<std::function<void(Source&)>> changes_;
    std::deque<Block> chunks_;
    bool dropped_ = false;
    bool readingOver_ = false;
    std::jthread analyzer_; // the threads come last, so that they stop before anything that they use goes
    std::jthread reader_;
};

} // namespace bw
