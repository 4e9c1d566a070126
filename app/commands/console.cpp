#include "app/commands/console.h"

#include <cstdio>
#include <format>
#include <unistd.h>

namespace bw::app {
namespace {

void requireOutput(bool written) {
    if (!written) {
        throw Error("standard output", std::generic_category().message(errno));
    }
}

/// Ends the line of a progress bar, so that what follows starts clean.
std::string_view clearLine() {
    return isatty(STDERR_FILENO) != 0 ? "\r\033[K" : "";
}

} // namespace

void print(std::string_view text) {
    requireOutput(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void printJson(const Json& line) {
    print(line.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
}

void flushOutput() {
    requireOutput(std::fflush(stdout) == 0);
}

void tell(std::string_view message) {
    std::string line(message);
    std::ranges::replace_if(line, [](unsigned char c) { return c < ' '; }, ' ');
    std::fputs(std::format("{}bandwatch: {}\n", clearLine(), line).c_str(), stderr);
}

Progress progressBar() {
    if (isatty(STDERR_FILENO) == 0) {
        return quietly;
    }
    return [shown = -1](std::string_view stage, double done) mutable {
        constexpr int width = 25;
        const auto percent = static_cast<int>(100 * done);
        if (std::exchange(shown, percent) != percent) {
            const std::string bar =
                std::format("{} [{:<{}}] {}%\r", stage, std::string(percent * width / 100, '#'), width, percent);
            std::fputs(std::format("{}{}", clearLine(), done < 1 ? bar : "").c_str(), stderr);
        }
    };
}

void checkWritable(const std::filesystem::path& path, const Options& options) {
    std::error_code absent;
    if (std::filesystem::is_directory(path, absent)) {
        throw Error(path, "is a folder");
    }
    if (!options.force && std::filesystem::file_size(path, absent) > 0 && !absent) {
        throw Error(path, "already exists; --force replaces it");
    }
    if (access(std::filesystem::absolute(path).parent_path().c_str(), W_OK) != 0) {
        throw Error(path, "cannot be written: " + std::generic_category().message(errno));
    }
}

} // namespace bw::app
