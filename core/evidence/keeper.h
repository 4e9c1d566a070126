// Keeps the evidence of a live source: its latest samples, its log, and recordings made by hand or by rules.
#pragma once

#include "core/base/worker.h"
#include "core/evidence/history.h"
#include "core/evidence/recorder.h"
#include "core/evidence/rules.h"
#include "core/evidence/signal_log.h"

namespace bw::evidence {

/// What rules do.
struct Policy {
    std::vector<Rule> rules;
    std::filesystem::path folder;
    double beforeS = 2;
    double afterS = 2;
    /// For all the recordings in the folder. None is ever deleted: when it is used up, rules record nothing.
    double quotaBytes = 10e9;
    io::DataType type;
};

inline constexpr double longestBeforeS = 600;
inline constexpr double longestAfterS = 3600;
/// No more samples than this are kept from before a trigger: 1 GiB.
inline constexpr Index mostKept = 1 << 27;

struct Alert {
    Match match;
    UtcClock::time_point utc;
};

struct News {
    std::vector<Alert> alerts;
    std::vector<std::string> problems;
    std::filesystem::path recording; ///< The one that is being written.
    bool byHand = false;
    double recordedS = 0;
};

/// Any thread may call it. Only `addResults` waits for a disk, when a rule starts a recording.
class Keeper {
public:
    /// With an empty `logPath`, nothing is logged.
    Keeper(std::string source, std::filesystem::path logPath);
    ~Keeper();

    void setPolicy(Policy policy);
    /// Ends any recording that a rule started. The user has agreed to replace files of that name.
    void record(const std::filesystem::path& metaPath);
    void stopRecording();

    void addSamples(Block block);
    void addResults(const Results& results, double rateHz);

    /// The samples that it has now.
    SampleReader reader() const;
    News take();

private:
    /// A recording under way.
    struct Take {
        std::shared_ptr<Recorder> recorder;
        bool byHand = false;
        Index next = 0; ///< In the source's count, as is its end.
        Index until = std::numeric_limits<Index>::max();
        Index room = std::numeric_limits<Index>::max(); ///< In samples.
        Index samples = 0;
    };

    // These are called with the lock held.
    /// It lets go of the lock while it looks at the folder.
    void trigger(const Match& match, std::unique_lock<std::mutex>& lock);
    void advance();
    void write(const History::Held& block);
    void endTake();
    void postToLog(std::function<void(SignalLog&, Index run)> task, Index weight = 1);
    void complain(std::string problem);

    const std::string source_;
    const std::filesystem::path logPath_;
    mutable std::mutex mutex_;
    Policy policy_;
    RuleWatcher watcher_;
    History history_;
    double rateHz_ = 1;
    std::optional<Take> take_;
    Index recordedUntil_ = 0;
    bool held_ = false; ///< Rules have stopped recording, until the next event.
    News news_;
    std::string lastProblem_;

    // These belong to the log's thread.
    std::unique_ptr<SignalLog> log_;
    std::optional<Index> run_;

    std::optional<Worker> logger_{std::in_place};
    std::optional<Worker> writer_{std::in_place};
};

} // namespace bw::evidence
