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

/// The part of a spectrum that holds 99% of its power, without skirts that are more than 23 dB down.
Interval occupiedPart(std::span<const float> profile);

Piece measure(const Region& region, const Contrast& contrast, const Spectrogram& spectrogram, const NoiseFloor& floor);

} // namespace bw::detect
