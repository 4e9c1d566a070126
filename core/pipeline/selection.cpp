#include "core/pipeline/selection.h"

#include "core/base/words.h"
#include "core/detect/survey.h"
#include "core/dsp/resampler.h"
#include "core/dsp/spectrum.h"
#include "core/dsp/vector_ops.h"
#include "core/io/sigmf_writer.h"

#include <bit>
#include <map>
#include <ranges>

namespace bw {
namespace {

Band bandIn(const Block& block, const Selection& selection) {
    const Band band = block.tuning.fromHz(selection.bandHz).within(wholeSpan);
    if (block.samples.empty() || band.width() <= 0) {
        throw Error(user::say("the box lies outside the samples"));
    }
    return band;
}

/// From the samples around the box, since the box may hold nothing but signal.
double noiseDensity(const SampleReader& read, const Block& box, const Band& band, double boxDensity) {
    const Index spare = std::max<Index>(0, detect::chunkSamples - std::ssize(box.samples));
    Block around = read(Interval{0, detect::chunkSamples}.shifted(std::max<Index>(0, box.start - spare / 2)));
    if (around.time().overlap(box.time()) <= 0) { // a break lies just before the box
        around = read(Interval{0, detect::chunkSamples}.shifted(box.start));
    }
    zeroUnusable(around.samples);
    detect::removeOffset(around.samples);
    const detect::NoiseFloor floor = detect::survey(around.samples, true).floor;
    const bool boxHoldsPlateau = floor.hasEdges() && band.overlap(floor.plateau) > 0.7 * floor.plateau.width() &&
                                 boxDensity < 2 * floor.plateauDensity;
    return boxHoldsPlateau ? floor.lowestDensity : floor.across(band);
}

/// From the first moment that stands out to the last, or all if none does.
Interval activePart(SampleSpan samples, double noisePower) {
    const Index block = std::clamp<Index>(std::ssize(samples) / 512, std::min<Index>(16, std::ssize(samples) / 8), 256);
    const std::vector<float> levels = groupMeans(powers(samples), block);
    const double least = std::max(noisePower * (1 + 6 / std::sqrt(block)), 0.03 * levels[argMax(levels)]);
    const auto active = [least](float level) { return level > least; };
    const Interval blocks{std::ranges::find_if(levels, active) - levels.begin(),
                          levels.rend() - std::ranges::find_if(std::views::reverse(levels), active)};
    return blocks.length() > 0 ? Interval{blocks.begin * block,
                                          blocks.end == std::ssize(levels) ? std::ssize(samples) : blocks.end * block}
                               : Interval{0, std::ssize(samples)};
}

void addViews(SampleSpan samples, const Band& band, Inspection& inspection) {
    constexpr Index envelopePoints = 1000;
    constexpr Index detailSamples = 1024;
    const Samples cut = waveform::cutOut(samples, {band}).samples;
    const std::vector<float> power = powers(cut);
    const Interval all{0, std::ssize(cut)};
    const Index points = std::min(envelopePoints, all.end);
    for (Index point = 0; point < points; ++point) {
        const Interval part = all.part(point, points);
        inspection.envelopeDbfs.push_back(toDb(std::ranges::max(std::span(power).subspan(part.begin, part.length()))));
    }
    const SampleSpan detail = slice(cut, waveform::strongestStretch(cut, detailSamples));
    inspection.detail.assign(detail.begin(), detail.end());
    inspection.detailRateHz = inspection.rateHz * cut.size() / samples.size();
}

} // namespace

std::vector<float> Inspection::frequenciesHz() const {
    std::vector<float> frequencies;
    for (std::size_t i = 1; i < detail.size(); ++i) {
        frequencies.push_back(std::arg(detail[i] * std::conj(detail[i - 1])) / twoPi * detailRateHz);
    }
    return frequencies;
}

Inspection inspect(const SampleReader& read, const waveform::Model& model, const Selection& selection,
                   const Progress& progress) {
    constexpr double leastEvidence = 24;
    Block block = read(selection.time.within({0, selection.time.begin + mostInspected}));
    const Band drawn = bandIn(block, selection);
    if (block.samples.size() * drawn.width() < leastEvidence) {
        throw Error(user::say("the box is too small to measure: make it longer or wider"));
    }
    progress({}, 0.1);
    const bool spoiled = zeroUnusable(block.samples) > 0;

    // At the rate of the box's own width, so that nothing beside it counts.
    const Samples inside = waveform::cutOut(block.samples, {Band::around(drawn.center(), drawn.width() / 2)}).samples;
    progress({}, 0.4);
    const double ratio = static_cast<double>(inside.size()) / block.samples.size();
    const double noise = ratio * noiseDensity(read, block, drawn, meanPower(inside) / ratio);
    const Interval active = activePart(inside, noise);

    const auto bins =
        static_cast<Index>(std::bit_floor<std::uint64_t>(std::clamp<Index>(active.length() / 8, 16, 1024)));
    const std::vector<float> density = powerDensity(slice(inside, active), bins);
    const double scatter = 3 * noise * std::sqrt(static_cast<double>(bins) / active.length());
    std::vector<float> excess(bins);
    std::ranges::transform(density, excess.begin(),
                           [&](float value) { return value > noise + scatter ? value - noise : 0; });
    const Interval occupied = sum(excess) > 0 ? detect::occupiedPart(excess) : Interval{0, bins};
    const auto frequencyOf = [&](Index bin) { return drawn.center() + ratio * ((bin - 0.5) / bins - 0.5); };
    const Band band = Band{frequencyOf(occupied.begin), frequencyOf(occupied.end)}.within(wholeSpan);
    const Interval time = Interval{std::llround(active.begin / ratio), std::llround(active.end / ratio)}.within(
        {0, std::ssize(block.samples)});
    const double level = mean(std::span(density).subspan(occupied.begin, occupied.length()));

    Inspection inspection{{.time = time.shifted(block.start),
                           .bandHz = block.tuning.toHz(band),
                           .powerDbfs = toDb(level * occupied.length() / bins),
                           .snrDb = toDb(std::max(level / (noise + leastPower) - 1, 0.01))},
                          block.tuning.rateHz,
                          std::ssize(block.samples)};
    const SampleSpan signal = slice(block.samples, time);
    // A plain carrier needs some room around it to be judged.
    const Band judged = Band::around(band.center(), std::clamp(detect::leastRefinedEvidence / time.length(),
                                                               std::min(band.width(), drawn.width()), drawn.width()));
    inspection.emission.verdict = spoiled ? Verdict{Outcome::Invalid} : model.judge(signal, {judged}, true);
    progress({}, 0.6);
    addViews(signal, judged, inspection);
    progress({}, 0.9);
    constexpr double mostLearned = 60000; // time x bandwidth
    const SampleSpan part =
        slice(signal, waveform::strongestStretch(signal, static_cast<Index>(mostLearned / judged.width())));
    inspection.example = {{part.begin(), part.end()}, waveform::Channel{judged}};
    if (judged.width() < 0.2) {
        inspection.example.samples =
            waveform::cutOut(part, {Band::around(judged.center(), 2 * judged.width())}).samples;
        inspection.example.channel = {
            Band::around(0, judged.width() * part.size() / inspection.example.samples.size())};
    }
    return inspection;
}

Lesson lessonOf(const SampleReader& read, std::shared_ptr<const waveform::Model> model, const Selection& selection,
                std::string label) {
    return {std::move(label),
            [read, model = std::move(model), selection] { return inspect(read, *model, selection).example; }};
}

std::vector<waveform::Example> cutLessons(const std::vector<Lesson>& lessons, const Progress& progress) {
    constexpr Index mostOfEach = 200;
    std::map<std::string, Index> counts;
    std::vector<const Lesson*> taken;
    for (const Lesson& lesson : lessons) {
        if (++counts[lesson.label] <= mostOfEach) {
            taken.push_back(&lesson);
        }
    }
    std::vector<waveform::Example> examples(taken.size());
    parallelFor(std::ssize(taken), user::say("Cutting the signals out"), progress, [&](Index i) {
        try {
            examples[i] = taken[i]->cut();
            examples[i].label = taken[i]->label;
        } catch (const Error&) {
            examples[i] = {};
        }
    });
    std::erase_if(examples, [](const waveform::Example& example) { return example.samples.empty(); });
    return examples;
}

std::set<std::string> labelsLeftOut(const std::vector<Lesson>& lessons, const std::set<std::string>& taught) {
    std::set<std::string> left;
    for (const Lesson& lesson : lessons) {
        if (!taught.contains(lesson.label)) {
            left.insert(lesson.label);
        }
    }
    return left;
}

void exportSelection(const SampleReader& read, const Selection& selection, const std::string& label,
                     const std::filesystem::path& metaPath, const Progress& progress) {
    constexpr double room = 1.1; // for the filter's edges
    constexpr double greatestFactor = 4096;
    const Block first = read({selection.time.begin, selection.time.begin + 1});
    const Band band = bandIn(first, selection);
    const Index factor = smoothAtMost(static_cast<Index>(std::clamp(1 / (room * band.width()), 1.0, greatestFactor)));
    const Resampler resampler(1.0 / factor, 1e-9, band.center());
    const bool asItIs = factor == 1 && std::abs(band.center()) < 1e-9;

    io::SigmfWriter writer(metaPath, {first.tuning.rateHz / factor, first.tuning.toHz(band.center())});
    // Pieces overlap, so that the filter never meets their ends.
    const Index margin = 256 * factor;
    const Index piece = std::max<Index>(8, (1 << 20) / margin) * margin;
    Interval written;
    for (Index at = first.start, end = selection.time.end; at < end; at += piece) {
        progress(user::say("Exporting"), static_cast<double>(at - first.start) / selection.time.length());
        const Interval wanted = Interval{at - margin, at + piece + margin}.within({first.start, end});
        Block block = read(wanted);
        if (block.time().end < wanted.end && !read({end - 1, end}).samples.empty()) {
            throw Error(user::say("the samples have a gap or a retune at sample {}: export one side of it at a time",
                                  block.time().end));
        }
        end = block.time().end < wanted.end ? block.time().end : end;
        zeroUnusable(block.samples);
        Samples out = asItIs ? std::move(block.samples) : resampler(block.samples);
        scale(out, phasor(-band.center() * (wanted.begin - first.start)));
        const Interval kept =
            Interval{0, piece / factor}.shifted((at - wanted.begin) / factor).within({0, std::ssize(out)});
        written.end = kept.length() > 0 ? writer.append(slice(out, kept)).end : written.end;
    }
    if (written.end == 0) {
        throw Error(user::say("the box is too small to export: make it longer or wider"));
    }
    writer.annotate(io::toJson({written, first.tuning.toHz(band), label}));
    writer.finish();
    progress(user::say("Exporting"), 1);
}

} // namespace bw
