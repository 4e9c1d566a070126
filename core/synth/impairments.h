// What the air and the radios at both ends do to a signal.
#pragma once

#include "core/base/random.h"

namespace bw::synth {

/// Two to four paths within `spread` samples, Rayleigh or Rician. The power stays as it was.
void addMultipath(Random& random, Samples& samples, double spread);
/// Makes I `gainDb` stronger than Q, and leans Q towards I by `skew` radians.
void unbalanceIq(std::span<Complex> samples, double gainDb, double skew = 0);
/// Moves the carrier by `drift` cycles per sample from start to end, and lets its phase wander by `wander` radians.
void disturbCarrier(Random& random, std::span<Complex> samples, double drift, double wander);
/// Slow fading: the level swings by `depth` of itself, `cycles` times.
void fade(Random& random, std::span<Complex> samples, double depth, double cycles);
/// What real noise of that power has besides hiss: spurs and their combs, clicks, and a level that wanders.
void addClutter(Random& random, std::span<Complex> samples, double noisePower);
/// A power amplifier that saturates at `limit` times the RMS amplitude.
void compress(std::span<Complex> samples, double limit);
/// A converter that clips at `fullScale` and has so many bits.
void quantize(std::span<Complex> samples, double fullScale, int bits);

/// A receiver's gain across its span.
struct Passband {
    double tiltDb = 0;  ///< From the lower edge to the upper.
    double droopDb = 0; ///< From the centre to either edge.
    double width = 1;   ///< Beyond this share of the span the gain falls away,
    double edge = 0.05; ///< over this share,
    double stopDb = 40; ///< by this much.
};
void filter(Samples& samples, const Passband& passband);

/// Leaves bursts of about that length, each at its own phase and level, as a transmitter in time slots sends them. They
/// may all open alike, or with the bare carrier.
void cutIntoBursts(Random& random, Samples& samples, double burstLength);

} // namespace bw::synth
