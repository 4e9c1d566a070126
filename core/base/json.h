// JSON documents, read within limits.
#pragma once

#include "core/base/samples.h"

#include <nlohmann/json.hpp>

#include <filesystem>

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
