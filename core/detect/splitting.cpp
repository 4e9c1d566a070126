#include "core/detect/splitting.h"

#include "core/dsp/vector_ops.h"

#include <numeric>
#include <optional>

namespace bw::detect {
namespace {

/// Sets of cells that together make up a region. None means that a way of cutting found no place to.
using Cut = std::vector<Region>;

/// Appends the parts of `run` in the marked bins to `inside`, and the rest to `outside`.
void sortRun(const Run& run, const std::vector<bool>& marked, Region& inside, Region& outside) {
    for (Index begin = run.bins.begin; begin < run.bins.end;) {
        Index end = begin;
        while (end < run.bins.end && marked[end] == marked[begin]) {
            ++end;
        }
        (marked[begin] ? inside : outside).push_back({run.step, {begin, end}});
        begin = end;
    }
}

/// The bins that each step covers, with small holes such as those between the lines of a comb counted in.
std::vector<Index> widthByStep(const Region& region) {
    constexpr Index smallHole = 20;
    std::vector<Index> widths(stepsOf(region).length());
    const Run* before = nullptr;
    for (const Run& run : region) {
        const Index hole = before != nullptr && before->step == run.step ? run.bins.begin - before->bins.end : bins;
        widths[run.step - region.front().step] += run.bins.length() + (hole <= smallHole ? hole : 0);
        before = &run;
    }
    return widths;
}

/// Separates narrow, lasting signals from the wide bursts that cross them.
Cut cutCrossing(const Contrast& /*contrast*/, const Region& region) {
    constexpr Index leastNarrowSteps = 4;
    constexpr double narrowShare = 0.45;
    const Interval steps = stepsOf(region);
    const std::vector<Index> widths = widthByStep(region);
    const Index widest = std::ranges::max(widths);
    const auto narrow = [&](Index step) { return widths[step - steps.begin] < narrowShare * widest; };

    std::vector<Index> seen(bins);
    std::vector<Interval> life(bins, {steps.end, steps.begin});
    for (const Run& run : region) {
        for (Index bin = run.bins.begin; bin < run.bins.end && narrow(run.step); ++bin) {
            ++seen[bin];
            life[bin] = life[bin].united({run.step, run.step + 1});
        }
    }
    // A lasting signal holds its bins through most of the narrow steps in its life. A sweep moves on.
    const Index most = std::ranges::max(seen);
    std::vector<bool> held(bins);
    Interval lasting{steps.end, steps.begin};
    for (Index bin = 0; bin < bins; ++bin) {
        held[bin] = seen[bin] >= std::max(leastNarrowSteps, most / 4);
        lasting = held[bin] ? lasting.united(life[bin]) : lasting;
    }
    const Index heldBins = std::count(held.begin(), held.end(), true);
    if (heldBins == 0 || heldBins > 0.6 * widest) {
        return {};
    }
    Cut cut(2);
    Region scraps;
    for (const Run& run : region) {
        if (run.step < lasting.begin || run.step >= lasting.end) {
            cut[1].push_back(run);
        } else {
            sortRun(run, held, cut[0], narrow(run.step) ? scraps : cut[1]);
        }
    }
    return cut;
}

/// The place where `profile` lies furthest below the peaks on both sides, if that is by `leastDepth` or more.
std::optional<Index> deepestValley(const std::vector<float>& profile, float leastDepth) {
    std::vector<float> peakAfter(profile.size());
    std::inclusive_scan(profile.rbegin(), profile.rend(), peakAfter.rbegin(), std::ranges::max);
    std::optional<Index> valley;
    float peakBefore = 0;
    for (Index i = 0; i < std::ssize(profile); ++i) {
        peakBefore = std::max(peakBefore, profile[i]);
        if (const float depth = std::min(peakBefore, peakAfter[i]) / profile[i]; depth > leastDepth) {
            leastDepth = depth;
            valley = i;
        }
    }
    return valley;
}

/// Separates neighbours whose skirts meet.
Cut cutInFrequency(const Contrast& contrast, const Region& region) {
    const Index steps = stepsOf(region).length();
    std::vector<float> profile = excessByBin(contrast, region);
    for (float& value : profile) {
        value = 1 + std::max(0.0F, value / steps);
    }
    // The profile of a brief region is ragged by chance, so its valleys must be deeper.
    const std::optional<Index> valley = deepestValley(profile, 3.2F + 40.0F / steps);
    if (!valley) {
        return {};
    }
    std::vector<bool> below(bins);
    std::fill_n(below.begin(), binsOf(region).begin + *valley, true);
    Cut cut(2);
    for (const Run& run : region) {
        sortRun(run, below, cut[0], cut[1]);
    }
    return cut;
}

/// Separates bursts that are linked only by something far weaker.
Cut cutInTime(const Contrast& contrast, const Region& region) {
    constexpr float leastDepth = 12;
    const Index width = binsOf(region).length();
    std::vector<float> profile = excessByStep(contrast, region);
    for (float& value : profile) {
        value = 0.5F + std::max(0.0F, value / width);
    }
    const std::optional<Index> valley = deepestValley(profile, leastDepth);
    if (!valley) {
        return {};
    }
    Cut cut(2);
    for (const Run& run : region) {
        cut[run.step - region.front().step < *valley ? 0 : 1].push_back(run);
    }
    return cut;
}

} // namespace

std::vector<float> excessByBin(const Contrast& contrast, const Region& region) {
    const Interval covered = binsOf(region);
    std::vector<float> excess(covered.length());
    for (const Run& run : region) {
        float* target = &excess[run.bins.begin - covered.begin];
        for (const float ratio : contrast.of(run)) {
            *target++ += ratio - 1;
        }
    }
    return excess;
}

std::vector<float> excessByStep(const Contrast& contrast, const Region& region) {
    std::vector<float> excess(stepsOf(region).length());
    for (const Run& run : region) {
        excess[run.step - region.front().step] += sum(contrast.of(run)) - run.bins.length();
    }
    return excess;
}

std::vector<Region> separate(const Contrast& contrast, const Region& cells) {
    constexpr int mostCuts = 400; // bounds the work on a chunk of any content
    std::vector<Region> open = contrast.significantParts(cells);
    std::vector<Region> done;
    for (int cuts = 0; !open.empty();) {
        Region region = std::move(open.back());
        open.pop_back();
        Cut cut;
        for (const auto way : {cutInFrequency, cutCrossing, cutInTime}) {
            if (cut.empty() && cuts < mostCuts) {
                cut = way(contrast, region);
            }
        }
        if (cut.empty()) {
            done.push_back(std::move(region));
            continue;
        }
        ++cuts;
        for (const Region& side : cut) {
            std::ranges::move(contrast.significantParts(side), std::back_inserter(open));
        }
    }
    return done;
}

} // namespace bw::detect
