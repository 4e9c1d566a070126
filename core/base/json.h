// JSON documents, read within limits.
#pragma once

#include "core/base/samples.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <utility>

/// The library casts any number to the integer that is asked for. This refuses one that does not fit.
template <std::integral Integer>
    requires(!std::same_as<Integer, bool>)
struct nlohmann::adl_serializer<Integer> {
    // NOLINTBEGIN(readability-identifier-naming)
    static void to_json(auto& json, Integer value) { nlohmann::to_json(json, value); }

    template <typename Document>
    static void from_json(const Document& json, Integer& value) {
        const auto real = json.template get<double>();
        const bool fits = json.is_number_unsigned()
                              ? std::in_range<Integer>(json.template get_ref<const std::uint64_t&>())
                              : real == std::floor(real) && real >= std::numeric_limits<Integer>::min() &&
                                    real < std::ldexp(1.0, std::numeric_limits<Integer>::digits);
        if (!fits) {
            throw Document::out_of_range::create(406, json.dump() + " is not a whole number in range", nullptr);
        }
        nlohmann::from_json(json, value);
    }
    // NOLINTEND(readability-identifier-naming)
};

namespace bw {

/// Keeps keys in the order written, so that files read naturally and other programs' keys stay where they were.
using Json = nlohmann::ordered_json;

inline constexpr Index maxJsonBytes = 64 << 20;
inline constexpr int maxJsonDepth = 64;
/// In one object. Keys are kept in order, so finding one takes time in proportion.
inline constexpr int maxJsonKeys = 4096;

/// Throws an Error that names `source` if the text is not JSON or is past a limit.
Json parseJson(std::string_view text, const std::filesystem::path& source);
Json readJson(const std::filesystem::path& path);
void writeJson(const std::filesystem::path& path, const Json& document);

/// The library's message without its error code.
std::string describe(const Json::exception& failure);

/// Rounds, so that files do not carry digits that mean nothing.
double rounded(double value, int decimals);

} // namespace bw
