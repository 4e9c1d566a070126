// Signals with LTE's numerology and resource grid. Generators for the family table.
#pragma once

#include "core/base/random.h"

namespace bw::synth {

/// One to a hundred resource blocks at any load, down to reference signals alone, sometimes over a second cell.
Samples lteDownlink(Random& random, Index length, double width);
/// Shared-channel or sidelink subframes with their reference symbols, or a random-access preamble.
Samples lteUplink(Random& random, Index length, double width);

} // namespace bw::synth
