#include "core/occupancy/ballots.h"

#include "core/dsp/vector_ops.h"
#include "core/learn/network.h"

namespace bw::occupancy {
namespace {

/// No single snapshot may outvote its neighbours by more than this logit.
constexpr float firmest = 5;
/// A channel can only be busy in a snapshot in which its band holds this many times the noise.
constexpr float leastPowerOverNoise = 2.5;
/// So many busy snapshots show that a channel is in use.
constexpr Index surelyInUse = 8;

/// The snapshots on either side that vote with each: about half the technology's shortest packet.
Index votingReach(Technology technology) {
    return std::array{4, 3, 10}[static_cast<std::size_t>(technology)];
}

Index countOf(const std::vector<bool>& flags) {
    return std::count(flags.begin(), flags.end(), true);
}

/// In a long run of equal bits a Bluetooth packet is a plain carrier. It still is that packet while its level holds.
void holdThroughRuns(std::vector<bool>& busy, const std::vector<float>& powers) {
    constexpr Index longestPacket = 230; // snapshots
    constexpr float steady = 0.3F;       // a slice of a wider signal soon strays further than this
    Index since = longestPacket;
    float level = 0;
    for (std::size_t at = 1; at < busy.size(); ++at) {
        if (busy[at]) {
            since = 0;
            level = (powers[at - 1] + powers[at]) / 2;
        } else if (busy[at - 1] && ++since < longestPacket && std::abs(powers[at] - level) < steady * level) {
            busy[at] = true;
        }
    }
}

} // namespace

Ballots::Ballots(Index snapshots) : other_(snapshots, -firmest) {}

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
std::vector<float> Ballots::Totals::settled(Index reach) const {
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
Ballots::Flags Ballots::decideWifi(Index megahertz, const std::map<Index, std::vector<float>>& settled) const {
    constexpr float sure = 2;
    constexpr float hopeless = -1.5F;
    const std::vector<float>& own = settled.at(megahertz);
    Flags busy(snapshots());
    for (Index at = 0; at < snapshots(); ++at) {
        if (own[at] > sure || own[at] < hopeless) {
            busy[at] = own[at] > sure;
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
        busy[at] = !outvoted && (own[at] > 0 || together > 0.75F);
    }
    return busy;
}

/// Under a wider packet a narrow one shows only faintly. On a channel that is in use, faint evidence counts if it
/// lasts.
Ballots::Flags Ballots::decideNarrow(Technology technology, const Totals& totals, const Flags& covered) {
    constexpr Index longReach = 10;
    const float faint = technology == Technology::Bluetooth ? -2.5F : -1.2F;
    const std::vector<float> settled = totals.settled(votingReach(technology));
    Flags busy(settled.size());
    for (std::size_t at = 0; at < busy.size(); ++at) {
        busy[at] = settled[at] > 0;
    }
    if (technology == Technology::Bluetooth) {
        holdThroughRuns(busy, totals.powers);
    }
    if (countOf(busy) >= surelyInUse) {
        const std::vector<float> lasting = totals.settled(longReach);
        for (std::size_t at = 0; at < busy.size(); ++at) {
            busy[at] = busy[at] || (covered[at] && lasting[at] > faint);
        }
    }
    return busy;
}

/// Under a far stronger packet a channel cannot be seen at all. Bluetooth sends without listening first, so it is taken
/// to be as busy then as at other times.
double Ballots::countWithHidden(const Flags& busy, const Totals& totals, const Flags& covered) {
    constexpr float drowned = 2.5;
    std::vector<float> levels;
    for (std::size_t at = 0; at < busy.size(); ++at) {
        if (busy[at] && !covered[at]) {
            levels.push_back(totals.powers[at]);
        }
    }
    if (std::ssize(levels) < surelyInUse) {
        return countOf(busy);
    }
    const float usual = quantile(levels, 0.5);
    const std::vector<float> powers = movingMean(totals.powers, 6);
    Index seen = 0;
    Index seenBusy = 0;
    for (std::size_t at = 0; at < busy.size(); ++at) {
        if (!covered[at] || powers[at] < drowned * usual) {
            ++seen;
            seenBusy += busy[at] ? 1 : 0;
        }
    }
    return std::max<double>(countOf(busy), static_cast<double>(seenBusy) * busy.size() / seen);
}

std::vector<std::optional<double>> Ballots::busySnapshots() const {
    std::map<Index, std::vector<float>> wifi;
    for (const auto& [place, totals] : places_) {
        if (place.first == Technology::Wifi) {
            wifi[place.second] = totals.settled(votingReach(Technology::Wifi));
        }
    }
    const std::span plan = channelPlan();
    std::vector<std::optional<double>> counts(plan.size());
    std::vector<std::pair<Band, Flags>> wider; // the busy channels of the technologies that are decided already
    for (const Technology technology : {Technology::Wifi, Technology::LowRate, Technology::Bluetooth}) {
        for (std::size_t i = 0; i < plan.size(); ++i) {
            const auto place = places_.find({technology, std::llround(plan[i].centerHz / 1e6)});
            if (plan[i].technology != technology || place == places_.end()) {
                continue;
            }
            Flags covered(snapshots());
            for (const auto& [bandHz, flags] : wider) {
                const bool overlaps = bandHz.overlap(plan[i].bandHz()) > 0;
                for (std::size_t at = 0; overlaps && at < flags.size(); ++at) {
                    covered[at] = covered[at] || flags[at];
                }
            }
            Flags busy = technology == Technology::Wifi ? decideWifi(place->first.second, wifi)
                                                        : decideNarrow(technology, place->second, covered);
            counts[i] =
                technology == Technology::Bluetooth ? countWithHidden(busy, place->second, covered) : countOf(busy);
            if (technology != Technology::Bluetooth && countOf(busy) > 0) {
                wider.emplace_back(plan[i].bandHz(), std::move(busy));
            }
        }
    }
    return counts;
}

Index Ballots::otherSnapshots() const {
    constexpr Index reach = 4;
    return std::ranges::count_if(movingMean(other_, reach), [](float logit) { return logit > 0; });
}

} // namespace bw::occupancy
