// A live source as a command uses it: it tells of trouble on standard error, and ends at Ctrl-C.
#pragma once

#include "core/source/source.h"

namespace bw::app {

/// Waits until the source is open. Throws an Error if it refuses the tuning and `tuningMatters`. With `patience`,
/// reading throws once it has been silent for so long; without, it waits for the radio's return for ever.
std::unique_ptr<Source> attend(std::unique_ptr<Source> source, std::string name, bool tuningMatters,
                               std::optional<std::chrono::seconds> patience);

} // namespace bw::app
