// A file of samples of any size, read where and when they are needed.
#pragma once

#include "core/base/error.h"
#include "core/base/tuning.h"
#include "core/io/layout.h"

#include <memory>

class QFile;

namespace bw::io {

/// What the user says about a file. It wins over what the file says.
struct Overrides {
    std::optional<DataType> type;
    std::optional<double> rateHz;
    std::optional<double> centerHz;
    Index channel = 0;
    std::string member; ///< Which of an archive's recordings; the first if empty.
};

/// Neither the file nor the user gave the type or the rate. The window asks for them.
class Underspecified : public Error {
public:
    using Error::Error;
};

inline constexpr double leastRateHz = 1e-3;
inline constexpr double greatestRateHz = 1e12;

/// The type and the rate that hold. Throws Underspecified, with the options that would help, if either is missing.
std::pair<DataType, double> requireKnown(const std::filesystem::path& path, const Layout& layout,
                                         const Overrides& overrides);

/// Samples in a row at one tuning.
struct Segment {
    Interval time;
    Tuning tuning;
};

/// Any thread may read from a recording.
class Recording {
public:
    /// Throws an Error that names the file and the cause.
    explicit Recording(const std::filesystem::path& path, const Overrides& overrides = {});

    Recording(std::filesystem::path path, Layout layout, const Overrides& overrides);

    const std::filesystem::path& path() const { return path_; }
    /// With the overrides applied.
    const Layout& layout() const { return layout_; }
    Recording withAnnotations(std::vector<Annotation> annotations) const {
        Recording other = *this;
        other.layout_.annotations = std::move(annotations);
        return other;
    }
    const DataType& type() const { return type_; }
    /// Every whole sample, even of a file that was cut short.
    Index samples() const { return segments_.back().time.end; }
    const std::vector<Segment>& segments() const { return segments_; }
    const Segment& segmentAt(Index sample) const;

    /// The samples must exist. Throws an Error if the file has shrunk.
    void read(Index first, std::span<Complex> out) const;
    Samples read(const Interval& time) const;

    /// Whether the file holds this channel alone as ci16_le, and nothing needs doing to it.
    bool holdsPlainShorts() const;
    /// The bytes of whole samples as they are stored, with all channels.
    void readStored(Index first, std::span<std::byte> out) const;

private:
    Index stride() const { return type_.bytes() * layout_.channels; }

    std::filesystem::path path_;
    Layout layout_;
    DataType type_;
    Index channel_;
    std::vector<Segment> segments_;
    std::vector<Index> headerTotals_; ///< The header bytes up to and including each capture's.
    std::shared_ptr<QFile> file_;
};

} // namespace bw::io
