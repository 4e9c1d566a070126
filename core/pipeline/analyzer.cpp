#include "core/pipeline/analyzer.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/dsp/vector_ops.h"
#include "core/source/chunk_reader.h"

#include <mutex>
#include <set>

namespace bw {
namespace {

/// An emission's last scrap is not judged on its own below this time x bandwidth.
constexpr double leastScrap = 2000;
/// Below this SNR a box may be a ripple in the floor, and counts only if the classifier is this sure what it is, or
/// gives noise less than this chance.
constexpr double faintSnr = 2.5;
constexpr double sureOfFaint = 0.9;
constexpr double noNoise = 0.01;

/// Whether a box is what is left of the receiver's spike at zero: a line or a hump of flicker noise.
bool atSpike(const Box& box, const Verdict& verdict) {
    constexpr double widestSpike = 5.0 / detect::bins;
    const bool line = box.timeBandwidth() <= detect::leastRefinedEvidence;
    const bool shapeless = verdict.probabilityOf(noiseLabel) > 0.5;
    return std::abs(box.band.center()) < 0.3 * box.band.width() && box.band.width() < widestSpike &&
           (shapeless || (line && box.time.length() > detect::chunkSamples / 2));
}

/// A quarter of a full frame shows a band well enough, unless that turns out to be far narrower than it seemed.
Band finerBand(SampleSpan frame, const Band& band) {
    if (frame.size() * band.width() >= detect::frameEvidence) {
        const Band found =
            detect::refineBand(slice(frame, waveform::strongestStretch(frame, std::ssize(frame) / 4)), band);
        if (found.width() > band.width() / 4) {
            return found;
        }
    }
    return detect::refineBand(frame, band);
}

/// A long stretch of NaN or Inf is reported, since finding nothing in it would pass for a quiet band.
std::vector<detect::Part> blindSpots(const std::vector<Interval>& spoiled) {
    constexpr Index longStretch = 8 * detect::rowSamples;
    std::vector<detect::Part> parts;
    for (const Interval& time : spoiled) {
        if (time.length() >= longStretch) { // numbered below all of the tracker's emissions
            parts.push_back(
                {.emission = -1 - time.begin, .box = {time, wholeSpan}, .noiseDensity = leastPower, .last = true});
        }
    }
    return parts;
}

} // namespace

void Analyzer::prepare(Chunk& chunk) {
    Samples& samples = chunk.block.samples;
    if (!allUsable(samples)) {
        for (Index first = 0; first < std::ssize(samples); first += detect::rowSamples) {
            const Interval row{first, std::min(first + detect::rowSamples, std::ssize(samples))};
            if (zeroUnusable(std::span(samples).subspan(first, row.length())) == 0) {
                continue;
            }
            const Interval time = row.shifted(chunk.block.start);
            if (!chunk.spoiled.empty() && chunk.spoiled.back().end == time.begin) {
                chunk.spoiled.back().end = time.end;
            } else {
                chunk.spoiled.push_back(time);
            }
        }
    }
    detect::removeOffset(samples);
    chunk.survey = detect::survey(samples, chunk.block.afterBreak);
}

void Analyzer::judge(Job& job) const {
    Box& box = job.part.box;
    Samples joined;
    SampleSpan frame;
    bool spoiled = false;
    for (const Chunk& chunk : history_) {
        const Interval common = chunk.block.time().within(box.time);
        if (common.length() <= 0) {
            continue;
        }
        frame = slice(chunk.block.samples, common.shifted(-chunk.block.start));
        if (common.length() < box.time.length()) {
            joined.reserve(box.time.length());
            joined.insert(joined.end(), frame.begin(), frame.end());
            frame = joined;
        }
        spoiled = spoiled ||
                  std::ranges::any_of(chunk.spoiled, [&](const Interval& bad) { return bad.overlap(box.time) > 0; });
    }
    if (spoiled) {
        job.verdict = Verdict{Outcome::Invalid};
        return;
    }
    box.band = finerBand(frame, box.band);
    const waveform::Channel channel{.band = box.band, .usable = true};
    Verdict verdict = models_.waveform->judge(frame, channel);
    // The detector knows the floor better than a cut-out can show it.
    if (verdict.outcome == Outcome::Noise || verdict.outcome == Outcome::Featureless) {
        verdict.outcome = box.timeBandwidth() < waveform::ampleEvidence ? Outcome::Unjudged : Outcome::Featureless;
    }
    const bool faint = job.part.energy < faintSnr * job.part.noiseDensity * box.timeBandwidth();
    const auto sure = [&] {
        return std::max(verdict.confidence, verdict.probabilityOf(unknownLabel)) > sureOfFaint ||
               (models_.floor == models_.waveform ? verdict : models_.floor->judge(frame, channel))
                   .rulesOutNoise(noNoise);
    };
    if ((faint && (verdict.outcome == Outcome::Unjudged || !sure())) || atSpike(box, verdict)) {
        verdict.outcome = Outcome::Noise;
    }
    job.verdict = std::move(verdict);
}

void Analyzer::settle(std::vector<Job> jobs, const Effort& effort, Results& results) {
    std::set<Index> judgedNow;
    for (Job& job : jobs) {
        const detect::Part& part = job.part;
        const bool repeat = book_.judged(part.emission) || !judgedNow.insert(part.emission).second;
        const bool scrap = part.last && part.number > 0 && part.box.timeBandwidth() < leastScrap;
        const bool worthwhile = part.box.time.length() > 0 && !scrap;
        job.wanted = worthwhile && effort.judge && (!repeat || part.number % effort.rejudgeEvery == 0);
        results.workload.frames += worthwhile ? 1 : 0;
        results.workload.framesJudged += job.wanted ? 1 : 0;
    }
    parallelFor(std::ssize(jobs), [&](Index i) {
        if (jobs[i].wanted) {
            judge(jobs[i]);
        }
    });
    for (const Job& job : jobs) {
        book_.add(job.part, job.verdict, job.tuning, results);
    }
    results.ongoing = book_.ongoing();
}

void Analyzer::change(Analysis analysis) {
    monitor_.reset(); // it refers to the model
    models_ = std::move(analysis.models);
    watched_ = analysis.watchedHz ? std::optional(WatchedChannel(*analysis.watchedHz)) : std::nullopt;
}

void Analyzer::mapBand(Index count, double share, Results& results) {
    const auto fresh = history_.end() - count;
    std::vector<std::shared_ptr<const occupancy::BandMonitor>> monitors;
    for (Index i = 0; i < count; ++i) {
        if (!monitor_ || monitor_->tuning() != fresh[i].block.tuning) {
            monitor_ = std::make_shared<occupancy::BandMonitor>(*models_.occupancy, fresh[i].block.tuning);
        }
        monitors.push_back(monitor_);
    }
    std::vector<occupancy::Traces> traces(count);
    parallelFor(count, [&](Index i) {
        const SampleSpan samples = fresh[i].block.samples;
        traces[i] = monitors[i]->trace(samples.first(std::llround(samples.size() * share)), fresh[i].survey);
    });
    std::vector<occupancy::Habits> habits;
    for (const occupancy::Traces& chunk : traces) {
        results.workload.snapshotsJudged += chunk.judged;
        results.workload.snapshots += chunk.judged / share;
        habits_.add(chunk);
        habits.push_back(habits_);
    }
    std::vector<TimedUsage>& usage = results.usage;
    usage.resize(count);
    parallelFor(count, [&](Index i) {
        const Block& block = fresh[i].block;
        Index usable = std::ssize(block.samples);
        for (const Interval& spoiled : fresh[i].spoiled) {
            usable -= spoiled.length();
        }
        usage[i].time = block.time();
        // The part stands for the whole. More is shed when the band is busy, which would otherwise count less.
        usage[i].usage.add(monitors[i]->measure(traces[i], habits[i]), usable / (block.samples.size() * share));
    });
}

void Analyzer::addJobs(const std::vector<detect::Part>& parts, std::vector<Job>& jobs) const {
    for (const detect::Part& part : parts) {
        jobs.push_back({part, tuning_});
    }
}

Results Analyzer::process(std::vector<Block> chunks, const Effort& effort) {
    return process(std::ssize(chunks), [next = chunks.begin()]() mutable { return std::move(*next++); }, effort);
}

Results Analyzer::process(Index most, const std::function<std::optional<Block>()>& next, const Effort& effort) {
    Index count = 0;
    std::mutex reading;
    parallelFor(most, [&](Index) {
        std::unique_lock lock(reading);
        if (std::optional<Block> block = next()) {
            Chunk& chunk = history_.emplace_back(Chunk{std::move(*block)});
            ++count;
            lock.unlock();
            prepare(chunk);
        }
    });
    const auto fresh = history_.end() - count;
    std::vector<Job> jobs;
    for (Index i = 0; i < count; ++i) {
        Chunk& chunk = fresh[i];
        if (chunk.block.afterBreak) {
            addJobs(tracker_.finish(), jobs);
            tuning_ = chunk.block.tuning;
            plateau_ = {};
        }
        if (plateau_.isSignal(*models_.floor, chunk.block.samples, chunk.survey)) {
            chunk.survey.raisePlateau();
        }
        if (findEmissions_) {
            addJobs(tracker_.add(chunk.survey, chunk.block.start, tuning_.rateHz), jobs);
            addJobs(blindSpots(chunk.spoiled), jobs);
        }
    }
    Results results;
    settle(std::move(jobs), effort, results);
    for (Index i = 0; i < count && watched_; ++i) {
        if (std::optional<FrameVerdict> frame = watched_->add(*models_.waveform, fresh[i].block)) {
            results.frames.push_back(std::move(*frame));
        }
    }
    if (models_.occupancy && effort.occupancyShare > 0) {
        mapBand(count, effort.occupancyShare, results);
    }
    const Index needed = tracker_.earliestPending();
    while (!history_.empty() && history_.front().block.time().end <= needed) {
        history_.pop_front();
    }
    return results;
}

Results Analyzer::finish() {
    std::vector<Job> jobs;
    addJobs(tracker_.finish(), jobs);
    Results results;
    settle(std::move(jobs), {}, results);
    history_.clear();
    return results;
}

void analyzeSource(Source& source, Analyzer& analyzer, const std::function<void(Results, Index)>& report,
                   Index mostSamples, const std::stop_token& stop) {
    ChunkReader reader(source, detect::chunkSamples, mostSamples, stop);
    while (!reader.exhausted()) {
        // A slow radio or pipe does not keep its user waiting for a whole batch.
        const QDeadlineTimer due(std::chrono::milliseconds(500));
        Results results = analyzer.process(std::min(4 * threadLimit(), 32), [&] { return reader.next(due); });
        report(std::move(results), reader.samplesRead());
    }
    report(analyzer.finish(), reader.samplesRead());
}

Results analyzeSamples(Samples samples, const Tuning& tuning, Analyzer analyzer) {
    Chunker chunker(detect::chunkSamples);
    std::vector<Block> chunks;
    chunker.add({0, std::move(samples), tuning}, chunks);
    chunker.flush(chunks);
    Results results = analyzer.process(std::move(chunks));
    results.add(analyzer.finish());
    return results;
}

} // namespace bw
