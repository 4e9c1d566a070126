#include "core/dsp/spectrum.h"

#include "core/dsp/vector_ops.h"

#include <map>

namespace bw {
namespace {

/// Adds one transform's bins to a running total and maximum.
BANDWATCH_VECTORISED void accumulate(SampleSpan bins, float* __restrict total, float* __restrict peak) {
    for (std::size_t i = 0; i < bins.size(); ++i) {
        const float power = bins[i].real() * bins[i].real() + bins[i].imag() * bins[i].imag();
        total[i] += power;
        peak[i] = std::max(peak[i], power);
    }
}

} // namespace

double SpectrumSettings::frequency(Index bin) const {
    const Index zeroBin = size / 2;
    return static_cast<double>(bin - zeroBin) / size;
}

void PowerSpectrum::add(const PowerSpectrum& other) {
    for (std::size_t i = 0; i < total.size(); ++i) {
        total[i] += other.total[i];
        peak[i] = std::max(peak[i], other.peak[i]);
    }
    transforms += other.transforms;
    spoiled += other.spoiled;
}

std::vector<float> PowerSpectrum::mean() const {
    std::vector<float> means(total.size());
    const double weight = 1.0 / std::max<Index>(transforms, 1);
    std::ranges::transform(total, means.begin(), [weight](double value) { return value * weight; });
    return means;
}

SpectrumAnalyzer::SpectrumAnalyzer(const SpectrumSettings& settings)
    : settings_(settings), fft_(settings.size, Direction::Forward), weights_(settings.window.weights(settings.size)),
      windowed_(settings.size), bins_(settings.size) {}

void SpectrumAnalyzer::transform(const Complex* samples, float* power) {
    applyWeights({samples, weights_.size()}, weights_.data(), windowed_.data());
    fft_(windowed_.data(), bins_.data());
    const Index negative = settings_.size / 2;
    powers(SampleSpan(bins_).last(negative), power);
    powers(SampleSpan(bins_).first(settings_.size - negative), power + negative);
}

PowerSpectrum SpectrumAnalyzer::analyze(SampleSpan samples) {
    const Index size = settings_.size;
    const Index length = std::min(size, std::ssize(samples));
    std::vector<float> shortWeights;
    if (length < size) {
        shortWeights = settings_.windowFor(length).weights(length);
        std::ranges::fill(windowed_, Complex());
    }
    const float* weights = length < size ? shortWeights.data() : weights_.data();
    const bool clean = allUsable(samples);

    PowerSpectrum spectrum(size);
    std::vector<float> total(size);
    for (Index first = 0; length > 0 && first + length <= std::ssize(samples); first += settings_.hop()) {
        const SampleSpan frame = samples.subspan(first, length);
        if (!clean && !allUsable(frame)) {
            ++spectrum.spoiled;
            continue;
        }
        applyWeights(frame, weights, windowed_.data());
        fft_(windowed_.data(), bins_.data());
        accumulate(bins_, total.data(), spectrum.peak.data());
        ++spectrum.transforms;
    }
    const Index firstNegative = size - size / 2;
    std::ranges::rotate_copy(total, total.begin() + firstNegative, spectrum.total.begin());
    std::ranges::rotate(spectrum.peak, spectrum.peak.begin() + firstNegative);
    return spectrum;
}

std::vector<float> powerDensity(SampleSpan samples, Index bins) {
    thread_local std::map<Index, SpectrumAnalyzer> analyzers;
    SpectrumAnalyzer& analyzer = analyzers.try_emplace(bins, SpectrumSettings{.size = bins}).first->second;
    std::vector<float> density = analyzer.analyze(samples).mean();
    const float perBandwidth = 1 / analyzer.settings().resolution(std::min(bins, std::ssize(samples)));
    for (float& value : density) {
        value *= perBandwidth;
    }
    return density;
}

} // namespace bw
