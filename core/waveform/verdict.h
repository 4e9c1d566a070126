// What the models say about one frame, and why.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace bw {

inline constexpr std::string_view unknownLabel = "unknown";
inline constexpr std::string_view noiseLabel = "noise";

/// The watchdog's reconstruction errors that count as known, for one class or a group of them.
struct KnownRegion {
    std::string name;
    double low = 0;
    double high = 0;

    bool holds(double rmse) const { return low <= rmse && rmse <= high; }
};

enum class Outcome : std::uint8_t {
    Known,
    OutsideRegion, ///< Unknown: the watchdog could not reconstruct it.
    NoClassFits,   ///< Unknown: the watchdog let it pass, but the classifier finds it unlike every class.
    Featureless,   ///< Unknown: it stands above the noise, and has no more structure than noise.
    Noise,
    Unjudged, ///< Too short.
    Invalid,  ///< It holds NaN or Inf.
};

struct ClassScore {
    std::string name;
    float probability = 0;
};

struct Verdict {
    Outcome outcome = Outcome::Unjudged;
    /// The classifier's best known class, whatever the outcome. Empty if the models did not run.
    std::string nearest;
    /// The calibrated probability that the signal is of the nearest class.
    double confidence = 0;
    double rmse = 0;
    KnownRegion region;

    std::vector<ClassScore> scores;
    /// What the watchdog was given, and what it made of it.
    std::vector<float> input;
    std::vector<float> reconstruction;

    bool unknown() const {
        return outcome == Outcome::OutsideRegion || outcome == Outcome::NoClassFits || outcome == Outcome::Featureless;
    }

    /// The classifier's probability for a class, `unknown` or `noise`; zero if it has no such output.
    double probabilityOf(std::string_view name) const {
        const auto score = std::ranges::find(scores, name, &ClassScore::name);
        return score != scores.end() ? score->probability : 0;
    }

    /// Whether the classifier has an output for noise, and gives it less than that chance.
    bool rulesOutNoise(double chance) const {
        return std::ranges::any_of(
            scores, [&](const ClassScore& score) { return score.name == noiseLabel && score.probability < chance; });
    }

    /// The class, or `unknown`, `noise`, `unjudged` or `invalid`.
    std::string_view label() const {
        switch (outcome) {
        case Outcome::Known:
            return nearest;
        case Outcome::Noise:
            return noiseLabel;
        case Outcome::Unjudged:
            return "unjudged";
        case Outcome::Invalid:
            return "invalid";
        default:
            return unknownLabel;
        }
    }
};

} // namespace bw
