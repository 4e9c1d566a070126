// The models that ship switched on: an autoencoder and a classifier on the statistics in features/.
#pragma once

#include "core/learn/network.h"
#include "core/waveform/features/features.h"
#include "core/waveform/model.h"

namespace bw::waveform {

/// The ever longer stretches of a frame that are read while the verdict is in doubt.
std::vector<Interval> looksAt(SampleSpan frame, const Channel& channel);

/// The classifier has two outputs after those of the known classes.
enum class ExtraOutput : std::uint8_t { Other, Noise };
inline constexpr Index extraOutputs = 2;

class DefaultModel : public Model {
public:
    DefaultModel(const learn::ModelFile& file, const Regions& chosen);

    /// The verdict on one look of so much time x bandwidth.
    Verdict decide(const Features& features, double evidence) const;

    bool accepts(const Verdict& verdict) const override;

private:
    Verdict assess(SampleSpan frame, const Channel& channel, bool thorough) const override;

    learn::Standardizer standardizer_;
    learn::Network watchdog_;
    learn::Network classifier_;
    double temperature_;
    double leastKnown_; ///< The probability that the known classes must have between them.
    /// For each class: the most that `unknown` and `noise` may have between them when the signal is plain to see.
    std::vector<double> mostDoubt_;
};

} // namespace bw::waveform
