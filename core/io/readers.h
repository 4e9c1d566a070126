// The readers of each kind of file, for `readLayout` and the fuzzers. Each throws an Error that names the file.
#pragma once

#include "core/base/json.h"
#include "core/io/layout.h"

namespace bw::io {

/// The `core:generator` of the annotations that an analysis writes.
inline constexpr std::string_view analysisMark = "Bandwatch analysis";

/// Leaves `dataPath` empty unless the metadata names a dataset.
Layout readSigmf(const Json& document, const std::filesystem::path& file);
/// `layout` is that of the document that holds `entry`.
Annotation readAnnotation(const Json& entry, const Layout& layout, const std::filesystem::path& file);
Layout readArchive(const std::filesystem::path& path, const std::string& member);
/// Whether a file that starts so is WAV or RF64.
bool startsAsWav(std::string_view bytes);
inline bool startsAsTar(std::string_view bytes) {
    constexpr std::size_t markAt = 257;
    return bytes.size() > markAt && bytes.substr(markAt).starts_with("ustar");
}
Layout readWav(const std::filesystem::path& path);
Layout readSdriq(const std::filesystem::path& path);

/// What a name or a sidecar says.
struct Hints {
    std::optional<DataType> type;
    std::optional<double> rateHz;
    std::optional<double> centerHz;
    bool centerIsGuess = false;
};

Hints hintsInName(const std::string& fileName);
/// From the text file that a PortaPack leaves beside a recording, if there is one.
Hints hintsInSidecar(const std::filesystem::path& recording);

} // namespace bw::io
