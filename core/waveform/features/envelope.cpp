// Features from the signal's power: how it is distributed, and how it differs from that of Gaussian noise.
#include "core/dsp/fft.h"
#include "core/dsp/vector_ops.h"
#include "core/waveform/features/views.h"

#include <array>

namespace bw::waveform {
namespace {

/// The mean square of the slowly changing power: 1 for a steady signal, more for one with pauses. Products of
/// neighbouring blocks leave out the modulation's own share.
double burstiness(std::span<const float> power) {
    const std::vector<float> blocks = groupMeans(power, 64);
    double products = 0;
    for (std::size_t i = 1; i < blocks.size(); ++i) {
        products += blocks[i] * blocks[i - 1];
    }
    return blocks.size() < 4
               ? 1
               : std::max(1.0, products / (blocks.size() - 1) / (mean(blocks) * mean(blocks) + leastPower));
}

void addQuantiles(std::vector<float> values, std::initializer_list<double> shares, double least, Measurements& out) {
    std::ranges::sort(values);
    for (const double share : shares) {
        out.addLog(values.empty() ? 1 : values[std::llround(share * (values.size() - 1))], least);
    }
}

std::vector<float> squaresOf(std::span<const float> values) {
    std::vector<float> squares(values.size());
    std::ranges::transform(values, squares.begin(), [](float value) { return value * value; });
    return squares;
}

/// With exactly two samples a symbol, the symbol rate's line falls on its own mirror image, and the timing decides
/// how much of it the power shows. The product of neighbouring samples shows the rest.
float lineAtHalfTheRate(SampleSpan samples) {
    float inPower = 0;
    Complex inProduct;
    for (std::size_t i = 0; i + 2 < samples.size(); i += 2) {
        inPower += std::norm(samples[i]) - std::norm(samples[i + 1]);
        inProduct += samples[i] * std::conj(samples[i + 1]) - samples[i + 1] * std::conj(samples[i + 2]);
    }
    return (inPower * inPower + std::norm(inProduct)) / 4;
}

/// The spectrum of the power, over what Gaussian noise with the signal's spectrum would give, from 0 to half the rate.
std::vector<float> excessSpectrum(const Views& views, const std::vector<float>& power, double bursts) {
    const Index size = std::ssize(views.levelled);
    Samples swing(size);
    std::ranges::transform(power, swing.begin(), [](float value) { return value - 1; });
    std::vector<float> ratio = powers(SampleSpan(fft(swing)).first(size / 2));

    ratio.back() = std::max(ratio.back(), lineAtHalfTheRate(views.unpadded(views.levelled)));

    const Index group = size / densityBins;
    std::vector<float> density = groupMeans(views.levelledSpectrum, group);
    const float perMean = 1 / (mean(density) + leastPower);
    for (float& value : density) {
        value *= perMean;
    }
    std::array<float, densityBins / 2 + 1> expected{};
    for (Index shift = 0; shift < std::ssize(expected); ++shift) {
        for (Index bin = 0; bin < densityBins; ++bin) {
            expected[shift] += density[bin] * density[(bin + shift) & (densityBins - 1)] / densityBins;
        }
        expected[shift] = 1 / ((expected[shift] + 0.004F) * views.length * bursts);
    }
    for (Index shift = 0; shift < densityBins / 2; ++shift) {
        const float slope = (expected[shift + 1] - expected[shift]) / group;
        for (int i = 0; i < group; ++i) {
            ratio[shift * group + i] *= expected[shift] + slope * i;
        }
    }
    return ratio;
}

} // namespace

void measureEnvelope(const Views& views, Measurements& out) {
    const std::vector<float> power = powers(views.unpadded(views.plain));
    const double bursts = burstiness(power);
    out.addLog(bursts);
    out.addLog(mean(squaresOf(power)) / bursts - 1, 0.01);
    constexpr Index mostSorted = 256;
    for (const Index block : {8, 64, 512}) {
        std::vector<float> blocks = groupMeans(power, std::min(block, views.length));
        const Index stride = std::ssize(blocks) / mostSorted + 1;
        for (Index i = 0; i * stride < std::ssize(blocks); ++i) {
            blocks[i] = blocks[i * stride];
        }
        blocks.resize((std::ssize(blocks) + stride - 1) / stride);
        addQuantiles(std::move(blocks), {0.03, 0.25, 0.5, 0.75, 0.97}, 0.01, out);
    }
    // The distribution of the amplitude, of its level while the signal is on.
    constexpr Index levels = 14;
    constexpr float levelsPerRms = 6;
    constexpr Index mostCounted = 4096;
    std::array<float, levels> counts{};
    const Index stride = views.length / mostCounted | 1;
    const float perLevel = levelsPerRms * levelsPerRms / bursts;
    for (Index i = 0; i < views.length; i += stride) {
        counts[std::min(static_cast<Index>(std::sqrt(power[i] * perLevel)), levels - 1)] += 1;
    }
    for (const float count : counts) {
        out.add(std::sqrt(count * stride / views.length));
    }
}

void measureCumulants(const Views& views, Measurements& out) {
    const SampleSpan samples = views.unpadded(views.levelled);
    const std::vector<float> power = powers(samples);
    const std::vector<float> squares = squaresOf(power);
    const double bursts = burstiness(power);
    const double signalShare = views.signalShare(0.05);

    // The fourth-order cumulant: zero for OFDM and noise, and negative where single symbols still show.
    Samples conjugates(samples.size());
    std::ranges::transform(samples, conjugates.begin(), [](Complex sample) { return std::conj(sample); });
    const double improper = std::norm(correlate(samples, conjugates.data()) / static_cast<float>(views.length));
    const double cumulant = mean(squares) / bursts - 2 - improper;
    out.addLog(bursts);
    out.addLog(improper);
    out.add(std::asinh(4 * cumulant));
    out.addScore(cumulant * std::sqrt(views.evidence()) / 2);
    out.add(std::asinh(4 * cumulant / (signalShare * signalShare)));

    // Echoes spread the cumulant over neighbouring lags.
    std::vector<float> weights(power.size());
    std::ranges::transform(power, weights.begin(), [&](float value) { return value / bursts - 2; });
    Samples& weighted = conjugates;
    applyWeights(samples, weights.data(), weighted.data());
    constexpr Index reach = 12;
    for (const Interval lags : {Interval{2, 6}, {6, reach + 1}}) {
        double energy = 0;
        const SampleSpan middle = SampleSpan(weighted).subspan(reach, views.length - 2 * reach);
        for (Index lag = lags.begin; lag < lags.end; lag += 2) {
            energy += std::norm(correlate(middle, &samples[reach - lag])) +
                      std::norm(correlate(middle, &samples[reach + lag]));
        }
        out.addLog(energy / views.length / views.length, 1e-4);
        out.addLog(energy / views.length, 1);
    }

    // Block by block, since training symbols and the data between them differ.
    const Index block = std::max<Index>(64, views.length / 64);
    const std::vector<float> blockPower = groupMeans(power, block);
    const std::vector<float> blockSquares = groupMeans(squares, block);
    std::vector<float> kurtoses;
    for (std::size_t i = 0; i < blockPower.size(); ++i) {
        if (blockPower[i] > 0.3F) {
            kurtoses.push_back(blockSquares[i] / (blockPower[i] * blockPower[i]));
        }
    }
    addQuantiles(std::move(kurtoses), {0.1, 0.5, 0.9}, 0, out);

    // Single symbols leave the power's spectrum low near zero, and a line at their rate.
    const std::vector<float> ratio = excessSpectrum(views, power, bursts);
    const auto binAt = [&](double frequency) { return std::max<Index>(1, std::llround(frequency * 2 * ratio.size())); };
    const double cellsPerBin = static_cast<double>(views.length) / views.levelled.size();
    constexpr std::array edges{0.0, 0.002, 0.008, 0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5};
    for (std::size_t i = 1; i < edges.size(); ++i) {
        const Index first = binAt(edges[i - 1]);
        const std::span band = std::span(ratio).subspan(first, std::max<Index>(1, binAt(edges[i]) - first));
        const double level = mean(band);
        out.addLog(level, 0.02);
        out.addScore((level - 1) * std::sqrt(band.size() * cellsPerBin));
        out.addLog(band[argMax(band)] / (level + 0.02), 2);
    }
    for (const double top : {0.06, 0.2}) { // wide bands, for the weakest signals
        const std::span band = std::span(ratio).subspan(binAt(0.002), binAt(top) - binAt(0.002));
        out.addScore((mean(band) - 1) * std::sqrt(band.size() * cellsPerBin));
        out.add(std::asinh((mean(band) - 1) / (signalShare * signalShare)));
    }
    const std::span rates = std::span(ratio).subspan(binAt(0.06));
    const Index line = argMax(rates);
    out.addLog(rates[line], 4);
    out.addLog(rates[line] / views.evidence(), 1e-4);
    out.add(0.06 + 0.5 * line / ratio.size());
    const std::vector<float> smeared = groupMeans(rates, 4); // packets each have their own timing
    out.addLog(smeared[argMax(smeared)], 1);
    out.addLog(std::ranges::count_if(rates, [&](float value) { return value > std::max(12.0F, rates[line] / 8); }),
               0.5);
}

} // namespace bw::waveform
