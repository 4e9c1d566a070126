// What the command line asks for, as plain values.
#pragma once

#include "core/dataset/generate.h"
#include "core/dsp/spectrum.h"
#include "core/evidence/signal_log.h"
#include "core/io/recording.h"
#include "core/waveform/model.h"

namespace bw::app {

/// Wrong usage, which the exit status tells from failure.
class UsageError : public Error {
public:
    using Error::Error;
};

/// A file, or a radio.
struct InputOptions {
    std::filesystem::path file;
    io::Overrides overrides; ///< Its rate and centre also tune a radio.
    std::optional<std::string> device;
    std::optional<double> gainDb;
    std::optional<double> seconds;
    bool sweep = false;
};

struct ModelOptions {
    /// Each replaces the shipped model for its task. `paper` names the shipped model of the waveform paper.
    std::vector<std::filesystem::path> files;
    waveform::Regions regions;
};

/// What can be pictured, by the names that `--plot` takes.
inline constexpr std::array<std::string_view, 6> plotNames{"window",   "spectrum",  "waterfall",
                                                           "watchdog", "occupancy", "selection"};

struct Options {
    InputOptions input;
    ModelOptions models;
    bool json = false;
    bool csv = false;
    bool force = false;
    std::filesystem::path out;

    // The window
    std::filesystem::path screenshot;
    bool resetSettings = false;
    std::size_t plot = 0;
    std::optional<Band> zoomHz;
    std::pair<int, int> size{0, 0};

    // info
    bool verify = false;
    // spectrum
    SpectrumSettings spectrum;
    // classify and extract
    Index frame = 0;
    Index start = 0;
    std::optional<double> bandwidthHz;
    double offsetHz = 0;
    // analyze and log
    std::optional<std::filesystem::path> log; ///< Empty for the usual one.
    evidence::LogFilter logFilter;

    // occupancy
    std::optional<double> everyS;
    bool snapshots = false;
    // generate, train and evaluate
    std::string task;
    std::optional<Index> count;
    std::optional<std::uint64_t> seed;
    std::vector<std::function<void(dataset::Request&)>> requestChanges;
    std::optional<double> lowestSnrDb;
    std::optional<double> highestSnrDb;
    dataset::Shard shard;
    std::filesystem::path checkpoints;
    std::optional<std::string> preset;
    std::filesystem::path recipe;
    std::vector<std::string> settings; ///< `/path=value`, to change a recipe.
    std::optional<Index> epochs;
    std::vector<std::filesystem::path> data;
    bool withGenerated = false;
    std::vector<std::string> studies;
    std::vector<std::filesystem::path> compare;
};

} // namespace bw::app
