// The thin layer of threads between a source and the window. Workers leave their news in a mailbox, and the window
// takes it on its own timer.
#pragma once

#include "core/pipeline/analyzer.h"
#include "core/pipeline/rows.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace bw {

struct Status {
    std::optional<Tuning> tuning; ///< Nothing until the source is open.
    Index received = 0;           ///< Samples. For a file, all of it.
    Index analysed = 0;
    Index dropped = 0; ///< Samples that were drawn but not searched, because analysis fell behind.
    Health health;
    Workload workload;
    /// Samples since a radio last reached full scale. Zero for a file that does so anywhere.
    Index sinceClipping = Index{1} << 60;
    bool stalled = false;
    bool rowsComplete = false; ///< The rows that were last asked for have all been delivered.
    bool overviewComplete = false;
    bool finished = false;
};

struct Update {
    bool rowsReplaced = false; ///< Earlier rows no longer apply.
    std::vector<Row> rows;
    std::vector<Row> overview;
    Results results;
    Status status;
    std::string failure; ///< Why the session has stopped, told once.
};

/// The window's thread calls the public functions. Destroying a session stops its workers.
class Session {
public:
    virtual ~Session() = default;

    /// All that has happened since the last call.
    Update take();
    /// Asks for rows. A live source has only the present to show, and heeds the settings alone.
    virtual void show(const Interval& time, const RowSettings& settings) = 0;

    /// The samples that are to be had now. The reader may outlive the session.
    virtual SampleReader reader() = 0;

protected:
    /// Runs `work` on a new thread. If it throws, the message goes to the window.
    std::jthread start(std::function<void(const std::stop_token&)> work);
    /// Changes the pending update under its lock.
    void post(const std::function<void(Update&)>& change);
    /// Waits while the window has too much still to take.
    void postResults(Results results, Index analysed, const std::stop_token& stop);

private:
    std::mutex mutex_;
    std::condition_variable_any taken_;
    Update pending_;
};

} // namespace bw
