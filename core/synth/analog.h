// Analogue signals, carriers and noise. Generators for the family table.
#pragma once

#include "core/base/random.h"

namespace bw::synth {

/// Both sidebands with or without the carrier, or one sideband.
Samples amplitudeModulation(Random& random, Index length, double width);
/// Speech on one sideband, with no carrier.
Samples voiceSideband(Random& random, Index length, double width);
/// Narrowband to wideband, with `width` by Carson's rule on the usual deviation. Peaks go up to twice as far.
Samples frequencyModulation(Random& random, Index length, double width);
/// One steady carrier, or up to forty.
Samples tones(Random& random, Index length, double width);
/// Gaussian noise in one band, such as a jammer sends or a receiver's filter leaves.
Samples noiseBand(Random& random, Index length, double width);

} // namespace bw::synth
