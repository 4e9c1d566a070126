#include "core/detect/piece.h"

#include "core/detect/splitting.h"
#include "core/dsp/vector_ops.h"

namespace bw::detect {
namespace {

/// The part of a profile in time that stands above `floor` and within 13 dB of its typical level.
Interval activePart(std::span<const float> profile, double floor) {
    double squares = 0;
    for (const float value : profile) {
        squares += static_cast<double>(value) * value;
    }
    const double typical = squares / std::max<double>(sum(profile), leastPower);
    const double threshold = std::max(0.05 * typical, std::min(floor, 0.4 * typical));
    Interval part{0, std::ssize(profile)};
    while (part.length() > 1 && profile[part.begin] < threshold) {
        ++part.begin;
    }
    while (part.length() > 1 && profile[part.end - 1] < threshold) {
        --part.end;
    }
    return part;
}

Interval occupiedBins(const Region& region, const Contrast& contrast, const NoiseFloor& floor) {
    const Interval covered = binsOf(region);
    std::vector<float> profile = excessByBin(contrast, region);
    for (Index i = 0; i < covered.length(); ++i) {
        profile[i] = std::max(0.0F, profile[i]) * floor.density[covered.begin + i];
    }
    return occupiedPart(profile).shifted(covered.begin);
}

} // namespace

Interval occupiedPart(std::span<const float> profile) {
    const double spare = 0.005 * sum(profile);
    const float skirt = 0.005F * profile[argMax(profile)];
    Interval part{0, std::ssize(profile)};
    for (double cut = profile.front(); part.length() > 1 && (cut < spare || profile[part.begin] < skirt);) {
        cut += profile[++part.begin];
    }
    for (double cut = profile.back(); part.length() > 1 && (cut < spare || profile[part.end - 1] < skirt);) {
        cut += profile[--part.end - 1];
    }
    return part;
}

Piece measure(const Region& region, const Contrast& contrast, const Spectrogram& spectrogram, const NoiseFloor& floor) {
    const Interval occupied = occupiedBins(region, contrast, floor);
    const Interval steps = stepsOf(region);
    const Interval rows =
        Interval{steps.begin * rowsPerStep, steps.end * rowsPerStep}.widened(1).within({0, spectrogram.rowCount()});
    Piece piece{.box = {.band = bandOf(occupied)}};
    piece.noiseDensity = floor.across(piece.box.band);

    std::vector<float> byRow(rows.length());
    double total = 0;
    double squares = 0;
    Index cells = 0;
    for (const Run& run : region) {
        const Interval common = run.bins.within(occupied);
        if (common.length() <= 0) {
            continue;
        }
        for (const float ratio : contrast.of({run.step, common})) {
            total += ratio;
            squares += static_cast<double>(ratio) * ratio;
        }
        cells += common.length();
        // The first and the last step also answer for the row beyond them.
        const Interval owned{run.step == steps.begin ? rows.begin : run.step * rowsPerStep,
                             run.step == steps.end - 1 ? rows.end : (run.step + 1) * rowsPerStep};
        for (Index row = owned.begin; row < owned.end; ++row) {
            const double power = sum(spectrogram.row(row).subspan(common.begin, common.length()));
            byRow[row - rows.begin] += power / piece.noiseDensity - common.length();
        }
    }
    for (float& excess : byRow) {
        excess = std::max(excess, 0.0F);
    }
    const Interval active = activePart(byRow, 0.8 * cells / steps.length()).shifted(rows.begin);
    piece.box.time = {active.begin * rowSamples, std::min(active.end * rowSamples, spectrogram.sampleCount())};
    piece.energy = sum(byRow) * piece.noiseDensity * binWidth * rowSamples;
    piece.strength = std::max(1.0, squares / std::max<double>(total, leastPower)) * piece.noiseDensity;

    const auto bandInRow = [&](Index row) {
        const auto runs = std::ranges::equal_range(region, row / rowsPerStep, {}, &Run::step);
        return runs.empty() ? piece.box.band : bandOf(occupiedBins({runs.begin(), runs.end()}, contrast, floor));
    };
    piece.head = bandInRow(active.begin);
    piece.tail = bandInRow(active.end - 1);
    return piece;
}

} // namespace bw::detect
