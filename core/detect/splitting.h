// Takes apart a region in which several transmissions touch or cross.
#pragma once

#include "core/detect/regions.h"

namespace bw::detect {

/// The sum of contrast minus one over the region's cells, for each of its bins or each of its steps.
std::vector<float> excessByBin(const Contrast& contrast, const Region& region);
std::vector<float> excessByStep(const Contrast& contrast, const Region& region);

/// It cuts readily: joining afterwards mends one transmission that was cut, but nothing mends two left together.
std::vector<Region> separate(const Contrast& contrast, const Region& cells);

} // namespace bw::detect
