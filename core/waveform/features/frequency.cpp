// Features from the momentary frequency, which tell keyed and modulated carriers from wide signals.
#include "core/dsp/fft.h"
#include "core/dsp/vector_ops.h"
#include "core/dsp/window.h"
#include "core/waveform/features/views.h"

#include <volk/volk.h>

#include <array>

namespace bw::waveform {
namespace {

constexpr Index mostSamples = 2048;

/// The shares of `weights` that fall in each of `Levels` steps of `values`' size.
template <std::size_t Levels, typename Level>
void addHistogram(std::span<const float> weights, const Level& levelOf, Measurements& out) {
    std::array<float, Levels> totals{};
    for (std::size_t i = 0; i < weights.size(); ++i) {
        totals[std::min(static_cast<std::size_t>(levelOf(i)), Levels - 1)] += weights[i];
    }
    const double all = sum(totals) + leastPower;
    for (const float total : totals) {
        out.add(std::sqrt(total / all));
    }
}

/// How much of each short spectrum lies in its peak, and how much each is like the next.
void measureSparsity(SampleSpan samples, Measurements& out) {
    constexpr Index size = 64;
    constexpr Index mostSpectra = 32;
    static const std::vector<float> window = hann.weights(size);
    const Fft transform(size);
    const Index spectra = std::min(mostSpectra, std::ssize(samples) / size);
    Samples windowed(size);
    Samples bins(size);
    std::vector<float> power(size);
    std::vector<float> before(size);
    double peaks = 0;
    double total = leastPower;
    double squares = leastPower;
    double likeness = 0;
    for (Index i = 0; i < spectra; ++i) {
        applyWeights(samples.subspan(i * size, size), window.data(), windowed.data());
        transform(windowed.data(), bins.data());
        powers(bins, power.data());
        peaks += power[argMax(power)];
        total += sum(power);
        for (Index bin = 0; bin < size; ++bin) {
            squares += power[bin] * power[bin];
            likeness += power[bin] * before[bin];
        }
        std::swap(power, before);
    }
    out.addLog(peaks / total, 0.01);
    out.addLog(likeness / squares, 0.01);
}

} // namespace

void measureFrequency(const Views& views, Measurements& out) {
    const SampleSpan whole = views.unpadded(views.plain);
    const SampleSpan samples = slice(whole, strongestStretch(whole, mostSamples));
    Samples turns(samples.size() - 1);
    multiplyConjugate(samples.subspan(1), samples.data(), turns.data());
    std::vector<float> frequency(turns.size());
    volk_32fc_s32f_atan2_32f(frequency.data(), turns.data(), twoPi, turns.size());
    std::vector<float> weights = powers(turns);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        weights[i] = std::sqrt(weights[i]);
        frequency[i] = weights[i] > 0 ? frequency[i] : 0;
    }

    const float center = std::arg(mean(turns)) / twoPi;
    out.add(std::abs(center));
    addHistogram<12>(weights, [&](std::size_t i) { return std::abs(frequency[i] - center) * 36; }, out);
    for (const std::size_t lag : {2, 8, 40}) {
        const std::span some = std::span(weights).first(weights.size() - lag);
        addHistogram<6>(
            some, [&](std::size_t i) { return std::sqrt(std::abs(frequency[i + lag] - frequency[i])) * 10; }, out);
    }
    measureSparsity(samples, out);
}

} // namespace bw::waveform
