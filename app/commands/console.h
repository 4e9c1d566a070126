// What the commands share in talking to a terminal or a script.
#pragma once

#include "app/commands/options.h"
#include "core/base/json.h"

namespace bw::app {

/// Writes to standard output. Throws an Error if that fails, as on a full disk.
void print(std::string_view text);
void printJson(const Json& line);
void flushOutput();
/// One line on standard error.
void tell(std::string_view message);

/// A bar on standard error if that is a terminal, and otherwise nothing.
Progress progressBar();

/// Throws an Error before any work is done if `path` cannot be written, or holds something and `--force` is not given.
void checkWritable(const std::filesystem::path& path, const Options& options);

} // namespace bw::app
