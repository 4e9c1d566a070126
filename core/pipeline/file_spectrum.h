// The spectrum of a whole recording.
#pragma once

#include "core/base/parallel.h"
#include "core/dsp/spectrum.h"
#include "core/io/recording.h"

namespace bw {

struct SpectrumPoint {
    double frequencyHz;
    double meanDbfs;
    double maxDbfs;
    double densityDbfsHz;
};

struct FileSpectrum {
    /// Rising in frequency. A recording with several tunings has the bins of each.
    std::vector<SpectrumPoint> points;
    Index spoiled = 0; ///< Transforms left out for NaN or Inf.
};

/// Every sample takes part: a last transform reaches the end, and a file shorter than one is padded.
FileSpectrum spectrumOf(const io::Recording& recording, const SpectrumSettings& settings, const Progress& progress);

} // namespace bw
