// The cells of a spectrogram that stand out from the floor, grouped into connected regions.
#pragma once

#include "core/detect/noise_floor.h"

namespace bw::detect {

/// Neighbouring bins in one step.
struct Run {
    Index step;
    Interval bins;
};

/// Runs in order of step and then of frequency.
using Region = std::vector<Run>;

Interval stepsOf(const Region& region);
Interval binsOf(const Region& region);

/// Each cell's power over the floor's.
class Contrast {
public:
    Contrast(const Spectrogram& spectrogram, const NoiseFloor& floor);

    std::span<const float> of(const Run& run) const {
        return std::span(ratios_).subspan(run.step * bins + run.bins.begin, run.bins.length());
    }
    /// The cells that stand out, in one step or over many.
    Region activeCells() const;
    /// The connected parts of `cells`, without those that noise could have made.
    std::vector<Region> significantParts(const Region& cells) const;

private:
    bool significant(const Region& region) const;

    Index steps_;
    std::vector<float> ratios_;
};

/// Sorts disjoint sets: `join` two items, and `groups` lists the items that ended up together.
class Grouping {
public:
    explicit Grouping(Index count);
    void join(Index a, Index b);
    /// The lowest item of an item's group.
    Index first(Index item);
    std::vector<std::vector<Index>> groups();

private:
    std::vector<Index> parents_;
};

} // namespace bw::detect
