// The one error type: its message is fit to show to a user.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace bw {

class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    Error(const std::filesystem::path& file, const std::string& cause) : runtime_error(file.string() + ": " + cause) {}
};

} // namespace bw
