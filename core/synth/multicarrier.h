// OFDM and SC-FDMA: the modulator that all multicarrier standards share, and their generic forms.
#pragma once

#include "core/synth/symbols.h"

namespace bw::synth {

/// Builds a signal one prefixed symbol at a time.
class MulticarrierModulator {
public:
    /// `halfShift` moves every subcarrier up by half a spacing, as in LTE's uplink. Symbols cross-fade over `ramp`
    /// samples of their prefix.
    explicit MulticarrierModulator(Index fftSize, bool halfShift = false, Index ramp = 0);

    /// Subcarrier `carriers.size() / 2` lies at zero. `body` is the length after the prefix: one period by default.
    void add(SampleSpan carriers, Index prefix, Index body = 0);
    Index length() const { return length_; }
    /// A subcarrier of unit amplitude is a tone of unit amplitude.
    SampleSpan samples() const { return SampleSpan(samples_).first(length_); }

private:
    Index fftSize_;
    bool halfShift_;
    Index ramp_;
    Index length_ = 0;
    Samples samples_;
};

/// The transform that turns OFDM into SC-FDMA. It keeps the power.
Samples spread(const Samples& symbols);

struct MulticarrierSettings {
    Index subcarriers = 64;
    double prefix = 0.25; ///< As a share of the symbol's period.
    Modulation modulation = qpsk;
    bool spread = false; ///< SC-FDMA
    bool halfShift = false;
    bool dcNull = false;
    Index pilotSpacing = 0; ///< Zero for no pilots.
    Index pilotStep = 0;    ///< How far the pilots move from one symbol to the next.
    float pilotGain = 1;
    Index trainingEvery = 0; ///< Every so many symbols one is a fixed training symbol. Zero for none.
    double ramp = 0;         ///< As a share of the prefix.
};

/// A stream that starts anywhere in a symbol and is `width` cycles per sample wide.
Samples multicarrier(Random& random, const MulticarrierSettings& settings, Index length, double width);

// Generators for the family table. The paper's two draw from the same numerologies.
Samples paperOfdm(Random& random, Index length, double width, Modulations modulations);
Samples paperScFdma(Random& random, Index length, double width, Modulations modulations);
/// From a dozen subcarriers to broadcast television's thousands, with training symbols and shaped edges.
Samples variedOfdm(Random& random, Index length, double width);
Samples variedScFdma(Random& random, Index length, double width);

} // namespace bw::synth
