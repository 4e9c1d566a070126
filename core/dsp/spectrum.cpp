#include "core/dsp/spectrum.h"

#include "core/dsp/lanes.h"
#include "core/dsp/vector_ops.h"

#include <map>
#include <utility>

namespace bw {
namespace {

/// Where `accumulate` keeps a bin of so many.
Index placeOf(Index bin, Index count) {
    return bin < count / lanes * lanes ? bin / lanes * lanes + laneOrder[bin % lanes] : bin;
}

/// Adds one transform's bins to a running total and maximum. All three start on a multiple of 32 bytes.
BANDWATCH_VECTORISED void accumulate(SampleSpan bins, float* __restrict total, float* __restrict peak) {
    Index bin = 0;
    for (; bin + lanes <= std::ssize(bins); bin += lanes) {
        const auto* pairs = reinterpret_cast<const Lanes*>(&bins[bin]);
        const Lanes real = __builtin_shufflevector(pairs[0], pairs[1], 0, 2, 8, 10, 4, 6, 12, 14);
        const Lanes imag = __builtin_shufflevector(pairs[0], pairs[1], 1, 3, 9, 11, 5, 7, 13, 15);
        const Lanes power = real * real + imag * imag;
        auto* peaks = reinterpret_cast<Lanes*>(peak + bin);
        *reinterpret_cast<Lanes*>(total + bin) += power;
        *peaks = *peaks > power ? *peaks : power;
    }
    for (; bin < std::ssize(bins); ++bin) {
        total[bin] += std::norm(bins[bin]);
        peak[bin] = std::max(peak[bin], std::norm(bins[bin]));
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
    : settings_(settings), fft_(settings.window.weights(settings.size)), recent_(settings.size), peak_(settings.size),
      sums_(settings.size) {}

void SpectrumAnalyzer::add(SampleSpan samples) {
    const Index size = settings_.size;
    if (const Index length = std::ssize(samples); length > 0 && length < size) {
        std::vector<float> weights = settings_.windowFor(length).weights(length);
        weights.resize(size);
        Samples padded(samples.begin(), samples.end());
        padded.resize(size);
        WindowedFft usual = std::exchange(fft_, WindowedFft(weights));
        add(padded);
        fft_ = std::move(usual);
    }
    for (Index first = 0; first + size <= std::ssize(samples); first += settings_.hop()) {
        if (allUsable(samples.subspan(first, size))) {
            fft_.load(&samples[first]);
            addLoaded();
        } else {
            ++sums_.spoiled;
        }
    }
}

void SpectrumAnalyzer::add(std::span<const PackedShorts> samples) {
    for (Index first = 0; first + settings_.size <= std::ssize(samples); first += settings_.hop()) {
        fft_.load(&samples[first]);
        addLoaded();
    }
}

void SpectrumAnalyzer::addLoaded() {
    for (Index part = 0; part < fft_.parts(); ++part) {
        const SampleSpan bins = fft_.transform(part);
        accumulate(bins, &recent_[part * bins.size()], &peak_[part * bins.size()]);
    }
    if (constexpr Index settleEvery = 128; ++sums_.transforms % settleEvery == 0) {
        settle();
    }
}

void SpectrumAnalyzer::settle() {
    std::ranges::transform(sums_.total, recent_, sums_.total.begin(), std::plus());
    std::ranges::fill(recent_, 0);
}

PowerSpectrum SpectrumAnalyzer::take() {
    settle();
    const Index size = settings_.size;
    const Index parts = fft_.parts();
    PowerSpectrum spectrum(size);
    const Index length = size / parts;
    for (Index part = 0; part < parts; ++part) {
        for (Index i = 0, bin = size / 2 + part; i < length; ++i, bin += parts) {
            const Index from = part * length + placeOf(i, length);
            spectrum.total[bin < size ? bin : bin - size] = std::exchange(sums_.total[from], 0);
            spectrum.peak[bin < size ? bin : bin - size] = std::exchange(peak_[from], 0);
        }
    }
    spectrum.transforms = std::exchange(sums_.transforms, 0);
    spectrum.spoiled = std::exchange(sums_.spoiled, 0);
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
