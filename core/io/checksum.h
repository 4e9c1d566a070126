// Checks a SigMF recording's samples against its `core:sha512`. Opening does not, since that reads the whole file.
#pragma once

#include "core/base/parallel.h"
#include "core/io/recording.h"

namespace bw::io {

/// Throws an Error if they differ, or if there is no checksum.
void verifyChecksum(const Recording& recording, const Progress& progress);

} // namespace bw::io
