// What a file says about itself: where its samples are, and what they mean.
#pragma once

#include "core/io/data_type.h"

#include <filesystem>
#include <memory>

class QTemporaryFile;

namespace bw::io {

/// Where a value came from. Each wins over those before it.
enum class Origin : std::uint8_t { Unknown, Extension, Name, Sidecar, Metadata, User };

inline std::string_view nameOf(Origin origin) {
    return std::array{"unknown", "extension", "name", "sidecar", "metadata", "user"}[static_cast<std::size_t>(origin)];
}

struct Origins {
    Origin type = Origin::Unknown;
    Origin rate = Origin::Unknown;
    Origin center = Origin::Unknown;
};

/// A stretch that was recorded without a break, at one frequency.
struct Capture {
    Index firstSample = 0;
    Index headerBytes = 0; ///< Bytes that are not samples, just before it.
    std::optional<double> centerHz;
    bool afterGap = false;
    std::optional<double> rateHz; ///< Where it differs from the recording's.
};

struct Annotation {
    Interval time;
    std::optional<Band> bandHz;
    std::string label;
    /// Further labels of the same samples, from `bandwatch:labels`.
    std::vector<std::string> moreLabels;
    /// All else that the file says about it, as a JSON object, or nothing.
    std::string otherKeys;
    bool byAnalysis = false;

    /// Whether the two mark the same samples with the same label.
    bool matches(const Annotation& other) const {
        return time == other.time && bandHz == other.bandHz && label == other.label;
    }
};

struct Layout {
    std::filesystem::path dataPath;
    /// The SigMF metadata that describes it, or where that would be saved.
    std::filesystem::path metaPath;
    std::string archivedMeta;              ///< An archive's own metadata.
    std::optional<Interval> archivedBytes; ///< Where the samples' own file lies in a plain archive.
    /// Keeps `dataPath` in being, where the samples had to be unpacked or taken from a pipe.
    std::shared_ptr<QTemporaryFile> spool;
    std::vector<std::string> members; ///< The recordings in an archive.

    std::optional<DataType> type;
    std::optional<double> rateHz;
    Origins origins;
    bool centerIsGuess = false; ///< From a token in the name that might as well be a bandwidth.
    float gain = 1;             ///< For samples that do not use the whole of their type.
    bool swapped = false;       ///< Q comes before I.

    std::string sha512;
    bool generated = false; ///< By Bandwatch, as a dataset.
    Index channels = 1;
    Index trailingBytes = 0;
    Index indexOffset = 0; ///< What the metadata calls the first sample. Here it is always 0.
    std::vector<Capture> captures{Capture{}};
    std::vector<Annotation> annotations;
    std::vector<std::string> notes; ///< What was odd about the file, and what was made of it.
};

/// Gathers what the file, its sidecars and its name say. `member` picks one of an archive's recordings, and is empty
/// for the first. Throws an Error that names the file.
Layout readLayout(const std::filesystem::path& path, const std::string& member = {});

/// The extensions of all that `readLayout` knows.
std::vector<std::string_view> recordingExtensions();

} // namespace bw::io
