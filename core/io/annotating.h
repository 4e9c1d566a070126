// Saves annotations for an existing recording. Its samples are never touched, and all else in its metadata is kept.
#pragma once

#include "core/base/json.h"
#include "core/io/recording.h"

namespace bw::io {

/// Replaces the annotations of an earlier analysis. Where `metaPath` lies elsewhere, a link leads to the samples.
void annotate(const Recording& recording, const std::filesystem::path& metaPath, Json annotations);

/// Takes `removed` out of the recording's own metadata as it now stands on disk, and puts `added` in. A file that is
/// not a SigMF pair gets its metadata beside it, where `readLayout` finds it.
void saveLabels(const Recording& recording, std::vector<Annotation> removed, const std::vector<Annotation>& added);

} // namespace bw::io
