// A cut-out prepared for measuring, and the measurements taken from it. For the feature files only.
#pragma once

#include "core/waveform/channel.h"

namespace bw::waveform {

inline constexpr Index densityBins = 128;

/// Two filtered copies of a cut-out, each of unit power and padded with zeros to a size that transforms quickly.
struct Views {
    explicit Views(const Cutout& cutout);

    Index length = 0; ///< Before padding.
    bool exactCenter = false;
    Band recorded;
    bool noiseSeen = false;
    double snr = 0;
    double offsetShare = 0; ///< The power of the mean, of the whole.

    /// Rising in frequency, with a mean of 1 in the signal's band.
    std::vector<float> density;
    /// With the noise beside the signal filtered out, and the signal otherwise as it came.
    Samples plain;
    std::vector<float> plainSpectrum; ///< Powers in FFTW's order.
    /// Also with the channel's ripple levelled, as far as the noise allows.
    Samples levelled;
    std::vector<float> levelledSpectrum;

    SampleSpan unpadded(const Samples& view) const { return SampleSpan(view).first(length); }
    /// Roughly how many of the samples are independent.
    double evidence() const { return length / 2.0; }
    /// The signal's share of the power in its band. `least` keeps it from zero.
    double signalShare(double least) const { return noiseSeen ? (snr + least) / (1 + snr) : 1; }
};

/// Collects feature values, each squeezed into a range that a network can use.
class Measurements {
public:
    void add(double value) { values_.push_back(std::isfinite(value) ? value : 0); }
    /// For a share or ratio that matters down to `least`.
    void addLog(double value, double least = 1e-4) { add(std::log(std::max(value, 0.0) + least)); }
    /// For a number of standard deviations: fine near zero and coarse far out.
    void addScore(double deviations) { add(std::asinh(deviations / 2)); }

    Index count() const { return std::ssize(values_); }
    std::vector<float> take() { return std::move(values_); }

    /// What `measureSweeps` found for `measureLinearity`, in cycles per sample squared. Zero if it saw no fast sweep.
    double sweepRate = 0;

private:
    std::vector<float> values_;
};

// In spectral.cpp.
void measureSpectrum(const Views& views, Measurements& out);
void measureCarrierLines(const Views& views, Measurements& out);
void measureSweeps(const Views& views, Measurements& out);
void measureLinearity(const Views& views, Measurements& out);
// In repetition.cpp.
void measureRepetition(const Views& views, Measurements& out);
// In envelope.cpp.
void measureEnvelope(const Views& views, Measurements& out);
void measureCumulants(const Views& views, Measurements& out);
// In frequency.cpp.
void measureFrequency(const Views& views, Measurements& out);

} // namespace bw::waveform
