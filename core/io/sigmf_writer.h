// Writes new SigMF recordings.
#pragma once

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/io/recording.h"

namespace bw::io {

/// The version of the `bandwatch` extension: the fields that docs/files.md lists.
inline constexpr std::string_view extensionVersion = "1.1.0";

/// The `.sigmf-data` file that belongs to a `.sigmf-meta` one. Throws an Error for any other name.
std::filesystem::path dataPathFor(const std::filesystem::path& metaPath);

/// Throws an Error if the samples' file exists without this one, since asking about the metadata then asked nothing.
void refuseOrphan(const std::filesystem::path& metaPath);

Json toJson(const Annotation& annotation);

/// Neither file appears until `finish`.
class SigmfWriter {
public:
    /// `global` adds to the required fields.
    SigmfWriter(const std::filesystem::path& metaPath, const Tuning& tuning, const Json& global = Json::object());

    /// Returns where the samples lie in the recording.
    Interval append(SampleSpan samples);
    /// Annotations come in the order of their starts.
    void annotate(const Json& annotation);
    void finish();

private:
    std::filesystem::path dataPath_;
    /// Another name where that is a link, which leads to some other recording's samples.
    std::filesystem::path writtenAs_;
    AtomicFile data_;
    AtomicFile meta_;
    std::string_view separator_;
    Index written_ = 0;
};

/// Fills in the required fields, and sorts the annotations.
void completeMetadata(Json& document, const DataType& type, double rateHz);
/// For a recording that Bandwatch makes, as yet without captures. `global` adds to the required fields.
Json newMetadata(const Json& global, const DataType& type, double rateHz);

} // namespace bw::io
