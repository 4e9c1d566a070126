// What the band network is told about a narrow channel at each step: the course of its logits and power before and
// after, those of the channels that could hide or mimic it, and how it has behaved lately.
#pragma once

#include "core/learn/matrix.h"
#include "core/occupancy/traces.h"

namespace bw::occupancy {

inline constexpr Index courseWidth = 86;

/// How a narrow channel has behaved while no Wi-Fi packet lay over it. All are fading sums over steps.
struct Habit {
    float visible = 0;
    float busy = 0;
    float levels = 0;  ///< The logarithm of its power while busy,
    float squares = 0; ///< and the square of that.
};

class Habits {
public:
    /// Takes chunks in order of time.
    void add(const Traces& traces);
    Habit of(const Place& place) const;

private:
    std::map<Place, Habit> habits_;
};

struct Course {
    std::vector<Index> steps; ///< Those in which the channel could be busy.
    learn::Matrix inputs;     ///< A row of `courseWidth` values for each.
};

/// From this share of a step, the band network is sure of a packet.
inline constexpr float sureShare = 0.9F;

/// `place` is one of the narrow ones of `traces`, and `habits` has taken them in.
Course courseOf(const Traces& traces, const Habits& habits, const Place& place);

/// A long run of equal bits is a plain tone, which the networks do not take for Bluetooth. Raises the shares between
/// two sure steps of a packet whose level holds all the way.
void bridgeRuns(const Traces& traces, const Place& place, std::span<const Index> steps, std::span<float> shares);

} // namespace bw::occupancy
