// A watchdog and a classifier that together name a signal's waveform, in either family of models.
#pragma once

#include "core/waveform/channel.h"
#include "core/waveform/verdict.h"

#include <array>
#include <filesystem>
#include <memory>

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

/// Any thread may use a model.
class Model {
public:
    virtual ~Model() = default;

    /// Throws an Error that names the file and what is wrong with it.
    static std::shared_ptr<const Model> load(const std::filesystem::path& path,
                                             RegionDesign design = RegionDesign::Five);
    static std::shared_ptr<const Model> from(const learn::ModelFile& file, RegionDesign design = RegionDesign::Five);

    /// `thorough` reads a good part of the frame even if its beginning seems to leave no doubt.
    Verdict judge(SampleSpan frame, const Channel& channel, bool thorough = false) const;
    /// Judges the frame's strongest signal.
    Verdict judge(SampleSpan frame) const;

    /// Whether this model's regions let a frame pass, given the verdict of the same networks under any design.
    virtual bool accepts(const Verdict& verdict) const = 0;

    const std::vector<std::string>& classes() const { return classes_; }
    const std::vector<KnownRegion>& regions() const { return regions_; }

protected:
    Model(const learn::ModelFile& file, RegionDesign design);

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
