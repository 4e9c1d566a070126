// Keeps a session's verdicts in a temporary SQLite file, so that memory does not grow with a recording's length.
#pragma once

#include "core/pipeline/results.h"

#include <memory>
#include <optional>

namespace bw {

class Database;

/// It belongs to the thread that made it. Its functions throw an Error if the disk fails.
class ResultStore {
public:
    ResultStore();
    ~ResultStore();
    ResultStore(const ResultStore&) = delete;
    ResultStore& operator=(const ResultStore&) = delete;

    void add(const Results& results);
    /// Forgets the older half of the emissions, or of the frames, if there are more than `most`: a live source would
    /// otherwise fill the disk. True if emissions were forgotten.
    bool trimTo(Index most);

    /// Also finds one that is still going on.
    std::optional<Emission> emission(Index id) const;
    /// The finished emissions with that verdict, or with any if it is empty, by the time of their start.
    std::vector<Index> ids(std::string_view label) const;
    /// The first of those that starts after a sample, or at it with a greater id. A `direction` of -1 looks back.
    std::optional<Index> next(Index start, Index id, int direction, std::string_view label) const;
    /// The same emissions as `ids`, without their scores and the watchdog's pictures.
    std::vector<Emission> all(std::string_view label) const;
    const std::vector<Emission>& ongoing() const { return ongoing_; }
    /// At least those during `time`, evenly thinned if they are more than a screen can show. Asking again for a time
    /// nearby is quick.
    const Findings& around(const Interval& time);

private:
    void load(const Interval& time);

    std::unique_ptr<Database> database_;
    std::vector<Emission> ongoing_;
    Index longest_ = 0; ///< Of all emissions: it bounds a search by their starts.
    Index latest_ = 0;
    Index emissionCount_ = 0;
    Index frameCount_ = 0;
    Interval cachedTime_;
    Findings cached_;
    Index thinning_ = 1; ///< The cache holds one in so many.
    Index offered_ = 0;
};

} // namespace bw
