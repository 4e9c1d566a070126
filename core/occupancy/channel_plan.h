// The channels of the three technologies that share the 2.4 GHz band.
#pragma once

#include "core/base/samples.h"

#include <array>
#include <string_view>

namespace bw {

enum class Technology : std::uint8_t { Bluetooth, Wifi, LowRate };
inline constexpr std::array technologies{Technology::Wifi, Technology::Bluetooth, Technology::LowRate};

inline constexpr Band ismBandHz{2400e6, 2495e6};

/// "802.15.1", "802.11" or "802.15.4".
std::string_view nameOf(Technology technology);
/// The width that holds nearly all of a transmission's power.
double occupiedWidthHz(Technology technology);

struct RadioChannel {
    Technology technology;
    int number;
    double centerHz;

    Band bandHz() const { return Band::around(centerHz, occupiedWidthHz(technology)); }
    /// For the user, such as "802.11 ch 6".
    std::string name() const;
};

/// All 109 channels, by technology and then by number.
std::span<const RadioChannel> channelPlan();

} // namespace bw
