// Merges what several sub-bands say about each channel, and decides which Wi-Fi channel each packet is on.
#pragma once

#include "core/occupancy/traces.h"

namespace bw::occupancy {

class Ballots {
public:
    struct Vote {
        Index snapshot;
        float logit;
        float powerOverNoise; ///< In the channel's band.
    };

    explicit Ballots(Index snapshots) : other_(snapshots, -firmest) {}

    Index snapshots() const { return std::ssize(other_); }
    /// What one sub-band says about one channel. It says that the channel is free in snapshots without a vote.
    void add(Technology technology, double centerHz, float weight, std::span<const Vote> votes);
    /// Once for each snapshot that a sub-band judges.
    void addOther(Index snapshot, float logit) {
        other_[snapshot] = std::max(other_[snapshot], logit);
        ++judged_;
    }

    Traces traces(double tunedHz) const;

private:
    /// Weighted sums over the sub-bands, snapshot by snapshot.
    struct Totals {
        std::vector<float> logits;
        std::vector<float> powers;
        float weight = 0;

        std::vector<float> settled() const;
    };

    std::vector<float> decideWifi(Index megahertz, const std::map<Index, std::vector<float>>& settled) const;

    std::map<Place, Totals> places_;
    std::vector<float> other_;
    Index judged_ = 0;
};

} // namespace bw::occupancy
