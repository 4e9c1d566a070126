// A window and a forward transform, arranged for the processor's first cache.
#pragma once

#include "core/dsp/aligned_vector.h"
#include "core/dsp/fft.h"

namespace bw {

/// A sample as a ci16 file holds it on a little-endian machine: I in the low half. Its full scale is 32,768.
using PackedShorts = std::int32_t;

/// A transform too large for that cache takes its first radix-4 step in the same pass as the window, and FFTW does
/// the four quarters. One thread at a time may use each.
class WindowedFft {
public:
    /// The samples are padded if there are fewer `weights` than `size`.
    WindowedFft(Index size, const std::vector<float>& weights);

    /// Weighs as many samples as there are weights. False if `allUsable` would be.
    bool load(const Complex* samples);
    bool load(const PackedShorts* samples);

    Index parts() const { return parts_; }
    /// Of what was loaded, the bins `which`, `which + parts()` and so on, in FFTW's order. The next call spoils them.
    SampleSpan transform(Index which);

private:
    Index parts_;
    Fft fft_;
    AlignedVector<float> weights_;
    AlignedVector<float> turns_; ///< For each part but the first, the cosines and then the sines.
    AlignedVector<Complex> loaded_;
    AlignedVector<Complex> bins_;
};

} // namespace bw
