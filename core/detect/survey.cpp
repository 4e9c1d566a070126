#include "core/detect/survey.h"

#include "core/detect/joining.h"
#include "core/dsp/resampler.h"
#include "core/dsp/spectrum.h"
#include "core/dsp/vector_ops.h"

#include <ranges>

namespace bw::detect {

void Survey::raisePlateau() {
    constexpr double rippleRange = 16;
    const bool level = floor.plateauDensity < 1.12 * floor.lowestDensity; // then the noise is nowhere to be seen
    Piece plateau{
        .box = {sounding, floor.plateau}, .strength = floor.plateauDensity, .noiseDensity = floor.lowestDensity};
    plateau.energy =
        (floor.across(floor.plateau) - (level ? 0 : floor.lowestDensity)) * floor.plateau.width() * sounding.length();
    std::erase_if(pieces, [&](const Piece& piece) {
        const bool wide = piece.box.band.width() > 0.4 * floor.plateau.width();
        const bool ripple = piece.box.band.overlap(floor.plateau) > 0.5 * piece.box.band.width() &&
                            (wide || piece.strength < rippleRange * floor.plateauDensity);
        plateau.energy += ripple ? piece.energy : 0;
        return ripple;
    });
    plateau.head = plateau.tail = plateau.box.band;
    constexpr double unseenNoise = 0.01; // a guess that only the occupancy network is told
    std::ranges::fill(floor.density, level ? unseenNoise * floor.plateauDensity : floor.lowestDensity);
    pieces.insert(pieces.begin(), plateau);
}

Survey survey(SampleSpan samples, bool first) {
    Samples padded;
    if (std::ssize(samples) < bins) {
        padded.resize(bins);
        std::ranges::copy(samples, padded.begin());
    }
    const Spectrogram spectrogram(padded.empty() ? samples : padded);
    const auto sounds = [](Complex sample) { return sample != Complex(); };
    const Index begin = std::ranges::find_if(samples, sounds) - samples.begin();
    const Index end = samples.rend() - std::ranges::find_if(std::views::reverse(samples), sounds);
    Survey result{std::ssize(samples), {std::min(begin, end), end}, estimateFloor(spectrogram, samples)};
    if (padded.empty()) {
        result.pieces = assemblePieces(spectrogram, result.floor, first);
    }
    return result;
}

Band refineBand(SampleSpan samples, Band band) {
    constexpr double wellResolved = 14 * binWidth;
    constexpr Index fineBins = 128;
    const double narrowest = std::min(band.width(), leastRefinedEvidence / samples.size());
    // Each round zooms in on the samples of the round before, which lie around `center` at `rate`.
    const double length = samples.size();
    Samples zoomed;
    double center = 0;
    double rate = 1;
    for (bool blurred = band.width() < wellResolved; blurred && band.width() > narrowest;) {
        const Resampler zoom(2 * band.width() / rate, 0.05, (band.center() - center) / rate);
        zoomed = zoom(samples);
        samples = zoomed;
        center = band.center();
        rate *= zoom.ratio();
        const std::vector<float> density = powerDensity(samples, fineBins);
        const float noise = quantile(density, 0.3);
        // Only the middle can belong to the signal, and only what clears the noise's own scatter counts.
        const Interval middle{fineBins / 4 - 2, 3 * fineBins / 4 + 3};
        const float scatter = 4 * noise * std::sqrt(fineBins / (rate * length));
        std::vector<float> excess(middle.length());
        for (Index i = 0; i < middle.length(); ++i) {
            const float above = density[middle.begin + i] - noise;
            excess[i] = above > scatter ? above : 0;
        }
        if (sum(excess) <= 0) {
            break;
        }
        const Interval part = occupiedPart(excess).shifted(middle.begin - fineBins / 2);
        const double step = rate / fineBins;
        const Band found{band.center() + (part.begin - 0.5) * step, band.center() + (part.end - 0.5) * step};
        band = Band::around(found.center(), std::max(found.width(), narrowest * 0.999)).within(wholeSpan);
        blurred = part.length() < 14;
    }
    return band;
}

} // namespace bw::detect
