// Writes SigMF: new recordings, and annotations for existing ones.
#pragma once

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/io/recording.h"

namespace bw::io {

/// The version of the `bandwatch` extension: the fields that docs/files.md lists.
inline constexpr std::string_view extensionVersion = "1.0.0";

/// The `.sigmf-data` file that belongs to a `.sigmf-meta` one. Throws an Error for any other name.
std::filesystem::path dataPathFor(const std::filesystem::path& metaPath);

Json toJson(const Annotation& annotation);

/// Neither file appears until `finish`.
class SigmfWriter {
public:
    SigmfWriter(std::filesystem::path metaPath, const Tuning& tuning);

    /// Returns where the samples lie in the recording.
    Interval append(SampleSpan samples);
    /// `global` adds to the required fields.
    void finish(const Json& global, Json annotations);

private:
    std::filesystem::path metaPath_;
    Tuning tuning_;
    AtomicFile data_;
    Index written_ = 0;
};

/// Writes metadata for an existing recording, with its own keys and other programs' annotations kept, and those from
/// an earlier analysis replaced. The samples are not touched: where `metaPath` lies elsewhere, a link leads to them.
void annotate(const Recording& recording, const std::filesystem::path& metaPath, Json annotations);

} // namespace bw::io
