// Lets neighbouring snapshots and sub-bands vote on when each channel was busy.
#pragma once

#include "core/occupancy/channel_plan.h"

#include <map>
#include <optional>

namespace bw::occupancy {

class Ballots {
public:
    struct Vote {
        Index snapshot;
        float logit;
        float powerOverNoise; ///< In the channel's band.
    };

    explicit Ballots(Index snapshots);

    Index snapshots() const { return std::ssize(other_); }
    /// What one sub-band says about one channel. It says that the channel is free in snapshots without a vote.
    void add(Technology technology, double centerHz, float weight, std::span<const Vote> votes);
    void addOther(Index snapshot, float logit) { other_[snapshot] = std::max(other_[snapshot], logit); }

    /// For each channel of the plan that was voted on.
    std::vector<std::optional<double>> busySnapshots() const;
    Index otherSnapshots() const;

private:
    /// A technology, and a centre in whole megahertz. It may lie beyond the ends of the plan.
    using Place = std::pair<Technology, Index>;
    using Flags = std::vector<bool>;

    /// Weighted sums over the sub-bands, snapshot by snapshot.
    struct Totals {
        std::vector<float> logits;
        std::vector<float> powers;
        float weight = 0;

        std::vector<float> settled(Index reach) const;
    };

    Flags decideWifi(Index megahertz, const std::map<Index, std::vector<float>>& settled) const;
    static Flags decideNarrow(Technology technology, const Totals& totals, const Flags& covered);
    static double countWithHidden(const Flags& busy, const Totals& totals, const Flags& covered);

    std::map<Place, Totals> places_;
    std::vector<float> other_;
};

} // namespace bw::occupancy
