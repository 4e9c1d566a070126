#include "core/dsp/spectrum.h"

#include "core/dsp/vector_ops.h"

#include <bit>
#include <map>
#include <utility>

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

std::vector<float> pairedWeights(const Window& window, Index length) {
    std::vector<float> pairs;
    pairs.reserve(2 * length);
    for (const float weight : window.weights(length)) {
        pairs.insert(pairs.end(), 2, weight);
    }
    return pairs;
}

/// Applies a window, and tells in the same pass what `allUsable` would.
BANDWATCH_VECTORISED bool weigh(const Complex* samples, std::span<const float> pairs, Complex* out) {
    const auto* __restrict in = reinterpret_cast<const float*>(samples);
    auto* __restrict weighted = reinterpret_cast<float*>(out);
    // Without its sign, a float's bits are in the order of its size, with Inf and NaN on top.
    std::int32_t largest = 0;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        weighted[i] = in[i] * pairs[i];
        largest = std::max(largest, std::bit_cast<std::int32_t>(std::abs(in[i])));
    }
    return largest <= std::bit_cast<std::int32_t>(largestUsable);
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
    : settings_(settings), fft_(settings.size, Direction::Forward),
      weights_(pairedWeights(settings.window, settings.size)), windowed_(settings.size), bins_(settings.size),
      recent_(settings.size), peak_(settings.size), sums_(settings.size) {}

void SpectrumAnalyzer::transform(const Complex* samples, float* power) {
    weigh(samples, weights_, windowed_.data());
    fft_(windowed_.data(), bins_.data());
    const Index negative = settings_.size / 2;
    powers(SampleSpan(bins_).last(negative), power);
    powers(SampleSpan(bins_).first(settings_.size - negative), power + negative);
}

void SpectrumAnalyzer::add(SampleSpan samples) {
    constexpr Index settleEvery = 64;
    const Index length = std::min(settings_.size, std::ssize(samples));
    std::vector<float> shortWeights;
    if (length < settings_.size) {
        shortWeights = pairedWeights(settings_.windowFor(length), length);
        std::ranges::fill(windowed_, Complex());
    }
    for (Index first = 0; length > 0 && first + length <= std::ssize(samples); first += settings_.hop()) {
        if (!weigh(&samples[first], length < settings_.size ? shortWeights : weights_, windowed_.data())) {
            ++sums_.spoiled;
            continue;
        }
        fft_(windowed_.data(), bins_.data());
        accumulate(bins_, recent_.data(), peak_.data());
        if (++sums_.transforms % settleEvery == 0) {
            settle();
        }
    }
}

void SpectrumAnalyzer::settle() {
    std::ranges::transform(sums_.total, recent_, sums_.total.begin(), std::plus());
    std::ranges::fill(recent_, 0);
}

PowerSpectrum SpectrumAnalyzer::take() {
    settle();
    const Index firstNegative = settings_.size - settings_.size / 2;
    PowerSpectrum spectrum(settings_.size);
    std::ranges::rotate_copy(sums_.total, sums_.total.begin() + firstNegative, spectrum.total.begin());
    std::ranges::rotate_copy(peak_, peak_.begin() + firstNegative, spectrum.peak.begin());
    spectrum.transforms = std::exchange(sums_.transforms, 0);
    spectrum.spoiled = std::exchange(sums_.spoiled, 0);
    std::ranges::fill(sums_.total, 0);
    std::ranges::fill(peak_, 0);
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
