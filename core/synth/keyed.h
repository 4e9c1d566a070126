// Signals that key a carrier's frequency or switch it on and off. Generators for the family table.
#pragma once

#include "core/base/random.h"

namespace bw::synth {

/// Two to sixteen tones, plain or smoothed, at any index.
Samples frequencyShiftKeying(Random& random, Index length, double width);
/// MSK, GMSK and the half-sine O-QPSK of 802.15.4, which is MSK too.
Samples minimumShiftKeying(Random& random, Index length, double width);
/// Bluetooth LE packets on one channel, or hopping across the width.
Samples bluetoothLe(Random& random, Index length, double width);
/// On-off and amplitude keying with plain, Manchester or pulse-width coding.
Samples onOffKeying(Random& random, Index length, double width);
/// Plain pulses at regular or random times, pulse-position messages, and bursts of noise.
Samples pulseTrain(Random& random, Index length, double width);
/// A radar's pulses, each keyed in phase by the same short code.
Samples codedPulses(Random& random, Index length, double width);
/// A carrier that steps or hops from one frequency to the next.
Samples hoppingTone(Random& random, Index length, double width);

} // namespace bw::synth
