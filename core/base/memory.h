// Suits the allocator to sample buffers.
#pragma once

#include <malloc.h>

namespace bw {

/// Buffers of some megabytes come and go many times a second. By default each would be mapped afresh, and page faults
/// would take more time than the transforms. Call it before any thread starts.
inline void keepBuffersMapped() {
    // NOLINTBEGIN(concurrency-mt-unsafe)
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_TOP_PAD, 16 << 20);
    // NOLINTEND(concurrency-mt-unsafe)
}

} // namespace bw
