#include "core/dsp/resampler.h"

#include "core/dsp/fft.h"
#include "core/dsp/vector_ops.h"
#include "core/dsp/window.h"

#include <bit>

namespace bw {
namespace {

/// A block is eight units long. The first and the last overlap its neighbours and absorb the filter's ringing.
constexpr Index unitsPerBlock = 8;
constexpr Index greatestExactUnit = 4096;
/// A filter edge this wide, in bins, rings for less than a unit.
constexpr double edgeBins = 16;

bool isSmooth(Index value, std::initializer_list<Index> primes) {
    for (const Index prime : primes) {
        while (value % prime == 0) {
            value /= prime;
        }
    }
    return value == 1;
}

/// The size near `target` whose prime factors are small enough for FFTW to be quick.
Index nearestSmooth(double target, std::initializer_list<Index> primes) {
    for (Index below = static_cast<Index>(target), above = below + 1;;) {
        const Index candidate = target - below <= above - target ? below-- : above++;
        if (isSmooth(candidate, primes)) {
            return candidate;
        }
    }
}

/// The units of the slower and the faster side, for rates that are `factor` >= 1 apart.
std::pair<Index, Index> chooseUnits(double factor, double tolerance, Index leastUnit) {
    const auto error = [factor](const std::pair<Index, Index>& units) {
        return std::abs(units.second / (units.first * factor) - 1);
    };
    const auto powerOfTwo = static_cast<Index>(std::bit_ceil(static_cast<std::uint64_t>(leastUnit * factor)));
    std::pair best{nearestSmooth(powerOfTwo / factor, {2, 3, 5, 7}), powerOfTwo};
    for (Index slow = leastUnit; slow <= greatestExactUnit && error(best) > tolerance; ++slow) {
        const std::pair candidate{nearestSmooth(slow, {2, 3, 5, 7, 11, 13}),
                                  nearestSmooth(slow * factor, {2, 3, 5, 7, 11, 13})};
        if (error(candidate) < error(best)) {
            best = candidate;
        }
    }
    return best;
}

} // namespace

Index smoothAtMost(Index factor) {
    while (!isSmooth(factor, {2, 3, 5})) {
        --factor;
    }
    return factor;
}

Resampler::Resampler(double ratio, double tolerance, double center, Edges edges) {
    const auto [slow, fast] = chooseUnits(std::max(ratio, 1 / ratio), tolerance, edges == Edges::Sharp ? 256 : 64);
    inBlock_ = unitsPerBlock * (ratio < 1 ? fast : slow);
    outBlock_ = unitsPerBlock * (ratio < 1 ? slow : fast);
    centerBin_ = std::llround(center * inBlock_);
    leftoverShift_ = (center * inBlock_ - centerBin_) / outBlock_;

    // In bins from the centre. The filter's edges lie inside this range.
    const Band pass = Band::around(-centerBin_, inBlock_).within(Band::around(0, static_cast<double>(outBlock_)));
    firstBin_ = static_cast<Index>(std::ceil(pass.low));
    for (Index bin = firstBin_; bin < pass.high; ++bin) {
        gains_.push_back(smoothStep(std::min(bin - pass.low, pass.high - bin) / edgeBins) / inBlock_);
    }
}

Samples Resampler::operator()(SampleSpan in) const {
    const Fft forward(inBlock_);
    const Fft inverse(outBlock_, Direction::Inverse);
    const Index inUnit = inBlock_ / unitsPerBlock;
    const Index outUnit = outBlock_ / unitsPerBlock;
    const Index outLength = std::ssize(in) * outBlock_ / inBlock_;
    Samples block(inBlock_);
    Samples spectrum(inBlock_);
    Samples kept(outBlock_);
    Samples result(outBlock_);
    Samples out;
    out.reserve(outLength);
    const auto wrap = [](Index bin, Index size) { return (bin % size + size) % size; };

    for (Index unit = -1; std::ssize(out) < outLength; unit += unitsPerBlock - 2) {
        const Interval wanted{unit * inUnit, unit * inUnit + inBlock_};
        const Interval present = wanted.within({0, std::ssize(in)});
        if (present.length() < inBlock_) {
            std::ranges::fill(block, Complex());
        }
        const bool inPlace = present.length() == inBlock_ && Fft::aligned(&in[present.begin]);
        if (!inPlace) {
            std::ranges::copy(slice(in, present), block.begin() + (present.begin - wanted.begin));
        }
        forward(inPlace ? &in[present.begin] : block.data(), spectrum.data());

        for (Index done = 0; done < std::ssize(gains_);) { // in runs that wrap on neither side
            const Index from = wrap(centerBin_ + firstBin_ + done, inBlock_);
            const Index to = wrap(firstBin_ + done, outBlock_);
            const Index run = std::min({std::ssize(gains_) - done, inBlock_ - from, outBlock_ - to});
            applyWeights(SampleSpan(spectrum).subspan(from, run), &gains_[done], &kept[to]);
            done += run;
        }
        inverse(kept.data(), result.data());

        const std::span valid =
            std::span(result).subspan(outUnit, std::min(outBlock_ - 2 * outUnit, outLength - std::ssize(out)));
        // Shifting by bins restarts the oscillator in each block; this continues its phase.
        scale(valid, phasor(-static_cast<double>(centerBin_ * unit % unitsPerBlock) / unitsPerBlock));
        out.insert(out.end(), valid.begin(), valid.end());
    }
    if (leftoverShift_ != 0) {
        shiftFrequency(out, -leftoverShift_);
    }
    return out;
}

} // namespace bw
