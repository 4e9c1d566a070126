#include "core/occupancy/ballots.h"

#include "core/dsp/vector_ops.h"
#include "core/learn/network.h"

#include <ranges>

namespace bw::occupancy {

void Ballots::add(Technology technology, double centerHz, float weight, std::span<const Vote> votes) {
    Totals& totals = places_[{technology, std::llround(centerHz / 1e6)}];
    totals.logits.resize(snapshots());
    totals.powers.resize(snapshots());
    totals.weight += weight;
    for (float& logit : totals.logits) {
        logit -= weight * firmest;
    }
    for (const Vote& vote : votes) {
        totals.logits[vote.snapshot] += weight * (firmest + std::clamp(vote.logit, -firmest, firmest));
        totals.powers[vote.snapshot] += weight * vote.powerOverNoise;
    }
}

/// Where the band held power, the mean logit of the snapshots nearby; elsewhere the least.
std::vector<float> Ballots::Totals::settled() const {
    constexpr Index reach = 3; // about half the shortest packet
    // A quiet neighbour counts a little against: packets last, and clicks do not.
    constexpr float quietWeight = 0.3F;
    const Interval all{0, std::ssize(logits)};
    const auto powered = [&](Index at) { return powers[at] > leastPowerOverNoise * weight; };
    std::vector<double> totals(all.end + 1);
    std::vector<double> counts(all.end + 1);
    for (Index at = 0; at < all.end; ++at) {
        totals[at + 1] = totals[at] + (powered(at) ? logits[at] / weight : -quietWeight);
        counts[at + 1] = counts[at] + (powered(at) ? 1 : quietWeight);
    }
    std::vector<float> result(all.end, -firmest);
    for (Index at = 0; at < all.end; ++at) {
        if (const Interval near = all.within({at - reach, at + reach + 1}); powered(at)) {
            result[at] = (totals[near.end] - totals[near.begin]) / (counts[near.end] - counts[near.begin]);
        }
    }
    return result;
}

/// One packet counts once: a channel yields to a likelier neighbour unless it is sure of itself, and the likeliest
/// takes the packet when the network is only unsure which of them it is.
std::vector<float> Ballots::decideWifi(Index megahertz, const std::map<Index, std::vector<float>>& settled) const {
    constexpr float sure = 2;
    constexpr float hopeless = -1.5F;
    const std::vector<float>& own = settled.at(megahertz);
    std::vector<float> busy(snapshots());
    for (Index at = 0; at < snapshots(); ++at) {
        if (own[at] > sure || own[at] < hopeless) {
            busy[at] = own[at] > sure ? 1 : 0;
            continue;
        }
        float together = learn::sigmoid(own[at]);
        bool outvoted = false;
        for (const Index step : {-10, -5, 5, 10}) {
            if (const auto rival = settled.find(megahertz + step); rival != settled.end()) {
                outvoted = outvoted || (rival->second[at] > own[at] && (std::abs(step) == 5 || own[at] < 0));
                together += learn::sigmoid(rival->second[at]);
            }
        }
        busy[at] = !outvoted && (own[at] > 0 || together > 0.75F) ? 1 : 0;
    }
    return busy;
}

Traces Ballots::traces(double tunedHz) const {
    Traces traces{.snapshots = snapshots(), .tunedMhz = tunedHz / 1e6, .judged = judged_};
    const auto inSteps = [&](const std::vector<float>& values, float weight) {
        std::vector<float> means = groupMeans(values, snapshotsPerStep);
        if (std::ssize(means) < traces.steps()) {
            means.push_back(mean(std::span(values).subspan(means.size() * snapshotsPerStep)));
        }
        for (float& value : means) {
            value /= weight;
        }
        return means;
    };
    std::map<Index, std::vector<float>> wifi;
    for (const auto& [place, totals] : places_) {
        if (place.first == Technology::Wifi) {
            wifi[place.second] = totals.settled();
        } else {
            traces.narrow[place] = {inSteps(totals.logits, totals.weight), inSteps(totals.powers, totals.weight)};
        }
    }
    for (const Index megahertz : wifi | std::views::keys) {
        traces.wifi[megahertz] = inSteps(decideWifi(megahertz, wifi), 1);
    }
    constexpr Index reach = 4;
    traces.otherSnapshots = std::ranges::count_if(movingMean(other_, reach), [](float logit) { return logit > 0; });
    return traces;
}

} // namespace bw::occupancy
