#include "core/waveform/channel.h"

#include "core/base/random.h"
#include "core/detect/tracker.h"
#include "core/dsp/fft.h"
#include "core/dsp/resampler.h"
#include "core/dsp/vector_ops.h"

#include <map>
#include <ranges>

namespace bw::waveform {
namespace {

/// Replaces the bands by noise as dense as the rest of `around`. Holes would look like a signal's idle subcarriers.
void blank(Samples& samples, const std::vector<Band>& bands, const Band& around) {
    const Index length = std::ssize(samples);
    samples.resize(fastFftSize(length));
    Samples spectrum = fft(samples);
    std::vector<Index> blanked;
    std::vector<float> kept{0};
    for (Index bin = 0; bin < std::ssize(spectrum); ++bin) {
        const double frequency = binFrequency(bin, std::ssize(spectrum));
        if (std::ranges::any_of(bands, [&](const Band& band) { return band.contains(frequency); })) {
            blanked.push_back(bin);
        } else if (around.contains(frequency)) {
            kept.push_back(std::norm(spectrum[bin]));
        }
    }
    const float amplitude = std::sqrt(quantile(kept, 0.5) / std::numbers::ln2); // noise's mean, from its median
    Random random(0);
    for (const Index bin : blanked) {
        spectrum[bin] = amplitude * random.gaussian();
    }
    scale(spectrum, 1.0F / spectrum.size());
    samples = fft(spectrum, Direction::Inverse);
    samples.resize(length);
}

} // namespace

Cutout cutOut(SampleSpan samples, const Channel& channel) {
    constexpr double rateTolerance = 0.04; // the models train on widths that are far less exact
    const double center = channel.band.center();
    const double ratio = 2 * channel.band.width();
    Samples cleaned;
    if (!channel.blanked.empty()) {
        cleaned.assign(samples.begin(), samples.end());
        blank(cleaned, channel.blanked, channel.band);
        samples = cleaned;
    }
    // A very narrow channel comes down in stages: one would need a transform several times as long as the frame.
    if (constexpr double stage = 1.0 / 32; ratio < stage / 4) {
        const Resampler coarse(stage, rateTolerance, center);
        return cutOut(coarse(samples), {Band::around(0, channel.band.width() / coarse.ratio()), channel.exactCenter});
    }
    if (center == 0 && std::abs(ratio - 1) < rateTolerance) {
        return {{samples.begin(), samples.end()}, wholeSpan, channel.exactCenter};
    }
    const Resampler resampler(ratio, rateTolerance, center);
    const Band recorded{(-0.5 - center) / resampler.ratio(), (0.5 - center) / resampler.ratio()};
    return {resampler(samples), recorded.within(wholeSpan), channel.exactCenter};
}

Interval strongestStretch(SampleSpan samples, Index length) {
    const Index total = std::ssize(samples);
    if (length >= total) {
        return {0, total};
    }
    constexpr Index blocksPerStretch = 4;
    constexpr Index sampled = 256; // of each block: enough to tell a pulse from a pause
    const Index block = std::max<Index>(1, length / blocksPerStretch);
    std::vector<float> blocks(total / block);
    for (Index i = 0; i < std::ssize(blocks); ++i) {
        blocks[i] = meanPower(samples.subspan(i * block, std::min(block, sampled)));
    }
    const Index middle = argMax(movingMean(blocks, blocksPerStretch / 2)) * block;
    const Index begin = std::clamp<Index>(middle - length / 2, 0, total - length);
    return {begin, begin + length};
}

Box strongestSignal(SampleSpan samples) {
    Samples centred(samples.begin(), samples.end());
    detect::removeOffset(centred);
    detect::Survey survey = detect::survey(centred, true);

    // A signal that is wide and lasts the whole frame is part of the floor, and what was found is its ripple.
    const detect::NoiseFloor& floor = survey.floor;
    double found = 0;
    for (const detect::Piece& piece : survey.pieces) {
        found += piece.energy;
    }
    const double plateau = (floor.across(floor.plateau) - floor.lowestDensity) * floor.plateau.width() * survey.samples;
    if (survey.pieces.empty() || (floor.hasEdges() && found < 0.1 * plateau)) {
        return {survey.sounding.length() > 0 ? survey.sounding : Interval{0, survey.samples}, floor.plateau};
    }

    detect::Tracker tracker;
    std::vector<detect::Part> parts = tracker.add(survey, 0, 1);
    std::ranges::copy(tracker.finish(), std::back_inserter(parts));
    std::map<Index, detect::Part> emissions;
    for (const detect::Part& part : parts) {
        if (const auto [entry, added] = emissions.try_emplace(part.emission, part); !added && part.energy > 0) {
            entry->second.box = entry->second.box.united(part.box);
            entry->second.energy += part.energy;
        }
    }
    Box box = std::ranges::max(emissions | std::views::values, {}, &detect::Part::energy).box;
    box.band = detect::refineBand(slice(centred, box.time), box.band);
    return box;
}

} // namespace bw::waveform
