// The unit that the occupancy networks judge, and what their outputs stand for.
#pragma once

#include "core/occupancy/channel_plan.h"

#include <string>

namespace bw::occupancy {

inline constexpr std::string_view task = "occupancy";

/// 12.8 microseconds of a sub-band 10 MHz wide.
inline constexpr Index snapshotSamples = 128;
inline constexpr double subBandRateHz = 10e6;
/// The sub-band that the classes are named after. The channel rasters repeat every 5 MHz, and so may its centre.
inline constexpr double referenceCenterHz = 2426.5e6;
inline constexpr double rasterHz = 5e6;

struct SnapshotClass {
    Technology technology;
    double offsetHz; ///< From the sub-band's centre.

    /// Such as "802.15.4 2425".
    std::string name(double subBandCenterHz = referenceCenterHz) const;
};

/// The paper's fifteen classes, then the two Wi-Fi channels that reach in from further out.
inline constexpr Index paperClasses = 15;
inline constexpr std::array<SnapshotClass, 17> snapshotClasses{{
    {Technology::Bluetooth, -4.5e6},
    {Technology::Bluetooth, -3.5e6},
    {Technology::Bluetooth, -2.5e6},
    {Technology::Bluetooth, -1.5e6},
    {Technology::Bluetooth, -0.5e6},
    {Technology::Bluetooth, 0.5e6},
    {Technology::Bluetooth, 1.5e6},
    {Technology::Bluetooth, 2.5e6},
    {Technology::Bluetooth, 3.5e6},
    {Technology::Bluetooth, 4.5e6},
    {Technology::Wifi, -4.5e6},
    {Technology::Wifi, 0.5e6},
    {Technology::Wifi, 5.5e6},
    {Technology::LowRate, -1.5e6},
    {Technology::LowRate, 3.5e6},
    {Technology::Wifi, -9.5e6},
    {Technology::Wifi, 10.5e6},
}};
/// One more output says that there is energy of none of the three technologies.
inline constexpr Index otherEnergy = snapshotClasses.size();
inline constexpr Index outputCount = otherEnergy + 1;

/// What is known about a snapshot beyond its samples. A snapshot that is judged alone has the defaults.
struct Context {
    double noisePower = 0;    ///< If the whole sub-band held noise at the floor's density. Zero if not known.
    Band covered = wholeSpan; ///< The part of the sub-band that the source covers.
};

} // namespace bw::occupancy
