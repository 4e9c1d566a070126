// From options to models and sources, for the commands and the window alike.
#pragma once

#include "app/commands/options.h"
#include "core/pipeline/analyzer.h"
#include "core/radio/radio.h"

namespace bw::app {

/// What the log and recordings call the simulated band.
inline constexpr std::string_view simulatedName = "simulated";

struct ModelPaths {
    std::filesystem::path waveform;
    std::filesystem::path occupancy;
    waveform::Regions regions;

    static ModelPaths shipped();
    static std::filesystem::path shippedPaper();
    /// The shipped ones, with `options`' files in their places. With a `task`, every file is taken to be for it.
    static ModelPaths from(const ModelOptions& options, std::string_view task = {});

    /// With that file in place of the one for its task.
    ModelPaths with(const std::filesystem::path& file) const;
    /// Throws an Error that names the file that cannot be used.
    Models load(bool withOccupancy = true) const;
};

/// A free name in the folder of the user's models.
std::filesystem::path newModelPath(const std::string& stem);

/// The options' file, or a copy of standard input. What is odd about it goes to standard error.
std::shared_ptr<const io::Recording> openRecording(const InputOptions& input);
/// The options' file, standard input or radio, or else the simulated band.
std::unique_ptr<Source> openSource(const InputOptions& input);

/// `settings`, with the options' radio and whatever else they give.
radio::Settings radioSettings(const InputOptions& input, radio::Settings settings = {});
std::unique_ptr<Source> openRadio(const radio::Settings& settings, bool sweep, bool wasOpen = false);
/// All of a file, or the options' seconds of a live source, which may be without end.
Index samplesWanted(const InputOptions& input, const Source& source);

/// Runs an analysis over the options' file or standard input, or over their radio for their number of seconds.
void analyzeInput(const InputOptions& input, Analyzer analyzer, const Progress& progress,
                  const std::function<void(const Tuning&)>& opened,
                  const std::function<void(const Results&, const Block& clock)>& report);

} // namespace bw::app
