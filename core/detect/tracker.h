// Links pieces through time into emissions, and deals each emission out in frames to be judged.
#pragma once

#include "core/detect/survey.h"

namespace bw::detect {

/// The time x bandwidth of a full frame.
inline constexpr double frameEvidence = 32768;

/// The next part of an emission.
struct Part {
    Index emission = 0; ///< The same number for all parts of one emission.
    Box box;
    double energy = 0;
    double noiseDensity = 0;
    Index number = 0;  ///< Among the parts of its emission.
    bool last = false; ///< The emission is over. The box may then be empty.
};

class Tracker {
public:
    /// Takes the survey of the chunk that starts at sample `start`, and returns the parts that are now complete.
    std::vector<Part> add(const Survey& chunk, Index start, double rateHz);
    /// Ends every emission, as at a gap or at the end of the samples.
    std::vector<Part> finish();
    /// No part that is still to come starts before this sample.
    Index earliestPending() const;

private:
    struct Track {
        Part pending;
        Piece latest;
        Band lastChunk; ///< Its band in the latest chunk in which it was seen,
        Band atSeam;    ///< and in the one before the present chunk, if it lasted to that chunk's end.
        Index chunk;    ///< Where that latest chunk starts.
    };

    std::vector<Piece> apportion(const Piece& piece, Index chunkStart, Index chunkLength) const;
    Track* trackFor(const Piece& piece, Index chunkStart);
    static void deal(Track& track, bool due, bool last, std::vector<Part>& parts);

    Index nextEmission_ = 0;
    std::vector<Track> tracks_;
};

} // namespace bw::detect
