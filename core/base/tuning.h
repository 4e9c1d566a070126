// What ties samples to hertz and seconds.
#pragma once

#include "core/base/samples.h"

#include <optional>

namespace bw {

struct Tuning {
    double rateHz = 1;
    /// Where it is not known, frequencies are offsets from zero.
    std::optional<double> centerHz;

    double toHz(double frequency) const { return centerHz.value_or(0) + frequency * rateHz; }
    Band toHz(const Band& band) const { return {toHz(band.low), toHz(band.high)}; }
    Band fromHz(const Band& bandHz) const {
        return {(bandHz.low - centerHz.value_or(0)) / rateHz, (bandHz.high - centerHz.value_or(0)) / rateHz};
    }
    bool operator==(const Tuning&) const = default;
};

} // namespace bw
