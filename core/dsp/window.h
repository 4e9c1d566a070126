// The FFT windows, as one table that the options, the menus and the transforms read.
#pragma once

#include "core/base/samples.h"

#include <array>
#include <string_view>

namespace bw {

/// A sum of cosines with alternating signs.
struct Window {
    std::string_view name;
    std::array<double, 5> terms;
    /// The overlap at which a pulse anywhere in the signal still meets a high part of some window.
    double overlap;

    /// Periodic, and scaled to add up to 1, so that a tone of amplitude 1 reads 0 dBFS.
    std::vector<float> weights(Index size) const;
    /// The width, in bins, of the ideal filter that would pass as much noise.
    double noiseBandwidthBins() const;
};

inline constexpr std::array windows{
    Window{"hann", {0.5, 0.5}, 0.5},
    Window{"blackman-harris", {0.35875, 0.48829, 0.14128, 0.01168}, 0.625},
    Window{"flat-top", {0.21557895, 0.41663158, 0.277263158, 0.083578947, 0.006947368}, 0.75},
    Window{"rectangular", {1}, 0.5},
};
inline constexpr const Window& hann = windows[0];

/// 0 up to `position` 0, 1 from `position` 1, and half a cosine in between.
inline double smoothStep(double position) {
    return position <= 0 ? 0 : position >= 1 ? 1 : 0.5 - 0.5 * std::cos(pi * position);
}

} // namespace bw
