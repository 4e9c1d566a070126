// The level that the spectrum rests on when nothing is sent.
#pragma once

#include "core/detect/spectrogram.h"

namespace bw::detect {

/// It follows slopes, domes and the edges of a receiver's filter. A wide, centred signal that never stops has just
/// such a shape, so it becomes part of the floor too, and only its structure can give it away: see `plateau`.
struct NoiseFloor {
    std::vector<float> density; ///< For each bin of the spectrogram.
    Band plateau;               ///< Where the floor stands above its lowest parts; the whole span if it is level.
    double plateauDensity = 0;
    double lowestDensity = 0;

    /// Whether the plateau stands clear of the span's ends, as a filter's or a signal's does.
    bool hasEdges() const { return plateauDensity > 2 * lowestDensity && plateau.width() < 0.88; }
    /// The mean density across a band.
    double across(const Band& band) const;
};

/// Needs no earlier chunks, so it follows a drifting floor and a change of gain at once.
NoiseFloor estimateFloor(const Spectrogram& spectrogram, SampleSpan samples);

} // namespace bw::detect
