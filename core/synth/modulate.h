// From symbols and messages to samples, on one carrier.
#pragma once

#include "core/base/random.h"

#include <functional>

namespace bw::synth {

/// A pulse's value at a time in symbols from its centre, and how many symbols it lasts.
struct Pulse {
    std::function<double(double)> shape;
    Index span;
};

Pulse rootRaisedCosine(double rollOff);
Pulse raisedCosine(double rollOff);
/// A rectangle of one symbol behind a Gaussian filter. A large product leaves it nearly square.
Pulse gaussianPulse(double bandwidthTimeProduct);
Pulse halfSine();

/// How many symbols `shapePulses` needs for so many samples.
Index symbolsFor(Index length, double symbolRate);

/// Symbol k peaks at sample (k + timing) / symbolRate. The rate is in symbols per sample and need not divide 1.
Samples shapePulses(SampleSpan symbols, const Pulse& pulse, double symbolRate, Index length, double timing = 0);

/// A carrier whose frequency is the real part of `message` times `deviation`, in cycles per sample.
Samples modulateFrequency(SampleSpan message, double deviation);

/// Continuous-phase keying of levels from -1 to 1. A symbol at level 1 turns the phase by `index` half turns.
Samples keyFrequency(SampleSpan levels, const Pulse& pulse, double symbolRate, double index, Index length);

/// Adds a steady carrier at any phase.
void addTone(Random& random, std::span<Complex> target, double frequency, double amplitude);

/// Gaussian noise of unit power that is flat across `band`.
Samples bandNoise(Random& random, Index length, const Band& band);

/// Resamples by `ratio`, and cuts or pads to `length`.
Samples stretch(SampleSpan samples, double ratio, Index length, double tolerance = 0.01);

} // namespace bw::synth
