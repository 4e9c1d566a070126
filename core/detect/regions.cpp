#include "core/detect/regions.h"

#include "core/dsp/vector_ops.h"

#include <numeric>

namespace bw::detect {
namespace {

/// Noise exceeds this, averaged over three bins of one step, in 1 cell of 400. A signal 8 dB up falls short in 1 of 50.
constexpr float briefThreshold = 2.6F;
/// Averaged over `slowSteps` too, noise exceeds this about once in a million cells.
constexpr float slowThreshold = 1.65F;
constexpr Index slowSteps = 16;
/// Cells above this stay out of the slow average, where they would smear a strong burst over many steps.
constexpr float strongCell = 6;

BANDWATCH_VECTORISED void multiply(const float* __restrict cells, const float* __restrict gains,
                                   float* __restrict out) {
    for (Index bin = 0; bin < bins; ++bin) {
        out[bin] = cells[bin] * gains[bin];
    }
}

BANDWATCH_VECTORISED void smoothOverBins(const float* __restrict cells, float* __restrict out) {
    out[0] = (cells[0] + cells[1] + 1) / 3;
    for (Index bin = 1; bin < bins - 1; ++bin) {
        out[bin] = (cells[bin - 1] + cells[bin] + cells[bin + 1]) * (1.0F / 3);
    }
    out[bins - 1] = (cells[bins - 2] + cells[bins - 1] + 1) / 3;
}

BANDWATCH_VECTORISED void addWeakExcess(const float* __restrict smoothed, float sign, float* __restrict totals) {
    for (Index bin = 0; bin < bins; ++bin) {
        totals[bin] += smoothed[bin] < strongCell ? sign * (smoothed[bin] - 1) : 0;
    }
}

BANDWATCH_VECTORISED void markActive(const float* __restrict smoothed, const float* __restrict totals,
                                     std::uint8_t* __restrict active) {
    for (Index bin = 0; bin < bins; ++bin) {
        active[bin] = static_cast<std::uint8_t>(smoothed[bin] > briefThreshold) |
                      static_cast<std::uint8_t>(totals[bin] > (slowThreshold - 1) * slowSteps);
    }
}

} // namespace

Interval stepsOf(const Region& region) {
    return {region.front().step, region.back().step + 1};
}

Interval binsOf(const Region& region) {
    Interval all = region.front().bins;
    for (const Run& run : region) {
        all = all.united(run.bins);
    }
    return all;
}

Contrast::Contrast(const Spectrogram& spectrogram, const NoiseFloor& floor)
    : steps_(spectrogram.stepCount()), ratios_(steps_ * bins) {
    std::vector<float> gains(bins);
    std::ranges::transform(floor.density, gains.begin(), [](float density) { return 1 / density; });
    for (Index step = 0; step < steps_; ++step) {
        multiply(spectrogram.step(step).data(), gains.data(), &ratios_[step * bins]);
    }
}

Region Contrast::activeCells() const {
    constexpr Index ringSteps = slowSteps + 1;
    std::vector<float> ring(ringSteps * bins);
    const auto smoothed = [&](Index step) { return &ring[step % ringSteps * bins]; };
    Region cells;
    std::vector<float> totals(bins);
    std::vector<std::uint8_t> active(bins);
    Interval summed;
    for (Index step = 0; step < steps_; ++step) {
        const Index first = std::max<Index>(0, std::min(step - slowSteps / 2, steps_ - slowSteps));
        for (; summed.end < std::min(first + slowSteps, steps_); ++summed.end) {
            smoothOverBins(&ratios_[summed.end * bins], smoothed(summed.end));
            addWeakExcess(smoothed(summed.end), 1, totals.data());
        }
        for (; summed.begin < first; ++summed.begin) {
            addWeakExcess(smoothed(summed.begin), -1, totals.data());
        }
        markActive(smoothed(step), totals.data(), active.data());
        for (auto begin = std::ranges::find(active, 1); begin != active.end();) {
            const auto end = std::find(begin, active.end(), 0);
            cells.push_back({step, {begin - active.begin(), end - active.begin()}});
            begin = std::find(end, active.end(), 1);
        }
    }
    return cells;
}

std::vector<Region> Contrast::significantParts(const Region& cells) const {
    Grouping grouping(std::ssize(cells));
    Index earlier = 0; // the first run of the step before that could still touch
    for (Index i = 0; i < std::ssize(cells); ++i) {
        const Run& run = cells[i];
        while (cells[earlier].step < run.step - 1 ||
               (cells[earlier].step < run.step && cells[earlier].bins.end < run.bins.begin)) {
            ++earlier;
        }
        for (Index k = earlier; cells[k].step < run.step && cells[k].bins.begin <= run.bins.end; ++k) {
            grouping.join(i, k);
        }
    }
    std::vector<Region> parts;
    for (const std::vector<Index>& members : grouping.groups()) {
        Region part(members.size());
        std::ranges::transform(members, part.begin(), [&](Index member) { return cells[member]; });
        if (significant(part)) {
            parts.push_back(std::move(part));
        }
    }
    return parts;
}

bool Contrast::significant(const Region& region) const {
    // The log-likelihood of a signal at the region's mean level against noise alone. A cell is worth about two
    // independent samples. The bar allows for noise having had a hundred thousand cells from which to pick its best.
    constexpr double samplesPerCell = 2;
    constexpr double leastEvidence = 42;
    constexpr double floorError = 1.15;
    double total = 0;
    Index cells = 0;
    for (const Run& run : region) {
        total += sum(of(run));
        cells += run.bins.length();
    }
    const double level = total / cells / floorError;
    return level > 1 && samplesPerCell * cells * (level - 1 - std::log(level)) > leastEvidence;
}

Grouping::Grouping(Index count) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), 0);
}

Index Grouping::first(Index item) {
    while (parents_[item] != item) {
        item = parents_[item] = parents_[parents_[item]];
    }
    return item;
}

void Grouping::join(Index a, Index b) {
    a = first(a);
    b = first(b);
    parents_[std::max(a, b)] = std::min(a, b);
}

std::vector<std::vector<Index>> Grouping::groups() {
    std::vector<std::vector<Index>> members(parents_.size());
    for (Index item = 0; item < std::ssize(parents_); ++item) {
        members[first(item)].push_back(item);
    }
    std::erase_if(members, [](const std::vector<Index>& group) { return group.empty(); });
    return members;
}

} // namespace bw::detect
