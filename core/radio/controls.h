// Sets a SoapySDR device up, and reads back what it really did.
#pragma once

#include "core/radio/settings.h"

namespace SoapySDR {
class Device;
}

namespace bw::radio {

/// Changes only what differs from `before`. A setting that the device refuses is noted, and the rest go on.
Report apply(SoapySDR::Device& device, const Settings& wanted, const std::optional<Settings>& before);

} // namespace bw::radio
