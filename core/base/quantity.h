// Frequencies and rates as people write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bw {

/// Reads `20e6`, `20M`, `2.437GHz` or `20 MS/s`. The decimal mark is a point in every locale.
std::optional<double> parseQuantity(std::string_view text);

/// Writes a value with the prefix that suits it, such as `2.437 GHz`.
std::string formatQuantity(double value, std::string_view unit, int digits = 6);

} // namespace bw
