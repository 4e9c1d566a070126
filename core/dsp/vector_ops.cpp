#include "core/dsp/vector_ops.h"

#include <volk/volk.h>

#include <bit>

namespace bw {
namespace {

/// Above any 32-bit converter's raw count, and low enough that the power of a million-point FFT fits a float.
constexpr float largestUsable = 1e10F;

/// Sums in single precision stay exact enough over this many values.
constexpr std::size_t sumBlock = 2048;

std::span<const float> components(SampleSpan samples) {
    return {reinterpret_cast<const float*>(samples.data()), 2 * samples.size()};
}

/// The sum of a term for each value. This file is compiled so that sums may be taken in any order.
template <typename Term>
[[gnu::always_inline]] inline float laneSum(std::span<const float> values, const Term& term) {
    float total = 0;
    for (const float value : values) {
        total += term(value);
    }
    return total;
}

[[gnu::always_inline]] inline float shortSum(std::span<const float> values) {
    return laneSum(values, std::identity());
}

/// A constant width lets the compiler work across groups.
template <std::size_t Group>
BANDWATCH_VECTORISED void meansOf(const float* __restrict values, std::span<float> means) {
    for (std::size_t i = 0; i < means.size(); ++i) {
        float total = 0;
        for (std::size_t k = 0; k < Group; ++k) {
            total += values[Group * i + k];
        }
        means[i] = total * (1.0F / Group);
    }
}

} // namespace

std::vector<float> powers(SampleSpan samples) {
    std::vector<float> out(samples.size());
    powers(samples, out.data());
    return out;
}

void powers(SampleSpan samples, float* out) {
    volk_32fc_magnitude_squared_32f(out, samples.data(), samples.size());
}

void multiplyConjugate(SampleSpan a, const Complex* b, Complex* out) {
    volk_32fc_x2_multiply_conjugate_32fc(out, a.data(), b, a.size());
}

Complex correlate(SampleSpan a, const Complex* b) {
    Complex total;
    volk_32fc_x2_conjugate_dot_prod_32fc(&total, a.data(), b, a.size());
    return total;
}

void applyWeights(SampleSpan samples, const float* weights, Complex* out) {
    volk_32fc_32f_multiply_32fc(out, samples.data(), weights, samples.size());
}

void log2Of(std::span<const float> values, float* out) {
    volk_32f_log2_32f(out, values.data(), values.size());
}

BANDWATCH_VECTORISED double sum(std::span<const float> values) {
    double total = 0;
    for (std::size_t first = 0; first < values.size(); first += sumBlock) {
        total += shortSum(values.subspan(first, std::min(sumBlock, values.size() - first)));
    }
    return total;
}

double mean(std::span<const float> values) {
    return values.empty() ? 0 : sum(values) / values.size();
}

Complex mean(SampleSpan samples) {
    Complex total;
    volk_32fc_accumulator_s32fc(&total, samples.data(), samples.size());
    return total / static_cast<float>(std::max<std::size_t>(samples.size(), 1));
}

double meanPower(SampleSpan samples) {
    double total = 0;
    for (std::size_t first = 0; first < samples.size(); first += sumBlock) {
        const SampleSpan block = samples.subspan(first, std::min(sumBlock, samples.size() - first));
        total += correlate(block, block.data()).real();
    }
    return samples.empty() ? 0 : total / samples.size();
}

double kurtosis(SampleSpan samples) {
    const double power = meanPower(samples);
    double total = 0;
    for (const Complex sample : samples) {
        total += std::pow(std::norm(sample) / power, 2);
    }
    return total / samples.size();
}

BANDWATCH_VECTORISED Index argMax(std::span<const float> values) {
    // The best block first, and then the place in it: several times faster than tracking an index throughout.
    constexpr std::size_t block = 128;
    std::span<const float> best;
    float bestTop = 0;
    for (std::size_t first = 0; first < values.size(); first += block) {
        const std::size_t count = std::min(block, values.size() - first);
        const float* part = &values[first];
        float top = part[0];
#pragma omp simd reduction(max : top)
        for (std::size_t i = 0; i < count; ++i) {
            top = top > part[i] ? top : part[i];
        }
        if (best.empty() || top > bestTop) {
            best = {part, count};
            bestTop = top;
        }
    }
    return best.empty() ? 0 : std::to_address(std::ranges::max_element(best)) - values.data();
}

float quantile(std::vector<float> values, double share) {
    const auto nth = values.begin() + std::llround(share * (values.size() - 1));
    std::ranges::nth_element(values, nth);
    return *nth;
}

BANDWATCH_VECTORISED std::vector<float> groupMeans(std::span<const float> values, Index group) {
    std::vector<float> means(values.size() / group);
    if (group == 4 || group == 8) {
        (group == 4 ? meansOf<4> : meansOf<8>)(values.data(), means);
        return means;
    }
    const float weight = 1.0F / group;
    for (std::size_t i = 0; i < means.size(); ++i) {
        means[i] = shortSum(values.subspan(i * group, group)) * weight;
    }
    return means;
}

BANDWATCH_VECTORISED std::vector<float> groupPowers(SampleSpan samples, Index group) {
    std::vector<float> means(samples.size() / group);
    const float weight = 1.0F / group;
    for (std::size_t i = 0; i < means.size(); ++i) {
        means[i] =
            laneSum(components(samples.subspan(i * group, group)), [](float value) { return value * value; }) * weight;
    }
    return means;
}

BANDWATCH_VECTORISED std::vector<float> movingMean(std::span<const float> values, Index radius) {
    const Interval all{0, std::ssize(values)};
    std::vector<float> means(values.size());
    // Each window is summed afresh: a running sum would let a strong value's rounding error drown weak ones.
    for (Index i = 0; i < all.end; ++i) {
        const Interval window = all.within({i - radius, i + radius + 1});
        means[i] = shortSum(values.subspan(window.begin, window.length())) / window.length();
    }
    return means;
}

void scale(std::span<Complex> samples, Complex factor) {
    volk_32fc_s32fc_multiply2_32fc(samples.data(), samples.data(), &factor, samples.size());
}

void setPower(std::span<Complex> samples, double power) {
    if (const double present = meanPower(samples); present > 0) {
        scale(samples, static_cast<float>(std::sqrt(power / present)));
    }
}

void shiftFrequency(std::span<Complex> samples, double cyclesPerSample) {
    // The phase is set afresh for each block, so that rounding errors do not add up.
    constexpr std::size_t block = 256;
    Samples ramp(std::min(block, samples.size()));
    for (std::size_t i = 0; i < ramp.size(); ++i) {
        ramp[i] = phasor(cyclesPerSample * i);
    }
    for (std::size_t first = 0; first < samples.size(); first += block) {
        const std::span part = samples.subspan(first, std::min(block, samples.size() - first));
        volk_32fc_x2_multiply_32fc(part.data(), part.data(), ramp.data(), part.size());
        scale(part, phasor(cyclesPerSample * first));
    }
}

BANDWATCH_VECTORISED void addAt(std::span<Complex> target, Index at, SampleSpan signal, Complex gain) {
    const Interval common = Interval{0, std::ssize(target)}.within({at, at + std::ssize(signal)});
    for (Index i = common.begin; i < common.end; ++i) {
        target[i] += gain * signal[i - at];
    }
}

BANDWATCH_VECTORISED bool clips(SampleSpan samples) {
    constexpr int several = 4;
    int atLimit = 0;
    int beyond = 0;
    for (const float value : components(samples)) {
        atLimit += std::abs(value) > 0.985F ? 1 : 0; // the last step of eight bits
        beyond += std::abs(value) > 1.02F ? 1 : 0;
    }
    return atLimit >= several && beyond == 0;
}

BANDWATCH_VECTORISED bool allUsable(SampleSpan samples) {
    // Without its sign, a float's bits are in the order of its size, with Inf and NaN on top.
    std::int32_t largest = 0;
#pragma GCC unroll 4
    for (const float value : components(samples)) {
        largest = std::max(largest, std::bit_cast<std::int32_t>(std::abs(value)));
    }
    return largest <= std::bit_cast<std::int32_t>(largestUsable);
}

Index zeroUnusable(std::span<Complex> samples) {
    if (allUsable(samples)) {
        return 0;
    }
    Index count = 0;
    for (Complex& sample : samples) {
        if (!allUsable({&sample, 1})) {
            sample = 0;
            ++count;
        }
    }
    return count;
}

} // namespace bw
