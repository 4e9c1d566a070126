#include "core/occupancy/snapshot.h"

#include <format>

namespace bw::occupancy {

std::string SnapshotClass::name(double subBandCenterHz) const {
    return std::format("{} {:.0f}", nameOf(technology), (subBandCenterHz + offsetHz) / 1e6);
}

} // namespace bw::occupancy
