// Standard input, which can be read only once and may never end.
#pragma once

#include "core/io/recording.h"
#include "core/source/source.h"

namespace bw::io {

/// The name that stands for standard input.
inline const std::filesystem::path pipeName = "-";

/// Raw samples are taken as they come. A WAV file or a SigMF archive is first copied whole.
std::unique_ptr<Source> streamPipe(const Overrides& overrides);

/// Copies all of it to a temporary file.
Recording copyPipe(const Overrides& overrides);

} // namespace bw::io
