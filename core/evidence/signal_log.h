// The lasting log of what live sources heard, and of the recordings that hold it.
#pragma once

#include "core/base/parallel.h"
#include "core/pipeline/results.h"
#include "core/source/source.h"

#include <filesystem>

namespace bw {
class Database;
}

namespace bw::evidence {

inline constexpr int logFormatVersion = 1;

struct LogEntry {
    Index id = 0;
    Index utcMs = 0; ///< Since 1970.
    double durationS = 0;
    Band bandHz;
    double powerDbfs = 0;
    double snrDb = 0;
    std::string verdict;
    double confidence = 0;
    std::string source;
    /// Empty unless it was recorded.
    std::filesystem::path recording;
    Interval inRecording;
};

struct LogFilter {
    std::string verdict; ///< Empty for any.
    Band bandHz{-1e12, 1e12};
    Interval utcMs{0, Index{1} << 62};
};

/// It belongs to the thread that made it; others may have the same file open. Its functions throw an Error that
/// names the file.
class SignalLog {
public:
    explicit SignalLog(const std::filesystem::path& path);
    ~SignalLog();
    static std::filesystem::path usualPath();

    /// A source counts its samples afresh in each run.
    Index beginRun(const std::string& source, double rateHz);
    void add(Index run, const std::vector<std::pair<Emission, UtcClock::time_point>>& emissions);
    /// From that sample of the run on, its samples lie in `recording` from `at` on. An empty path says that they do
    /// not.
    void addPiece(Index run, Index sample, const std::filesystem::path& recording, Index at);

    /// The newest first, from those with ids below `before`.
    std::vector<LogEntry> find(const LogFilter& filter, Index most,
                               Index before = std::numeric_limits<Index>::max()) const;
    std::vector<std::string> verdicts() const;
    /// The oldest first, a line at a time. `write` may throw to stop.
    void exportCsv(const LogFilter& filter, const std::function<void(std::string_view)>& write) const;
    /// A part at a time, so that a live source can go on logging.
    void remove(const LogFilter& filter, const Progress& progress);

private:
    std::unique_ptr<Database> database_;
};

} // namespace bw::evidence
