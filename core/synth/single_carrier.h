// Linear modulation of one carrier. Generators for the family table.
#pragma once

#include "core/synth/symbols.h"

namespace bw::synth {

/// Random symbols under a root-raised cosine.
Samples paperSingleCarrier(Random& random, Index length, double width, Modulations modulations);
/// Other pulses, staggered and rotated constellations, rings, vestigial sidebands, sync words, and payloads that
/// repeat.
Samples variedSingleCarrier(Random& random, Index length, double width);
/// Direct-sequence spreading by one code, or the sum of many as in a CDMA downlink.
Samples spreadSpectrum(Random& random, Index length, double width);

} // namespace bw::synth
