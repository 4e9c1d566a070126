// Reads the arguments and runs the command that they name.
#pragma once

namespace bw::app {

/// Returns the exit status: 0 done, 1 failed, 2 wrong usage.
int runCommandLine(int count, const char* const* arguments);

} // namespace bw::app
