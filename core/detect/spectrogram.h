// The time-frequency grid on which emissions are found.
#pragma once

#include "core/base/samples.h"

#include <memory>

namespace bw::detect {

/// Samples are searched this many at a time, each chunk on its own.
inline constexpr Index chunkSamples = 1 << 18;

inline constexpr Index bins = 512;
inline constexpr double binWidth = 1.0 / bins;
inline constexpr Index rowSamples = bins / 2;
/// A step averages some rows, which steadies the noise enough to draw outlines. Rows then place the edges in time.
inline constexpr Index rowsPerStep = 4;
inline constexpr Index stepSamples = rowsPerStep * rowSamples;

/// The frequencies that some bins cover.
inline Band bandOf(const Interval& someBins) {
    return Band{(someBins.begin - 0.5) / bins - 0.5, (someBins.end - 0.5) / bins - 0.5}.within(wholeSpan);
}

/// The bins that a band covers: at least one.
inline Interval binsIn(const Band& band) {
    const auto edge = [](double frequency) { return static_cast<Index>(std::floor((frequency + 0.5) * bins + 0.99)); };
    const Index first = std::clamp<Index>(edge(band.low), 0, bins - 1);
    return {first, std::clamp(edge(band.high), first + 1, bins)};
}

/// Power density, per cycle per sample, in rising frequency.
class Spectrogram {
public:
    /// Takes at least `bins` samples.
    explicit Spectrogram(SampleSpan samples);

    Index sampleCount() const { return sampleCount_; }
    Index rowCount() const { return (sampleCount_ + rowSamples - 1) / rowSamples; }
    Index stepCount() const { return std::ssize(steps_) / bins; }
    std::span<const float> row(Index index) const { return {&rows_[index * bins], bins}; }
    std::span<const float> step(Index index) const { return std::span(steps_).subspan(index * bins, bins); }

private:
    Index sampleCount_;
    std::unique_ptr<float[]> rows_; // NOLINT(modernize-avoid-c-arrays): a vector would first be filled with zeros
    std::vector<float> steps_;
};

/// Subtracts the receiver's DC offset. It is taken as a median over time, so that bursts at zero do not count.
void removeOffset(std::span<Complex> samples);

} // namespace bw::detect
