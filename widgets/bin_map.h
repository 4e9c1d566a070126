// Reduces a spectrum to pixel columns by maximum, so that a narrow carrier shows at any zoom.
#pragma once

#include "core/base/samples.h"

#include <limits>

namespace bw {

inline constexpr float noLevel = -std::numeric_limits<float>::infinity();

/// Raises each of `columns`, which span `viewHz`, to the greatest of the `bins` that it overlaps.
inline void raiseColumns(std::span<float> columns, const Band& viewHz, std::span<const float> bins,
                         const Band& spanHz) {
    const double perColumn = viewHz.width() / columns.size() * bins.size() / spanHz.width();
    const double start = (viewHz.low - spanHz.low) * bins.size() / spanHz.width();
    const auto count = static_cast<double>(bins.size());
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const double from = start + column * perColumn;
        const double to = std::min(from + perColumn, count);
        for (auto bin = static_cast<Index>(std::clamp(from, 0.0, count)); bin < to; ++bin) {
            columns[column] = std::max(columns[column], bins[bin]);
        }
    }
}

} // namespace bw
