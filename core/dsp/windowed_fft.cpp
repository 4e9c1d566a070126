#include "core/dsp/windowed_fft.h"

#include "core/dsp/lanes.h"
#include "core/dsp/vector_ops.h"

#include <cassert>
#include <cstring>

namespace bw {
namespace {

constexpr Index radix = 8;
/// Parts are this much further apart than they are long, so that they do not compete for the same cache lines.
constexpr Index stagger = 32;
constexpr float perShort = 0x1p-31F; // with a half moved to the top

/// Eight neighbouring samples, in `laneOrder`.
struct Eight {
    Lanes real;
    Lanes imag;

    Eight operator+(const Eight& other) const { return {real + other.real, imag + other.imag}; }
    Eight operator-(const Eight& other) const { return {real - other.real, imag - other.imag}; }
    Eight operator*(const Eight& other) const {
        return {real * other.real - imag * other.imag, real * other.imag + imag * other.real};
    }
    template <typename Gain>
    Eight times(const Gain& gain) const {
        return {real * gain, imag * gain};
    }
    /// By a quarter of a turn, clockwise.
    Eight turned() const { return {imag, -real}; }
};

Eight eightAt(const Complex* samples) {
    Eight pairs;
    std::memcpy(&pairs.real, samples, sizeof(Lanes));
    std::memcpy(&pairs.imag, samples + lanes / 2, sizeof(Lanes));
    return {__builtin_shufflevector(pairs.real, pairs.imag, 0, 2, 8, 10, 4, 6, 12, 14),
            __builtin_shufflevector(pairs.real, pairs.imag, 1, 3, 9, 11, 5, 7, 13, 15)};
}

Eight eightAt(const PackedShorts* samples) {
    using Packed [[gnu::vector_size(sizeof(Lanes))]] = PackedShorts;
    Packed packed;
    std::memcpy(&packed, samples, sizeof(packed));
    packed = __builtin_shufflevector(packed, packed, 0, 1, 4, 5, 2, 3, 6, 7);
    return {__builtin_convertvector(packed << 16, Lanes), __builtin_convertvector(packed & ~0xFFFF, Lanes)};
}

Complex valueOf(const Complex& sample) {
    return {sample.real(), sample.imag()};
}

Complex valueOf(PackedShorts sample) {
    return {static_cast<float>(sample << 16) * perShort, static_cast<float>(sample & ~0xFFFF) * perShort};
}

template <typename Sample>
BANDWATCH_VECTORISED void weigh(const Sample* __restrict in, std::span<const float> weights, Complex* __restrict out) {
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const Complex value = valueOf(in[i]) * weights[i];
        out[i].real(value.real());
        out[i].imag(value.imag());
    }
}

std::array<Eight, 4> transformFour(const Eight& a, const Eight& b, const Eight& c, const Eight& d) {
    return {(a + c) + (b + d), (a - c) + (b - d).turned(), (a + c) - (b + d), (a - c) - (b - d).turned()};
}

template <typename Sample>
[[gnu::flatten]] BANDWATCH_VECTORISED void weighAndSplit(const Sample* in, const Lanes* factors, Index length,
                                                         Complex* out) {
    constexpr float halfRoot = std::numbers::sqrt2_v<float> / 2;
    constexpr float unit = std::is_same_v<Sample, PackedShorts> ? perShort : 1;
    for (Index i = 0; i < length; i += lanes, factors += 3 * radix - 2) {
        const auto weighted = [&](Index part) { return eightAt(in + part * length + i).times(factors[part] * unit); };
        const auto put = [&](Index part, const Eight& value) {
            const Eight turned =
                part == 0 ? value : value * Eight{factors[radix + 2 * part - 2], factors[radix + 2 * part - 1]};
            auto* pairs = reinterpret_cast<Lanes*>(out + part * (length + stagger) + i);
            pairs[0] = __builtin_shufflevector(turned.real, turned.imag, 0, 8, 1, 9, 4, 12, 5, 13);
            pairs[1] = __builtin_shufflevector(turned.real, turned.imag, 2, 10, 3, 11, 6, 14, 7, 15);
        };
        const auto even = transformFour(weighted(0), weighted(2), weighted(4), weighted(6));
        const auto odd = transformFour(weighted(1), weighted(3), weighted(5), weighted(7));
        const auto combine = [&](Index part, const Eight& turnedOdd) {
            put(part, even[part] + turnedOdd);
            put(part + 4, even[part] - turnedOdd);
        };
        combine(0, odd[0]);
        combine(1, (odd[1].turned() + odd[1]).times(halfRoot));
        combine(2, odd[2].turned());
        combine(3, (odd[3].turned() - odd[3]).times(halfRoot));
    }
}

/// For each eight columns: every part's weights, and then the cosines and sines of every part but the first.
AlignedVector<float> factorsFor(const std::vector<float>& weights) {
    const Index length = std::ssize(weights) / radix;
    AlignedVector<float> factors((3 * radix - 2) * length);
    for (Index column = 0; column < length; ++column) {
        float* own = &factors[column / lanes * lanes * (3 * radix - 2) + laneOrder[column % lanes]];
        const std::complex<double> step = std::polar(1.0, -twoPi * column / weights.size());
        std::complex<double> turn = step;
        own[0] = weights[column];
        for (Index part = 1; part < radix; ++part, turn *= step) {
            own[part * lanes] = weights[part * length + column];
            own[(radix + 2 * part - 2) * lanes] = turn.real();
            own[(radix + 2 * part - 1) * lanes] = turn.imag();
        }
    }
    return factors;
}

} // namespace

WindowedFft::WindowedFft(const std::vector<float>& weights)
    : parts_(weights.size() >= 4096 && weights.size() % (lanes * radix) == 0 ? radix : 1),
      fft_(weights.size() / parts_),
      factors_(parts_ == 1 ? AlignedVector<float>(weights.begin(), weights.end()) : factorsFor(weights)),
      loaded_(weights.size() + parts_ * stagger), bins_(weights.size() / parts_) {}

template <typename Sample>
void WindowedFft::load(const Sample* samples) {
    parts_ == 1
        ? weigh(samples, factors_, loaded_.data())
        : weighAndSplit(samples, reinterpret_cast<const Lanes*>(factors_.data()), std::ssize(bins_), loaded_.data());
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
