// A recording. One thread analyses it from start to end, one makes its overview, and one the rows that are on screen.
#pragma once

#include "core/io/recording.h"
#include "core/session/session.h"

namespace bw {

class ReplaySession : public Session {
public:
    ReplaySession(std::shared_ptr<const io::Recording> recording, Analysis analysis);

    SampleReader reader() override;
    void show(const Interval& time, const RowSettings& settings) override;

private:
    struct Request {
        Interval time;
        RowSettings settings;
    };

    void analyze(Analysis analysis, const std::stop_token& stop);
    void makeOverview(const std::stop_token& stop);
    void makeRows(const std::stop_token& stop);

    std::shared_ptr<const io::Recording> recording_;
    std::mutex mutex_;
    std::condition_variable_any asked_;
    Request request_;
    bool open_ = false;     ///< The request has not been met yet.
    std::jthread analyzer_; // the threads come last, so that they stop before anything that they use goes
    std::jthread overviewer_;
    std::jthread viewer_;
};

} // namespace bw
