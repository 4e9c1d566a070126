// Shifts a band to zero, filters it and changes its sample rate, all in one pair of FFTs per block.
#pragma once

#include "core/base/samples.h"

namespace bw {

/// The greatest factor up to `factor` by which a resampler can divide the rate exactly and quickly.
Index smoothAtMost(Index factor);

class Resampler {
public:
    /// The filter falls away over the outermost 3% of the narrower span on each side, or over less than 1%.
    enum class Edges : std::uint8_t { Gentle, Sharp };

    /// `ratio` is the output rate over the input rate. The ratio that is used lies within `tolerance` of it, relative,
    /// if block sizes exist that allow it; a loose tolerance gives faster sizes. `center`, in cycles per input
    /// sample, moves to zero.
    Resampler(double ratio, double tolerance, double center = 0, Edges edges = Edges::Gentle);

    double ratio() const { return static_cast<double>(outBlock_) / inBlock_; }
    /// The first output sample lines up with the first input sample. Beyond its ends the input counts as silence.
    Samples operator()(SampleSpan in) const;

private:
    Index inBlock_ = 0;
    Index outBlock_ = 0;
    Index centerBin_ = 0;
    double leftoverShift_ = 0; ///< What remains of `center` after a shift by whole bins, in cycles per output sample.
    Index firstBin_ = 0;       ///< The lowest bin that passes, counted from `centerBin_`.
    std::vector<float> gains_;
};

} // namespace bw
