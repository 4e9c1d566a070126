#include "core/synth/modulate.h"

#include "core/dsp/fft.h"
#include "core/dsp/resampler.h"
#include "core/dsp/vector_ops.h"

namespace bw::synth {
namespace {

/// Timing is rounded to this many steps a symbol, which keeps the error below -45 dB.
constexpr Index pulsePhases = 128;
/// Added to times so that they miss the removable singularities of the pulse formulas.
constexpr double nudge = 1e-6;

Index spanFor(double rollOff) {
    return rollOff < 0.2 ? 24 : 12;
}

BANDWATCH_VECTORISED void filterSymbols(SampleSpan padded, const std::vector<float>& taps, Index span, double first,
                                        double step, std::span<Complex> out) {
    for (std::size_t i = 0; i < out.size(); ++i) {
        const auto position = static_cast<Index>((first + step * i) * pulsePhases);
        const Complex* symbols = &padded[position / pulsePhases];
        const float* row = &taps[position % pulsePhases * span];
        float real = 0;
        float imag = 0;
#pragma omp simd reduction(+ : real, imag) simdlen(4)
        for (Index k = 0; k < span; ++k) {
            real += symbols[k].real() * row[k];
            imag += symbols[k].imag() * row[k];
        }
        out[i] = {real, imag};
    }
}

} // namespace

Pulse rootRaisedCosine(double rollOff) {
    return {[rollOff](double t) {
                t += nudge;
                const double edge = 4 * rollOff * t;
                return (std::sin(pi * t * (1 - rollOff)) + edge * std::cos(pi * t * (1 + rollOff))) /
                       (pi * t * (1 - edge * edge));
            },
            spanFor(rollOff)};
}

Pulse raisedCosine(double rollOff) {
    return {[rollOff](double t) {
                t += nudge;
                const double edge = 2 * rollOff * t;
                return std::sin(pi * t) / (pi * t) * std::cos(pi * rollOff * t) / (1 - edge * edge);
            },
            spanFor(rollOff)};
}

Pulse gaussianPulse(double bandwidthTimeProduct) {
    const double slope = pi * bandwidthTimeProduct * std::sqrt(2 / std::numbers::ln2);
    return {[slope](double t) { return (std::erf(slope * (t + 0.5)) - std::erf(slope * (t - 0.5))) / 2; }, 4};
}

Pulse halfSine() {
    return {[](double t) { return std::abs(t) < 0.5 ? std::cos(pi * t) : 0; }, 4};
}

Index symbolsFor(Index length, double symbolRate) {
    return static_cast<Index>(length * symbolRate) + 2;
}

Samples shapePulses(SampleSpan symbols, const Pulse& pulse, double symbolRate, Index length, double timing) {
    const Index before = pulse.span / 2 - 1; // symbols under the pulse that precede the present one
    std::vector<float> taps(pulsePhases * pulse.span);
    for (Index phase = 0; phase < pulsePhases; ++phase) {
        for (Index k = 0; k < pulse.span; ++k) {
            taps[phase * pulse.span + k] = pulse.shape((phase + 0.5) / pulsePhases + before - k);
        }
    }
    const auto lead = static_cast<Index>(std::ceil(std::abs(timing)));
    Samples padded(symbolsFor(length, symbolRate) + 2 * lead + pulse.span);
    addAt(padded, before + lead, symbols);
    Samples out(length);
    filterSymbols(padded, taps, pulse.span, lead - timing, symbolRate, out);
    return out;
}

Samples modulateFrequency(SampleSpan message, double deviation) {
    Samples out(message.size());
    double turns = 0;
    for (std::size_t i = 0; i < out.size(); ++i) {
        out[i] = phasor(turns);
        turns += deviation * message[i].real();
    }
    return out;
}

Samples keyFrequency(SampleSpan levels, const Pulse& pulse, double symbolRate, double index, Index length) {
    return modulateFrequency(shapePulses(levels, pulse, symbolRate, length, 0.5), index * symbolRate / 2);
}

void addTone(Random& random, std::span<Complex> target, double frequency, double amplitude) {
    Samples tone(target.size(), random.phase() * static_cast<float>(amplitude));
    shiftFrequency(tone, frequency);
    addAt(target, 0, tone);
}

Samples bandNoise(Random& random, Index length, const Band& band) {
    Samples bins(fastFftSize(length));
    const Index size = std::ssize(bins);
    const Band inSpan = band.within(wholeSpan);
    const auto first = static_cast<Index>(std::floor(inSpan.low * size));
    for (Index bin = first; bin == first || bin < inSpan.high * size; ++bin) {
        bins[(bin + size) % size] = random.gaussian();
    }
    Samples noise = fft(bins, Direction::Inverse);
    noise.resize(length);
    setPower(noise);
    return noise;
}

Samples stretch(SampleSpan samples, double ratio, Index length, double tolerance) {
    Samples out = Resampler(ratio, tolerance)(samples);
    out.resize(length);
    return out;
}

} // namespace bw::synth
