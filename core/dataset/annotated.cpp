// Reads annotated recordings as examples.
#include "core/base/words.h"
#include "core/dataset/dataset.h"
#include "core/detect/tracker.h"
#include "core/dsp/vector_ops.h"
#include "core/occupancy/band_monitor.h"
#include "core/waveform/verdict.h"

namespace bw::dataset {
namespace {

/// The part of an annotation that lies in the capture in which it starts.
Interval recordedPart(const io::Recording& recording, const io::Annotation& annotation) {
    return annotation.time.within(recording.segmentAt(annotation.time.begin).time);
}

/// The snapshot class that a label stands for in the sub-band at `centerHz`, or -1.
Index classOf(const std::string& label, const std::optional<Band>& bandHz, double centerHz) {
    for (Index index = 0; index < std::ssize(occupancy::snapshotClasses); ++index) {
        const occupancy::SnapshotClass& what = occupancy::snapshotClasses[index];
        const double channelHz = centerHz + what.offsetHz;
        const double slackHz = what.technology == Technology::Bluetooth ? 0.5e6 : 2.5e6;
        if (label == what.name(centerHz) ||
            (label == nameOf(what.technology) && bandHz && std::abs(bandHz->center() - channelHz) < slackHz)) {
            return index;
        }
    }
    return -1;
}

/// Without a centre, it is taken for the paper's sub-band.
Tuning tuningOf(const io::Segment& segment) {
    return {segment.tuning.rateHz, segment.tuning.centerHz.value_or(occupancy::referenceCenterHz)};
}

using Classes = std::bitset<occupancy::outputCount>;

/// Keeps an even choice of what it is offered, however much that is.
struct SnapshotPool {
    std::vector<occupancy::Example> examples;
    Index offered = 0;
    Index every = 1;

