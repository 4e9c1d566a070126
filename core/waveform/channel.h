// Cuts a signal out of the samples around it, into the one geometry that the models know.
#pragma once

#include "core/base/samples.h"

namespace bw::waveform {

/// Where in the spectrum a signal is.
struct Channel {
    Band band;
    /// The centre is the transmitter's own, as a user gave it, and not an estimate.
    bool exactCenter = false;
    /// Other signals, to be blanked.
    std::vector<Band> blanked;
    /// The samples are known to hold no NaN or Inf, which spares a pass over all of them.
    bool usable = false;
};

/// A signal at zero, at twice the rate that its width needs: it fills the middle half of the spectrum.
struct Cutout {
    Samples samples;
    Band recorded; ///< The part of the spectrum that the source covered.
    bool exactCenter = false;
};

Cutout cutOut(SampleSpan samples, const Channel& channel);

/// The stretch of so many samples that holds the most energy.
Interval strongestStretch(SampleSpan samples, Index length);

/// The strongest transmission among a frame's samples, or the floor's plateau if nothing stands out.
Box strongestSignal(SampleSpan samples);

} // namespace bw::waveform
