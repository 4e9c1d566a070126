#include "core/dsp/windowed_fft.h"

#include "core/dsp/vector_ops.h"

#include <cassert>

namespace bw {
namespace {

constexpr Index radix = 4;
/// Parts are this much further apart than they are long, so that they do not compete for the same cache lines.
constexpr Index stagger = 32;

Complex valueOf(const Complex& sample) {
    return {sample.real(), sample.imag()};
}

Complex valueOf(PackedShorts sample) {
    constexpr float perUnit = 0x1p-31F; // with each half moved to the top
    return {static_cast<float>(sample << 16) * perUnit, static_cast<float>(sample & ~0xFFFF) * perUnit};
}

template <typename Sample>
BANDWATCH_VECTORISED void weigh(const Sample* __restrict in, std::span<const float> weights, Complex* __restrict out) {
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const Complex value = valueOf(in[i]) * weights[i];
        out[i].real(value.real());
        out[i].imag(value.imag());
    }
}

template <typename Sample>
BANDWATCH_VECTORISED void weighAndSplit(const Sample* __restrict in, const float* __restrict weights,
                                        const float* __restrict turns, Index length, Complex* __restrict out) {
#ifndef __clang__
#pragma GCC ivdep
#endif
    for (Index i = 0; i < length; ++i) {
        const auto weighted = [&](Index quarter) {
            return valueOf(in[quarter * length + i]) * weights[quarter * length + i];
        };
        const auto put = [&](Index part, Complex value) {
            value = part == 0 ? value
                              : value * Complex(turns[(2 * part - 2) * (length + stagger) + i],
                                                turns[(2 * part - 1) * (length + stagger) + i]);
            out[part * (length + stagger) + i].real(value.real());
            out[part * (length + stagger) + i].imag(value.imag());
        };
        const Complex evenSum = weighted(0) + weighted(2);
        const Complex evenDifference = weighted(0) - weighted(2);
        const Complex oddSum = weighted(1) + weighted(3);
        const Complex oddDifference = weighted(1) - weighted(3);
        const Complex turned(oddDifference.imag(), -oddDifference.real());
        put(0, evenSum + oddSum);
        put(1, evenDifference + turned);
        put(2, evenSum - oddSum);
        put(3, evenDifference - turned);
    }
}

} // namespace

WindowedFft::WindowedFft(const std::vector<float>& weights)
    : parts_(weights.size() >= 4096 && weights.size() % (8 * radix) == 0 ? radix : 1), fft_(weights.size() / parts_),
      weights_(weights.begin(), weights.end()), turns_(2 * (parts_ - 1) * (weights.size() / parts_ + stagger)),
      loaded_(weights.size() + parts_ * stagger), bins_(weights.size() / parts_) {
    const Index length = std::ssize(bins_);
    for (Index part = 1; part < parts_; ++part) {
        for (Index i = 0; i < length; ++i) {
            const std::complex<double> turn = std::polar(1.0, -twoPi * part * i / weights.size());
            turns_[(2 * part - 2) * (length + stagger) + i] = turn.real();
            turns_[(2 * part - 1) * (length + stagger) + i] = turn.imag();
        }
    }
}

template <typename Sample>
void WindowedFft::load(const Sample* samples) {
    parts_ == 1 ? weigh(samples, weights_, loaded_.data())
                : weighAndSplit(samples, weights_.data(), turns_.data(), std::ssize(bins_), loaded_.data());
}

template void WindowedFft::load(const Complex*);
template void WindowedFft::load(const PackedShorts*);

void WindowedFft::powersOf(const Complex* samples, float* out) {
    assert(parts_ == 1);
    load(samples);
    const SampleSpan bins = transform(0);
    const std::size_t negative = bins.size() / 2;
    powers(bins.last(negative), out);
    powers(bins.first(bins.size() - negative), out + negative);
}

SampleSpan WindowedFft::transform(Index which) {
    fft_(&loaded_[which * (bins_.size() + stagger)], bins_.data());
    return bins_;
}

} // namespace bw
