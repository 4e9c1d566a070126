// Messages for the user. The window shows them in its language, and the commands in English.
#pragma once

#include <format>
#include <string>

namespace bw::user {

std::string translated(std::string_view text);

/// Formats as `std::format` does. Qt Linguist gathers the patterns of calls that are written `user::say("...")`.
template <typename... Values>
std::string say(std::format_string<const Values&...> pattern, const Values&... values) {
    return std::vformat(translated(pattern.get()), std::make_format_args(values...));
}

} // namespace bw::user
