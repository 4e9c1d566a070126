#include "core/waveform/features/views.h"

#include "core/dsp/fft.h"
#include "core/dsp/vector_ops.h"
#include "core/dsp/window.h"

namespace bw::waveform {
namespace {

constexpr Interval signalBins{densityBins / 4, 3 * densityBins / 4};
constexpr Index leastFftSize = 8 * densityBins;

double frequencyOf(Index bin) {
    return (bin + 0.5) / densityBins - 0.5;
}

/// The bins that the signal may reach: its band, and outwards from it until a neighbour rises.
Interval ownBins(const std::vector<float>& density) {
    constexpr Index furthest = 19;
    constexpr float neighbourRise = 2.5;
    const auto reach = [&](Index edge, Index direction) {
        Index valley = edge;
        for (Index bin = edge; std::abs(bin - edge) <= furthest; bin += direction) {
            valley = density[bin] < density[valley] ? bin : valley;
            if (density[bin] > neighbourRise * density[valley]) {
                return valley;
            }
        }
        return edge + direction * furthest;
    };
    return {reach(signalBins.begin, -1), reach(signalBins.end - 1, 1) + 1};
}

/// One gain for each bin of an FFT in FFTW's order, interpolated between those of the density's bins.
BANDWATCH_VECTORISED std::vector<float> spreadGains(const std::vector<float>& gains, Index size) {
    const int group = static_cast<int>(size / densityBins);
    std::vector<float> spread(size + group);
    for (Index bin = 0; bin < densityBins; ++bin) {
        const float from = gains[(bin + densityBins / 2) % densityBins];
        const float slope = (gains[(bin + densityBins / 2 + 1) % densityBins] - from) / group;
        float* target = &spread[bin * group + group / 2];
        for (int i = 0; i < group; ++i) {
            target[i] = from + slope * i;
        }
    }
    std::copy_n(spread.begin() + size, group / 2, spread.begin());
    spread.resize(size);
    return spread;
}

void filterInto(const Samples& spectrum, const std::vector<float>& gains, Index length, Samples& samples,
                std::vector<float>& power) {
    Samples filtered(spectrum.size());
    applyWeights(spectrum, spreadGains(gains, std::ssize(spectrum)).data(), filtered.data());
    power = powers(filtered);
    samples = fft(filtered, Direction::Inverse);
    std::fill(samples.begin() + length, samples.end(), Complex());
    setPower(std::span(samples).first(length));
}

} // namespace

Views::Views(const Cutout& cutout) : exactCenter(cutout.exactCenter), recorded(cutout.recorded) {
    const Index available = std::ssize(cutout.samples);
    const Index size = std::max(leastFftSize, fastFftSize(available - available / 16));
    length = std::min(available, size);
    Samples samples(size);
    std::copy_n(cutout.samples.begin(), length, samples.begin());
    setPower(std::span(samples).first(length));
    offsetShare = std::norm(mean(unpadded(samples)));

    const Samples spectrum = fft(samples);
    density = groupMeans(powers(spectrum), size / densityBins);
    std::ranges::rotate(density, density.begin() + densityBins / 2);
    const std::span inBand = std::span(density).subspan(signalBins.begin, signalBins.length());
    const float perBand = 1 / (mean(inBand) + 1e-6 * mean(density) + leastPower);
    for (float& value : density) {
        value = value * perBand + 1e-6F;
    }
    // Smooth until each value rests on some thirty independent ones.
    const std::vector<float> smooth = movingMean(density, std::clamp<Index>(16 * densityBins / length, 1, 4));

    std::vector<float> beside;
    for (Index bin = 0; bin < densityBins; ++bin) {
        const double frequency = frequencyOf(bin);
        if (std::abs(frequency) > 0.29 && std::abs(frequency) < 0.46 && recorded.contains(frequency * 1.12)) {
            beside.push_back(smooth[bin]);
        }
    }
    noiseSeen = beside.size() >= 5;
    const float noise = noiseSeen ? std::min(quantile(beside, 0.3), 1.0F) : 0.03F;
    snr = noiseSeen ? 1 / noise - 1 : 0;

    // Levelling stops this far down, or it would raise skirts and distortion to the level of the signal.
    constexpr float deepestLevelled = 0.06F;
    const Interval own = ownBins(smooth);
    std::vector<float> plainGains(densityBins);
    std::vector<float> levelGains(densityBins);
    for (Index bin = own.begin; bin < own.end; ++bin) {
        const float least = bin >= signalBins.begin && bin < signalBins.end ? 0.03F : 0.003F;
        const float signal = std::max(smooth[bin] - noise, least * smooth[bin]);
        plainGains[bin] = std::sqrt(signal / smooth[bin]);
        levelGains[bin] = std::sqrt(signal) / (signal + std::max(noise, deepestLevelled));
    }
    filterInto(spectrum, plainGains, length, plain, plainSpectrum);
    filterInto(spectrum, levelGains, length, levelled, levelledSpectrum);
}

} // namespace bw::waveform
