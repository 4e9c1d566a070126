// The classifier and the convolutional watchdog of "Classification of Common Waveforms Including a Watchdog for
// Unknown Signals", as published.
#pragma once

#include "core/learn/network.h"
#include "core/waveform/model.h"

namespace bw::waveform {

inline constexpr Index paperClassifierBins = 4096;

/// The magnitude of the first FFT of the samples, or with `averaged` of all, scaled to 0..1.
std::vector<float> paperClassifierInput(SampleSpan samples, bool averaged);
/// The PSD in dB, scaled to 0..1.
std::vector<float> paperWatchdogInput(SampleSpan samples, Index bins);

learn::Network paperClassifier(Index classes);
learn::Network paperWatchdog(Index bins);
/// The watchdog's output for each row of `inputs`, after its sigmoid.
learn::Matrix paperReconstruction(const learn::Network& watchdog, const learn::Matrix& inputs);

class PaperModel : public Model {
public:
    PaperModel(const learn::ModelFile& file, const Regions& chosen);
    bool accepts(const Verdict& verdict) const override;

private:
    Verdict assess(SampleSpan frame, const Channel& channel, bool thorough) const override;

    bool averaged_;
    Index watchdogBins_;
    learn::Network watchdog_;
    learn::Network classifier_;
};

} // namespace bw::waveform
