// What the default network is told about a snapshot: its spectrum, and matched filters for the spreading codes and
// the cyclic prefix. Nothing depends on its level or phase.
#pragma once

#include "core/occupancy/snapshot.h"

namespace bw::occupancy {

/// Raise it whenever a feature changes its meaning.
inline constexpr int featureVersion = 1;
inline constexpr Index featureCount = 284;

/// Takes `snapshotSamples` usable samples and fills `featureCount` values. Any thread may call it.
void extractFeatures(SampleSpan snapshot, const Context& context, std::span<float> features);

} // namespace bw::occupancy
