// Arithmetic on whole spans, with the vector instructions chosen at run time.
#pragma once

#include "core/base/samples.h"

/// Compiles a function's loops for AVX2 as well as for the baseline; the loader picks. For loops that VOLK lacks.
/// Clang cannot do this for templates, and builds the baseline alone.
#if defined(__x86_64__) && !defined(__clang__)
#define BANDWATCH_VECTORISED __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define BANDWATCH_VECTORISED
#endif

namespace bw {

/// |x|^2 of each sample.
std::vector<float> powers(SampleSpan samples);
void powers(SampleSpan samples, float* out);

/// a[i] * conj(b[i]), over the length of `a`.
void multiplyConjugate(SampleSpan a, const Complex* b, Complex* out);
/// The sum of a[i] * conj(b[i]), over the length of `a`.
Complex correlate(SampleSpan a, const Complex* b);
/// Each sample times its weight.
void applyWeights(SampleSpan samples, const float* weights, Complex* out);
void log2Of(std::span<const float> values, float* out);

double sum(std::span<const float> values);
double mean(std::span<const float> values);
Complex mean(SampleSpan samples);
double meanPower(SampleSpan samples);
/// 1 for a steady envelope, and 2 for Gaussian noise.
double kurtosis(SampleSpan samples);
Index argMax(std::span<const float> values);
/// The value that this share of `values` lies below.
float quantile(std::vector<float> values, double share);
/// The means of consecutive groups of `group` values. A last, incomplete group is left out.
std::vector<float> groupMeans(std::span<const float> values, Index group);
/// The same for the samples' powers.
std::vector<float> groupPowers(SampleSpan samples, Index group);
/// The mean of the values within `radius` of each; near the ends, of those that exist.
std::vector<float> movingMean(std::span<const float> values, Index radius);

void scale(std::span<Complex> samples, Complex factor);
/// Scales to a mean power. Silence stays silent.
void setPower(std::span<Complex> samples, double power = 1);
void shiftFrequency(std::span<Complex> samples, double cyclesPerSample);
/// Adds as much of `signal` as falls inside `target` when it starts at `at`, which may be negative.
void addAt(std::span<Complex> target, Index at, SampleSpan signal, Complex gain = 1);

/// Whether several components lie at a converter's full scale of 1, and none beyond it.
bool clips(SampleSpan samples);
/// False for NaN, Inf, and values so large that their powers would overflow.
bool allUsable(SampleSpan samples);
/// Sets the samples that `allUsable` objects to to zero, and returns how many there were.
Index zeroUnusable(std::span<Complex> samples);

/// Swaps I and Q.
inline void swapParts(std::span<Complex> samples) {
    for (Complex& sample : samples) {
        sample = {sample.imag(), sample.real()};
    }
}

} // namespace bw
