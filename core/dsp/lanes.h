// Eight floats at a time, for the two loops of a spectrum that the compiler does not vectorise well by itself.
#pragma once

#include "core/base/samples.h"

#include <array>

namespace bw {

inline constexpr Index lanes = 8;
using Lanes [[gnu::vector_size(lanes * sizeof(float)), gnu::may_alias]] = float;

/// The order in which the cheapest shuffle leaves the real parts of eight samples. It is its own inverse.
inline constexpr std::array<Index, lanes> laneOrder{0, 1, 4, 5, 2, 3, 6, 7};

} // namespace bw
