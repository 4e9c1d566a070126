// Finds what is sent in one chunk of samples.
#pragma once

#include "core/detect/piece.h"

namespace bw::detect {

/// What a chunk holds. Times count from its first sample.
struct Survey {
    Index samples = 0;
    Interval sounding; ///< Without the digital silence at its ends.
    NoiseFloor floor;
    std::vector<Piece> pieces; ///< In order of their starts.

    /// Takes the floor's plateau for a signal: it becomes a piece, and takes in those that are only its ripples.
    void raisePlateau();
};

/// `first` says that nothing is known from before this chunk.
Survey survey(SampleSpan samples, bool first);

/// The time x bandwidth to which `refineBand` narrows a plain carrier.
inline constexpr double leastRefinedEvidence = 200;

/// Measures a band that is too narrow for the spectrogram again, at a finer resolution. It stops narrowing where too
/// little evidence would be left to judge.
Band refineBand(SampleSpan samples, Band band);

} // namespace bw::detect
