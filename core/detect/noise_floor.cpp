#include "core/detect/noise_floor.h"

#include "core/dsp/vector_ops.h"

namespace bw::detect {
namespace {

constexpr Index binsPerPoint = 8;
constexpr Index points = bins / binsPerPoint;
constexpr Index stepsPerGroup = 2;
/// Independent noise samples in one point of one group, allowing for the window's overlaps.
constexpr double groupFreedom = 33;
/// A frequency must be idle for this share of a chunk for the noise to be seen there.
constexpr double idleShare = 0.08;

using Levels = std::vector<float>; // in dB, one for each point

/// The level at each frequency in its quiet moments.
Levels quietLevels(const Spectrogram& spectrogram) {
    const Index groups = std::max<Index>(1, spectrogram.stepCount() / stepsPerGroup);
    const Index steps = std::min(stepsPerGroup, spectrogram.stepCount());
    std::vector<std::vector<float>> history(points);
    for (std::vector<float>& values : history) {
        values.reserve(groups);
    }
    for (Index group = 0; group < groups; ++group) {
        const std::vector<float> first = groupMeans(spectrogram.step(group * stepsPerGroup), binsPerPoint);
        const std::vector<float> last = groupMeans(spectrogram.step(group * stepsPerGroup + steps - 1), binsPerPoint);
        // Digital silence, such as a dropout, says nothing about the noise.
        for (Index point = 0; point < points && std::min(first[points / 2], last[points / 2]) > 0; ++point) {
            history[point].push_back((first[point] + last[point]) / 2);
        }
    }
    Levels levels(points, toDb(0));
    const auto count = static_cast<double>(history[0].size());
    if (count > 0) {
        // How far that quantile of plain noise lies below its mean, by Wilson and Hilferty's approximation.
        const double share = (std::round(idleShare * (count - 1)) + 0.625) / (count + 0.25);
        const double deviations = std::log(share / (1 - share)) / 1.72;
        const double bias = std::pow(1 - 1 / (9 * groupFreedom) + deviations / std::sqrt(9 * groupFreedom), 3);
        std::ranges::transform(history, levels.begin(), [&](const std::vector<float>& values) {
            return toDb(quantile(values, idleShare) / bias);
        });
    }
    return levels;
}

/// The highest curve under `levels` that bends no more sharply than a receiver's droop.
Levels smoothestUnder(const Levels& levels) {
    constexpr float bendDb = 30.0F / (points * points); // 7.5 dB from the centre to the edges
    Levels apexes(points, std::numeric_limits<float>::max());
    for (Index apex = 0; apex < points; ++apex) {
        for (Index i = 0; i < points; ++i) {
            apexes[apex] = std::min(apexes[apex], levels[i] + bendDb * (i - apex) * (i - apex));
        }
    }
    Levels curve(points, std::numeric_limits<float>::lowest());
    for (Index apex = 0; apex < points; ++apex) {
        for (Index i = 0; i < points; ++i) {
            curve[i] = std::max(curve[i], apexes[apex] - bendDb * (i - apex) * (i - apex));
        }
    }
    return curve;
}

/// Walks outwards from the lowest point of the span's middle quarter: down any slope, but up only gentle ones.
Levels followPassband(const Levels& levels) {
    constexpr float gentleStepDb = 0.9;
    constexpr float riseDb = 0.25;
    const auto middle = levels.begin() + points / 2;
    const Index start = std::min_element(middle - points / 8, middle + points / 8) - levels.begin();
    Levels curve(points, levels[start]);
    for (const Index direction : {-1, 1}) {
        for (Index i = start + direction; i >= 0 && i < points; i += direction) {
            const float before = curve[i - direction];
            curve[i] = levels[i] < before + gentleStepDb ? std::min(levels[i], before + riseDb) : before;
        }
    }
    return curve;
}

/// The power in the briefest silences, such as those between packets sent back to back.
double powerInGaps(SampleSpan samples) {
    constexpr Index block = 32;
    constexpr double share = 0.003;
    std::vector<float> blocks = groupPowers(samples, block);
    std::erase(blocks, 0.0F);
    if (blocks.empty()) {
        return 0;
    }
    const auto last = blocks.begin() + std::llround(share * (blocks.size() - 1));
    std::ranges::partial_sort(blocks, last + 1); // so few are wanted that this beats a quantile
    return *last;
}

Band findPlateau(const std::vector<float>& density, double top) {
    constexpr double leastContrast = 1.12;
    const auto edge = [&](const auto& begin, const auto& end) {
        const double foot = *std::min_element(begin, begin + bins / 2);
        const double rise = top - foot;
        const double threshold = foot + std::max(0.03 * rise, std::min(0.5 * rise, 0.15 * foot));
        return top < leastContrast * foot
                   ? 0
                   : std::find_if(begin, end, [&](float value) { return value > threshold; }) - begin;
    };
    return bandOf({edge(density.begin(), density.end()), bins - edge(density.rbegin(), density.rend())});
}

} // namespace

double NoiseFloor::across(const Band& band) const {
    const Interval some = binsIn(band);
    return mean(std::span(density).subspan(some.begin, some.length()));
}

NoiseFloor estimateFloor(const Spectrogram& spectrogram, SampleSpan samples) {
    const Levels levels = quietLevels(spectrogram);
    Levels curve = smoothestUnder(levels);
    std::ranges::transform(curve, followPassband(levels), curve.begin(), std::ranges::max);

    NoiseFloor floor{std::vector<float>(bins)};
    for (Index bin = 0; bin < bins; ++bin) { // the higher of the two nearest points, to be safe on steep edges
        const Index left = std::max<Index>(bin - binsPerPoint / 2, 0) / binsPerPoint;
        const Index right = std::min(bin + binsPerPoint / 2, bins - 1) / binsPerPoint;
        floor.density[bin] = fromDb(std::max(curve[left], curve[right]));
    }

    // Noise never falls this far below its mean, so what was taken for the floor is a signal with short pauses.
    constexpr double deepestDip = 0.125;
    constexpr double usualDip = 0.6;
    if (const double gaps = powerInGaps(samples); gaps < deepestDip * mean(floor.density)) {
        for (float& value : floor.density) {
            value = std::min<float>(value, gaps / usualDip);
        }
    }

    // Beyond these ranges there is only leakage and rounding.
    constexpr float belowStrongest = 1e-7;
    constexpr float belowPassband = 1e-3;
    float least = std::max(leastPower, belowPassband * std::ranges::max(floor.density));
    for (Index step = 0; step < spectrogram.stepCount(); ++step) {
        least = std::max(least, belowStrongest * spectrogram.step(step)[argMax(spectrogram.step(step))]);
    }
    for (float& value : floor.density) {
        value = std::max(value, least);
    }
    floor.lowestDensity = std::ranges::min(floor.density);
    floor.plateauDensity = floor.across(Band::around(0, 0.25));
    floor.plateau = findPlateau(floor.density, floor.plateauDensity);
    return floor;
}

} // namespace bw::detect
