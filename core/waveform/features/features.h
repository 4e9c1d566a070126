// The statistics from which the default models judge a cut-out. None depends on the signal's level or phase.
#pragma once

#include "core/waveform/channel.h"

#include <string_view>

namespace bw::waveform {

/// Models name the version that they were trained on. A new version only appends values, so every model still runs.
inline constexpr int featureVersion = 2;

struct FeatureGroup {
    std::string_view name;
    Index count;
};

/// The groups in the order of their values.
const std::vector<FeatureGroup>& featureGroups();
Index featureCount(int version = featureVersion);

struct Features {
    std::vector<float> values;
    /// The signal's power over the noise's in its band. Not above zero where the noise could not be seen.
    double snr = 0;
};

/// Whether the values come from a signal so strong and so long that its class should be beyond doubt.
bool isPlainToSee(std::span<const float> values);

Features extractFeatures(const Cutout& cutout);

} // namespace bw::waveform
