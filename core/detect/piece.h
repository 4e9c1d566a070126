// A transmission, or as much of it as lies in one chunk, and how a region of cells is measured to give one.
#pragma once

#include "core/detect/regions.h"

namespace bw::detect {

struct Piece {
    Box box;
    Band head;           ///< Where it is as it starts, and
    Band tail;           ///< as it ends. A sweep has moved in between.
    double energy = 0;   ///< Above the noise: power times samples.
    double strength = 0; ///< Its typical density where it is present.
    double noiseDensity = 0;
};

/// Two edges this close, in samples, count as one moment.
inline constexpr Index sameMoment = 2 * stepSamples;

/// Whether two times start and end together.
inline bool together(const Interval& a, const Interval& b) {
    const Index slack = std::min(sameMoment, std::max(a.length(), b.length()) / 2 + rowSamples);
    return std::abs(a.begin - b.begin) <= slack && std::abs(a.end - b.end) <= slack;
}

/// Whether two bands are about as wide, and share so much of the narrower.
inline bool alike(const Band& a, const Band& b, double leastOverlap) {
    const auto [narrower, wider] = std::minmax({a.width(), b.width()});
    constexpr double blur = 3 * binWidth;
    return a.overlap(b) > leastOverlap * narrower - blur && wider < 3 * narrower + blur;
}

/// The part of a spectrum that holds 99% of its power, without skirts that are more than 23 dB down.
Interval occupiedPart(std::span<const float> profile);

Piece measure(const Region& region, const Contrast& contrast, const Spectrogram& spectrogram, const NoiseFloor& floor);

} // namespace bw::detect
