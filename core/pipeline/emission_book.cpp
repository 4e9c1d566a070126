#include "core/pipeline/emission_book.h"

#include <ranges>

namespace bw {
namespace {

/// An emission that goes on is reported after this long.
constexpr double longestPieceS = 1;
constexpr double leastSamplesInPiece = 1 << 20;

} // namespace

void EmissionBook::add(const detect::Part& part, const std::optional<Verdict>& verdict, const Tuning& tuning,
                       Results& results) {
    if (part.box.time.length() > 0) {
        const auto [place, added] = open_.try_emplace(part.emission, Entry{nextId_, tuning, part.box});
        nextId_ += added ? 1 : 0;
        Entry& entry = place->second;
        // Only a part that was judged has had its band measured finely.
        entry.box = entry.box.united({part.box.time, verdict || entry.shares.empty() ? part.box.band : entry.box.band});
        entry.energy += part.energy;
        entry.noiseDensity = part.noiseDensity;
        if (verdict) {
            Share& share = entry.shares[std::string(verdict->label())];
            // A frame that could not be judged yields to any that could.
            share.energy += verdict->outcome == Outcome::Unjudged ? 0 : part.energy;
            if (part.energy >= share.strongest) {
                share.strongest = part.energy;
                share.verdict = *verdict;
            }
        }
        if (verdict && verdict->outcome != Outcome::Noise) {
            results.frames.push_back(FrameVerdict::of(entry.id, part.box.time, *verdict));
        }
    }
    const auto place = open_.find(part.emission);
    if (place != open_.end() && (part.last || place->second.box.time.length() >=
                                                  std::max(longestPieceS * tuning.rateHz, leastSamplesInPiece))) {
        if (std::optional<Emission> emission = summary(place->second)) {
            results.emissions.push_back(std::move(*emission));
        }
        open_.erase(place);
    }
}

bool EmissionBook::judged(Index emission) const {
    const auto place = open_.find(emission);
    return place != open_.end() && !place->second.shares.empty();
}

std::vector<Emission> EmissionBook::ongoing() const {
    std::vector<Emission> emissions;
    for (const Entry& entry : open_ | std::views::values) {
        if (std::optional<Emission> emission = summary(entry)) {
            emissions.push_back(std::move(*emission));
        }
    }
    return emissions;
}

std::optional<Emission> EmissionBook::summary(const Entry& entry) {
    const double signal = entry.energy / entry.box.time.length();
    const double noise = entry.noiseDensity * entry.box.band.width();
    Emission emission{entry.id, entry.box.time, entry.tuning.toHz(entry.box.band), toDb(signal + noise),
                      toDb(signal / noise)};
    if (!entry.shares.empty()) {
        emission.verdict = std::ranges::max(entry.shares | std::views::values, {}, &Share::energy).verdict;
    }
    return emission.verdict.outcome == Outcome::Noise ? std::nullopt : std::optional(std::move(emission));
}

} // namespace bw
