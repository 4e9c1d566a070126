// A window and a forward transform, arranged for the processor's first cache.
#pragma once

#include "core/dsp/aligned_vector.h"
#include "core/dsp/fft.h"

namespace bw {

/// A sample as a ci16_le file holds it: I in the low half. Its full scale is 32,768.
using PackedShorts = std::int32_t;

/// A transform too large for that cache takes its first radix-8 step in the same pass as the window, and FFTW does
/// the eight parts. One thread at a time may use each.
class WindowedFft {
public:
    explicit WindowedFft(const std::vector<float>& weights);

    /// Weighs as many samples as there are weights. They are `Complex` or `PackedShorts`.
    template <typename Sample>
    void load(const Sample* samples);

    Index parts() const { return parts_; }
    /// Of what was loaded, the bins `which`, `which + parts()` and so on, in FFTW's order. The next call spoils them.
    SampleSpan transform(Index which);
    /// All the steps at once, into powers that rise in frequency. For sizes below 4096, which have one part.
    void powersOf(const Complex* samples, float* out);

private:
    Index parts_;
    Fft fft_;
    AlignedVector<float> factors_; ///< The weights, and with several parts the turns of that step too.
    AlignedVector<Complex> loaded_;
    AlignedVector<Complex> bins_;
};

} // namespace bw
