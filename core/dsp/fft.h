// Fourier transforms through FFTW, with shared plans. Any thread may call them.
#pragma once

#include "core/base/samples.h"

namespace bw {

enum class Direction : std::uint8_t { Forward, Inverse };

/// A transform of one size, not normalised in either direction. Cheap to make and to copy.
class Fft {
public:
    explicit Fft(Index size, Direction direction = Direction::Forward);

    /// As the start of a `Samples` vector is.
    static bool aligned(const Complex* data);
    /// `in` and `out` are different buffers, each `aligned`.
    void operator()(const Complex* in, Complex* out) const;

private:
    void* plan_;
};

Samples fft(const Samples& in, Direction direction = Direction::Forward);

/// The least size from `size` upwards that transforms quickly. There are four to an octave, so plans stay few.
Index fastFftSize(Index size);

/// The frequency of a bin in FFTW's order, in cycles per sample from -0.5 up.
inline double binFrequency(Index bin, Index size) {
    return static_cast<double>(2 * bin < size ? bin : bin - size) / size;
}

} // namespace bw
