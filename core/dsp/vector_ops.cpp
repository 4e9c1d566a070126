#include "core/dsp/vector_ops.h"

#include <volk/volk.h>

namespace bw {
namespace {

/// Sums in single precision stay exact enough over this many values.
constexpr std::size_t sumBlock = 2048;

std::span<const float> components(SampleSpan samples) {
    return {reinterpret_cast<const float*>(samples.data()), 2 * samples.size()};
}

BANDWATCH_VECTORISED float shortSum(std::span<const float> values) {
    const std::size_t count = values.size();
    float total = 0;
#pragma omp simd reduction(+ : total)
    for (std::size_t i = 0; i < count; ++i) {
        total += values.data()[i];
    }
    return total;
}

BANDWATCH_VECTORISED int countUnusable(std::span<const float> values) {
    int count = 0;
    for (const float value : values) {
        count += std::abs(value) <= largestUsable ? 0 : 1;
    }
    return count;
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

double sum(std::span<const float> values) {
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
    const float weight = 1.0F / group;
    if (group == 4) { // a constant width lets the compiler work across groups
        for (std::size_t i = 0; i < means.size(); ++i) {
            means[i] = (values[4 * i] + values[4 * i + 1] + values[4 * i + 2] + values[4 * i + 3]) * weight;
        }
        return means;
    }
    for (std::size_t i = 0; i < means.size(); ++i) {
        means[i] = shortSum(values.subspan(i * group, group)) * weight;
    }
    return means;
}

std::vector<float> movingMean(std::span<const float> values, Index radius) {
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

bool allUsable(SampleSpan samples) {
    return countUnusable(components(samples)) == 0;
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
