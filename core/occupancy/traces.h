// What the snapshots of one chunk say about each channel, in steps of a few snapshots.
#pragma once

#include "core/occupancy/channel_plan.h"

#include <map>

namespace bw::occupancy {

inline constexpr Index snapshotsPerStep = 4;

/// A technology, and a centre in whole megahertz. It may lie beyond the ends of the plan.
using Place = std::pair<Technology, Index>;

inline Place placeOf(const RadioChannel& channel) {
    return {channel.technology, std::llround(channel.centerHz / 1e6)};
}

/// No single snapshot may outvote its neighbours by more than this logit.
inline constexpr float firmest = 5;

/// A channel can only be busy while its band holds this many times the noise.
inline constexpr float leastPowerOverNoise = 2.5;

struct Trace {
    std::vector<float> logits;
    std::vector<float> powers; ///< In the channel's band, over the noise.
};

struct Traces {
    Index snapshots = 0;
    double tunedMhz = 0;
    std::map<Place, Trace> narrow;
    /// By centre in megahertz: the share of each step in which the channel is busy.
    std::map<Index, std::vector<float>> wifi;
    Index otherSnapshots = 0;
    Index judged = 0; ///< Snapshots that were not idle, over all sub-bands.

    Index steps() const { return (snapshots + snapshotsPerStep - 1) / snapshotsPerStep; }
    /// The last step may be short.
    Interval snapshotsIn(Index step) const {
        return {step * snapshotsPerStep, std::min((step + 1) * snapshotsPerStep, snapshots)};
    }
};

} // namespace bw::occupancy