    void offer(SampleSpan samples, const Band& covered, const Classes& present) {
        if (std::ssize(examples) == mostSnapshots && offered % every == 0) {
            for (Index i = 1; i < mostSnapshots / 2; ++i) {
                examples[i] = std::move(examples[2 * i]);
            }
            examples.resize(mostSnapshots / 2);
            every *= 2;
        }
        if (offered++ % every == 0) {
            examples.push_back({{samples.begin(), samples.end()}, {.covered = covered}, present});
        }
    }
};

/// The snapshots that annotations give classes to, counted from the segment's start, in order of their starts.
std::vector<std::pair<Interval, Classes>> labelledSnapshots(const io::Recording& recording, const io::Segment& segment,
                                                            double centerHz, double perSnapshot) {
    std::vector<std::pair<Interval, Classes>> runs;
    for (const io::Annotation& annotation : recording.layout().annotations) {
        Classes classes;
        std::vector<std::string> labels = annotation.moreLabels;
        labels.push_back(annotation.label);
        for (const std::string& label : labels) {
            if (const Index index = classOf(label, annotation.bandHz, centerHz); index >= 0) {
                classes.set(index);
            }
        }
        const Interval time = annotation.time.within(segment.time).shifted(-segment.time.begin);
        const Interval run{std::llround(time.begin / perSnapshot), std::llround(time.end / perSnapshot)};
        if (classes.any() && run.length() > 0) {
            runs.emplace_back(run, classes);
        }
    }
    std::ranges::sort(runs, {}, [](const auto& run) { return run.first.begin; });
    return runs;
}

void addSnapshots(const io::Recording& recording, const io::Segment& segment, double centerHz, const Progress& progress,
                  SnapshotPool& pool) {
    using namespace occupancy;
    constexpr Index atATime = 4096;
    const SubBand subBand(tuningOf(segment), centerHz);
    const double perSnapshot = snapshotSamples / subBand.resampler.ratio();
    const std::vector<std::pair<Interval, Classes>> runs = labelledSnapshots(recording, segment, centerHz, perSnapshot);
    std::vector<std::pair<Interval, Classes>> open;
    Interval batch;
    for (auto next = runs.begin(); next != runs.end() || !open.empty();) {
        batch = Interval{0, atATime}.shifted(open.empty() ? next->first.begin : batch.end);
        for (; next != runs.end() && next->first.begin < batch.end; ++next) {
            open.push_back(*next);
        }
        std::vector<Classes> present(atATime);
        for (const auto& [run, classes] : open) {
            for (Index at = std::max(run.begin, batch.begin); at < std::min(run.end, batch.end); ++at) {
                present[at - batch.begin] |= classes;
            }
        }
        std::erase_if(open, [&](const auto& run) { return run.first.end <= batch.end; });

        progress(user::say("Reading"), (segment.time.begin + batch.begin * perSnapshot) / recording.samples());
        const Interval time{std::llround(batch.begin * perSnapshot), std::llround(batch.end * perSnapshot) + 1};
        const Samples samples = subBand.cut(recording.read(time.shifted(segment.time.begin).within(segment.time)));
        for (Index i = 0; i < std::min(atATime, std::ssize(samples) / snapshotSamples); ++i) {
            const SampleSpan snapshot = SampleSpan(samples).subspan(i * snapshotSamples, snapshotSamples);
            if (present[i].any() && allUsable(snapshot)) {
                pool.offer(snapshot, subBand.covered, present[i]);
            }
        }
    }
}

} // namespace

bool isNamed(const io::Annotation& annotation) {
    return !annotation.label.empty() && annotation.label != Verdict{Outcome::Unjudged}.label() &&
           annotation.label != Verdict{Outcome::Invalid}.label();
}

waveform::ExampleSource waveformsIn(const Dataset& dataset) {
    const std::vector<io::Recording>& recordings = dataset.recordings;
    struct Excerpt {
        std::size_t recording;
        Interval time;
        std::optional<waveform::Channel> channel;
        std::string label;
        Index burst;
    };
    constexpr Index mostFramesEach = 64;
    constexpr double longestFrame = 1 << 22;
    std::vector<Excerpt> excerpts;
    for (std::size_t i = 0; i < recordings.size(); ++i) {
        const std::size_t before = excerpts.size();
        const std::vector<Index> bursts = burstsOf(recordings[i]);
        std::vector<io::Annotation> byUser;
        std::ranges::remove_copy_if(recordings[i].layout().annotations, std::back_inserter(byUser),
                                    &io::Annotation::byAnalysis);
        for (std::size_t k = 0; k < bursts.size(); ++k) {
            const io::Annotation& annotation = recordings[i].layout().annotations[k];
            const auto corrects = [&](const io::Annotation& label) {
                const Band bandHz = annotation.bandHz.value_or(Band());
                return isNamed(label) && label.time.overlap(annotation.time) > 0 &&
                       label.bandHz.value_or(bandHz).overlap(bandHz) >= 0;
            };
            if (annotation.byAnalysis && std::ranges::any_of(byUser, corrects)) {
                continue;
            }
            const Interval time = recordedPart(recordings[i], annotation);
            const Band band =
                recordings[i].segmentAt(time.begin).tuning.fromHz(annotation.bandHz.value_or(Band())).within(wholeSpan);
            if (!isNamed(annotation) || time.length() <= 0 || (annotation.bandHz && band.width() <= 0)) {
                continue;
            }
            const double frame =
                std::min(longestFrame, 2 * detect::frameEvidence / (annotation.bandHz ? band.width() : 0.5));
            const auto frames = static_cast<Index>(std::ceil(time.length() / frame));
            for (Index part = 0; part < frames; part += frames / mostFramesEach + 1) {
                excerpts.push_back({i, time.part(part, frames),
                                    annotation.bandHz ? std::optional(waveform::Channel{band}) : std::nullopt,
                                    annotation.label, static_cast<Index>(before) + bursts[k]});
            }
        }
        if (excerpts.size() == before && !dataset.testPart) {
            throw Error(recordings[i].path(),
                        user::say("it has no annotation with a core:label inside its samples and its span"));
        }
    }
    const Index count = std::ssize(excerpts);
    return {
        count, [recordings, excerpts = std::move(excerpts)](Index number) {
            const Excerpt& excerpt = excerpts[number];
            return waveform::Example{
                recordings[excerpt.recording].read(excerpt.time), excerpt.channel, excerpt.label, {}, excerpt.burst};
        }};
}

std::vector<occupancy::Example> snapshotsIn(const Dataset& dataset, const Progress& progress) {
    SnapshotPool pool;
    for (const io::Recording& recording : dataset.recordings) {
        const Index before = pool.offered;
        for (const io::Segment& segment : recording.segments()) {
            const Tuning tuning = tuningOf(segment);
            if (const std::optional<std::string> problem = occupancy::whyNotMapped(tuning)) {
                throw Error(recording.path(), user::say("it has no 2.4 GHz snapshots: {}", *problem));
            }
            for (const double centerHz : occupancy::subBandCentersHz(tuning.toHz(wholeSpan))) {
                addSnapshots(recording, segment, centerHz, progress, pool);
            }
        }
        if (pool.offered == before && !dataset.testPart) {
            throw Error(recording.path(),
                        user::say("it has no annotation whose core:label names a channel, such as '802.15.4 2425'"));
        }
    }
    return std::move(pool.examples);
}

} // namespace bw::dataset
