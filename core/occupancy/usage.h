// How long each channel was watched and how long it was busy, and what follows from that.
#pragma once

#include "core/occupancy/channel_plan.h"

#include <deque>
#include <string>

namespace bw::occupancy {

enum class Coverage : std::uint8_t { None, Partial, Full };

inline std::string_view nameOf(Coverage coverage) {
    return std::array{"none", "partial", "full"}[static_cast<std::size_t>(coverage)];
}

struct Tally {
    double observedS = 0;
    double busyS = 0;
    Coverage coverage = Coverage::None; ///< The best that any observation had.

    bool observed() const { return observedS > 0; }
    double duty() const { return observed() ? busyS / observedS : 0; }
    void add(const Tally& more, double share = 1);
};

struct Usage {
    /// One for each entry of the channel plan.
    std::vector<Tally> channels = std::vector<Tally>(channelPlan().size());
    Tally other; ///< Energy of none of the three technologies, anywhere in the span.

    void add(const Usage& more, double share = 1);
};

/// The usage in each time slot so far. Beyond `slotCount` of them, the oldest is forgotten.
class UsageHistory {
public:
    static constexpr Index slotCount = 40;

    explicit UsageHistory(Index samplesPerSlot = 1) : samplesPerSlot_(std::max<Index>(samplesPerSlot, 1)) {}

    void add(const Interval& time, const Usage& usage);
    /// The oldest first.
    const std::deque<Usage>& slots() const { return slots_; }
    Usage total() const;

private:
    Index samplesPerSlot_;
    Index firstSlot_ = 0;
    std::deque<Usage> slots_{Usage()};
};

/// A channel, by its place in the plan, with a duty that concerns it.
struct Load {
    std::size_t channel;
    double duty;
};

/// The busy channels that overlap the operator's own, busiest first.
std::vector<Load> interferers(const Usage& usage, std::size_t own);

/// The observed channels of a technology, quietest first, each with the share of time in which it or a channel that
/// overlaps it is busy. A channel whose centre was not in view is never recommended.
std::vector<Load> quietest(const Usage& usage, Technology technology);

/// A header and a line for each observed channel.
std::string toCsv(const Usage& usage);

} // namespace bw::occupancy
