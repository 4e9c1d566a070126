// What a file says about itself: where its samples are, and what they mean.
#pragma once

#include "core/io/data_type.h"

#include <filesystem>

namespace bw::io {

/// A stretch that was recorded without a break, at one frequency.
struct Capture {
    Index firstSample = 0;
    Index headerBytes = 0; ///< Bytes that are not samples, just before it.
    std::optional<double> centerHz;
    bool afterGap = false;
};

struct Annotation {
    Interval time;
    std::optional<Band> bandHz;
    std::string label;
    /// Further labels of the same samples, from `bandwatch:labels`.
    std::vector<std::string> moreLabels;
};

struct Layout {
    std::filesystem::path dataPath;
    std::filesystem::path metaPath; ///< Empty unless it is SigMF.
    std::optional<DataType> type;
    std::optional<double> rateHz;
    Index channels = 1;
    Index trailingBytes = 0;
    Index indexOffset = 0; ///< What the metadata calls the first sample. Here it is always 0.
    std::vector<Capture> captures{Capture{}};
    std::vector<Annotation> annotations;
};

/// SigMF and WAV by their extensions, and anything else as raw samples. Throws an Error that names the file.
Layout readLayout(const std::filesystem::path& path);

Layout readSigmfLayout(const std::filesystem::path& path);
Layout readWavLayout(const std::filesystem::path& path);

} // namespace bw::io
