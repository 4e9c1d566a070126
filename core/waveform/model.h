// A watchdog and a classifier that together name a signal's waveform, in either family of models.
#pragma once

#include "core/waveform/channel.h"
#include "core/waveform/verdict.h"

#include <array>
#include <filesystem>
#include <memory>
#include <optional>

namespace bw::learn {
struct ModelFile;
} // namespace bw::learn

namespace bw::waveform {

inline constexpr std::string_view task = "waveform";

/// Below this time x bandwidth a frame is never judged.
inline constexpr double leastEvidence = 64;
/// Below this, only a clear case gets a verdict.
inline constexpr double ampleEvidence = 500;

/// The paper's names count the unknown as a region too.
enum class RegionDesign : std::uint8_t {
    Two,   ///< One region for all classes.
    Three, ///< One for radar and one for communications.
    Five,  ///< One for each class.
};
inline constexpr std::array<std::string_view, 3> regionDesignNames{"two", "three", "five"};

/// Which regions a model's watchdog uses.
struct Regions {
    RegionDesign design = RegionDesign::Five;
    /// The share of a class's frames, in percent, that are to fall outside its region. Nothing keeps the model's own.
    std::optional<double> falseAlarmPercent;

    bool operator==(const Regions&) const = default;
};

/// The rates for which a default model's card gives the regions. Those between are interpolated.
inline constexpr std::array falseAlarmPercents{0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0};

/// Any thread may use a model.
class Model {
public:
    virtual ~Model() = default;

    /// Throws an Error that names the file and what is wrong with it.
    static std::shared_ptr<const Model> load(const std::filesystem::path& path, const Regions& regions = {});
    static std::shared_ptr<const Model> from(const learn::ModelFile& file, const Regions& regions = {});

    /// `thorough` reads a good part of the frame even if its beginning seems to leave no doubt.
    Verdict judge(SampleSpan frame, const Channel& channel, bool thorough = false) const;
    /// Judges the frame's strongest signal.
    Verdict judge(SampleSpan frame) const;

    /// Whether this model's regions let a frame pass, given the verdict of the same networks under any design.
    virtual bool accepts(const Verdict& verdict) const = 0;

    const std::vector<std::string>& classes() const { return classes_; }
    const std::vector<KnownRegion>& regions() const { return regions_; }

protected:
    Model(const learn::ModelFile& file, const Regions& regions);

    /// The frame has usable samples, and enough of them.
    virtual Verdict assess(SampleSpan frame, const Channel& channel, bool thorough) const = 0;
    /// The region that a class belongs to under the design.
    const KnownRegion& regionOf(std::size_t classIndex) const { return regions_[regionIndices_[classIndex]]; }

private:
    std::vector<std::string> classes_;
    std::vector<KnownRegion> regions_;
    std::vector<std::size_t> regionIndices_;
};

} // namespace bw::waveform
