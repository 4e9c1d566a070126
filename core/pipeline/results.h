// What the analysis finds, as plain values.
#pragma once

#include "core/occupancy/usage.h"
#include "core/waveform/verdict.h"

#include <deque>

namespace bw {

/// Stands for the emission in the frames of a watched channel.
inline constexpr Index watchedId = -2;

/// The verdict on one frame of an emission.
struct FrameVerdict {
    Index emission = 0;
    Interval time;
    Outcome outcome = Outcome::Unjudged;
    std::string label;
    float rmse = 0;
    std::string region; ///< The name of the one that the error was held against.

    static FrameVerdict of(Index emission, const Interval& time, const Verdict& verdict) {
        return {
            emission,           time, verdict.outcome, std::string(verdict.label()), static_cast<float>(verdict.rmse),
            verdict.region.name};
    }
};

/// One transmission, or one piece of a transmission that goes on and on.
struct Emission {
    Index id = 0;
    Interval time;
    Band bandHz;
    double powerDbfs = 0; ///< The mean inside its box, noise included.
    double snrDb = 0;     ///< In its band.
    /// Of the verdict that holds most of its energy, the strongest frame's.
    Verdict verdict;
};

struct TimedUsage {
    Interval time;
    occupancy::Usage usage;
};

/// How much there was to judge, and how much of it was.
struct Workload {
    Index frames = 0;
    Index framesJudged = 0;
    double snapshots = 0; ///< Busy ones. Where some were shed, it is estimated from the rest.
    double snapshotsJudged = 0;

    void add(const Workload& more) {
        frames += more.frames;
        framesJudged += more.framesJudged;
        snapshots += more.snapshots;
        snapshotsJudged += more.snapshotsJudged;
    }
};

struct Results {
    std::vector<FrameVerdict> frames;
    std::vector<Emission> emissions; ///< Finished ones, in the order in which they ended.
    std::vector<Emission> ongoing;   ///< As they stand so far. Each comes again, under the same id, when it ends.
    std::vector<TimedUsage> usage;
    Workload workload;

    /// Takes in results that came later.
    void add(Results later) {
        std::ranges::move(later.frames, std::back_inserter(frames));
        std::ranges::move(later.emissions, std::back_inserter(emissions));
        std::ranges::move(later.usage, std::back_inserter(usage));
        ongoing = std::move(later.ongoing);
        workload.add(later.workload);
    }
};

/// What is needed to draw an emission.
struct Mark {
    Index id = 0;
    Interval time;
    Band bandHz;
    std::string label;
    float confidence = 0;
    bool known = false;
    bool byUser = false; ///< A label, and not a verdict. Labels have ids of their own.

    static Mark of(const Emission& emission) {
        const Verdict& verdict = emission.verdict;
        return {emission.id,
                emission.time,
                emission.bandHz,
                std::string(verdict.label()),
                static_cast<float>(verdict.confidence),
                verdict.outcome == Outcome::Known};
    }
};

/// The verdicts during some time, in no particular order.
struct Findings {
    std::deque<Mark> marks;
    std::deque<FrameVerdict> frames;
};

} // namespace bw
