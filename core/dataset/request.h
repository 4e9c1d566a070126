// All that decides a generated dataset. Saved as a small recipe, it stands for samples that are made when needed.
#pragma once

#include "core/base/json.h"

namespace bw::dataset {

inline constexpr int requestFormatVersion = 1;

struct Request {
    std::string task = "waveform";
    Index count = 1000;
    std::uint64_t seed = 1;
    /// Waveform families, which take turns, or the snapshot classes that are drawn from.
    std::vector<std::string> classes;
    /// The waveforms' constellations, or the technologies' variants.
    std::vector<std::string> modulations;
    Band snrDb;
    double offsetHz = 0; ///< The largest error of a carrier.

    // Waveforms
    Index frameSamples = 32768;
    bool multipath = true;
    bool anyPhase = true;
    double imbalanceDb = 3; ///< The largest.

    // Snapshots
    Index leastInterferers = 1;
    Index mostInterferers = 6;

    /// The protocol's, at levels that are easy to look at.
    static Request usual(std::string_view task);
    /// The papers' own sets for a task, by their names.
    static std::vector<std::pair<std::string, Request>> presets(std::string_view task);
    static std::vector<std::string> allClasses(std::string_view task);
    static std::vector<std::string> allModulations(std::string_view task);

    /// Throws an Error that names the file.
    static Request load(const std::filesystem::path& path);
    void save(const std::filesystem::path& path) const;

    bool forWaveforms() const { return task == "waveform"; }
    /// Throws an Error that says what is wrong.
    void check() const;
    /// Of the samples and their metadata.
    double bytes() const;
};

} // namespace bw::dataset
