// The analysis itself: chunks of samples in, emissions and occupancy out. It has no threads of its own, and the
// commands and the window both run it.
#pragma once

#include "core/occupancy/band_monitor.h"
#include "core/pipeline/emission_book.h"
#include "core/pipeline/plateau_check.h"
#include "core/pipeline/watched_channel.h"

#include <deque>
#include <stop_token>

namespace bw {

struct Models {
    std::shared_ptr<const waveform::Model> waveform;
    std::shared_ptr<const occupancy::Model> occupancy; ///< Without one, occupancy is not mapped.
    /// Tells a wide carrier from the floor. The paper's models know nothing of noise, so the shipped one does this.
    std::shared_ptr<const waveform::Model> floor = waveform;
};

/// What the user can change while an analysis runs.
struct Analysis {
    Models models;
    std::optional<Band> watchedHz; ///< A channel that gets a verdict on every frame.
};

/// What a live source leaves out when it falls behind. Files always get the defaults.
struct Effort {
    Index rejudgeEvery = 1;    ///< Once an emission has a verdict, only every so many of its frames are judged.
    double occupancyShare = 1; ///< Of each chunk, from its start.
    bool judge = true;         ///< Judge at all.
};

class Analyzer {
public:
    /// With `findEmissions` off it only maps occupancy.
    explicit Analyzer(Models models, bool findEmissions = true)
        : models_(std::move(models)), findEmissions_(findEmissions) {}

    void change(Analysis analysis);

    /// Takes the next chunks of `detect::chunkSamples`. Several at once are spread over the threads, with the same
    /// results as one at a time.
    Results process(std::vector<Block> chunks, const Effort& effort = {});
    /// The same for up to `most` chunks that `next` gives, until it gives none. The threads call it in turn, so that
    /// each searches what it has just read.
    Results process(Index most, const std::function<std::optional<Block>()>& next, const Effort& effort = {});
    /// Ends all emissions.
    Results finish();

private:
    struct Chunk {
        Block block;
        std::vector<Interval> spoiled; ///< Where NaN or Inf was, before it was set to zero.
        detect::Survey survey;
    };
    struct Job {
        detect::Part part;
        Tuning tuning;
        bool wanted = false;
        std::optional<Verdict> verdict;
    };

    static void prepare(Chunk& chunk);
    void addJobs(const std::vector<detect::Part>& parts, std::vector<Job>& jobs) const;
    void judge(Job& job) const;
    /// For the latest `count` chunks, from that share of each.
    void mapBand(Index count, double share, Results& results);
    void settle(std::vector<Job> jobs, const Effort& effort, Results& results);

    Models models_;
    bool findEmissions_;
    Tuning tuning_;
    detect::Tracker tracker_;
    PlateauCheck plateau_;
    EmissionBook book_;
    std::optional<WatchedChannel> watched_;
    std::shared_ptr<const occupancy::BandMonitor> monitor_;
    occupancy::Habits habits_;
    std::deque<Chunk> history_;
};

/// Analyses a source to its end, to `mostSamples` or until asked to stop, shedding nothing. `report` gets each batch's
/// results and the samples read so far; it may throw to stop.
void analyzeSource(Source& source, Analyzer& analyzer, const std::function<void(Results, Index)>& report,
                   Index mostSamples = std::numeric_limits<Index>::max(), const std::stop_token& stop = {});

/// The same for samples in memory.
Results analyzeSamples(Samples samples, const Tuning& tuning, Analyzer analyzer);

} // namespace bw
