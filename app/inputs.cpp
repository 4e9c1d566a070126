#include "app/inputs.h"

#include "app/commands/attended_source.h"
#include "app/commands/console.h"
#include "core/base/files.h"
#include "core/io/pipe.h"
#include "core/learn/model_file.h"
#include "core/radio/radio.h"
#include "core/source/file_source.h"
#include "core/source/simulated_band.h"
#include "core/source/sweep.h"

#include <format>

namespace bw::app {

ModelPaths ModelPaths::shipped() {
    return {learn::shippedModelPath(waveform::task), learn::shippedModelPath(occupancy::task)};
}

std::filesystem::path ModelPaths::shippedPaper() {
    return learn::shippedModelPath("waveform-paper");
}

ModelPaths ModelPaths::from(const ModelOptions& options, std::string_view task) {
    ModelPaths paths = shipped();
    paths.regions = options.regions;
    for (const std::filesystem::path& given : options.files) {
        const std::filesystem::path file = given == "paper" && !std::filesystem::exists(given) ? shippedPaper() : given;
        if (task.empty()) {
            paths = paths.with(file);
        } else {
            (task == occupancy::task ? paths.occupancy : paths.waveform) = file;
        }
    }
    return paths;
}

ModelPaths ModelPaths::with(const std::filesystem::path& file) const {
    const Json card = learn::ModelFile::load(file, {}).card;
    ModelPaths paths = *this;
    (card["task"] == occupancy::task ? paths.occupancy : paths.waveform) = file;
    if (card["task"] != occupancy::task && !card.contains("region_ends")) {
        paths.regions.falseAlarmPercent.reset();
    }
    return paths;
}

Models ModelPaths::load(bool withOccupancy) const {
    Models models{waveform::Model::load(waveform, regions)};
    if (waveform != shipped().waveform) {
        models.floor = waveform::Model::load(shipped().waveform);
    }
    if (withOccupancy) {
        models.occupancy = std::make_shared<occupancy::Model>(occupancy::Model::load(occupancy));
    }
    return models;
}

radio::Settings radioSettings(const InputOptions& input, radio::Settings settings) {
    settings.arguments = input.device.value_or("");
    if (input.gainDb) {
        settings.gainDb = input.gainDb;
        settings.automaticGain.reset();
        settings.gainsDb.clear();
    }
    settings.rateHz = input.overrides.rateHz.value_or(settings.rateHz);
    settings.centerHz = input.overrides.centerHz.value_or(settings.centerHz);
    return settings;
}

std::filesystem::path newModelPath(const std::string& stem) {
    std::error_code failure; // saving then says why
    std::filesystem::create_directories(userDataPath("models"), failure);
    for (int number = 1;; ++number) {
        std::filesystem::path path = userDataPath("models") / std::format("{}{}.safetensors", stem,
                                                                          number > 1 ? std::format("-{}", number) : "");
        if (!std::filesystem::exists(path, failure)) {
            return path;
        }
    }
}

std::unique_ptr<Source> openRadio(const radio::Settings& settings, bool sweep, bool wasOpen) {
    std::unique_ptr<Source> source = radio::openRadio(settings, wasOpen);
    return sweep ? std::make_unique<Sweep>(std::move(source)) : std::move(source);
}

Index samplesWanted(const InputOptions& input, const Source& source) {
    return input.seconds ? std::max<Index>(1, std::llround(*input.seconds * source.tuning().rateHz))
                         : source.length().value_or(std::numeric_limits<Index>::max());
}

std::shared_ptr<const io::Recording> openRecording(const InputOptions& input) {
    auto recording = std::make_shared<io::Recording>(
        input.file == io::pipeName ? io::copyPipe(input.overrides) : io::Recording(input.file, input.overrides));
    for (const std::string& note : recording->layout().notes) {
        tell(recording->path().string() + ": " + note);
    }
    return recording;
}

std::unique_ptr<Source> openSource(const InputOptions& input) {
    if (input.device) {
        // A long run outlasts a radio that was unplugged, and a short one does not wait for it.
        constexpr double longRunS = 60;
        const std::chrono::seconds patience(input.seconds < longRunS ? 4 : 600);
        return attend(app::openRadio(radioSettings(input), input.sweep), "radio '" + *input.device + "'",
                      input.overrides.rateHz || input.overrides.centerHz,
                      input.seconds ? std::optional(patience) : std::nullopt);
    }
    if (input.file.empty()) {
        return attend(std::make_unique<SimulatedBand>(), std::string(simulatedName), false, std::nullopt);
    }
    return input.file == io::pipeName ? io::streamPipe(input.overrides)
                                      : std::make_unique<FileSource>(openRecording(input));
}

namespace {

/// Remembers when the latest samples came. Counting from the first would fall behind with each loss of unknown length.
struct Clocked : Source {
    explicit Clocked(Source& watched) : source(watched) {}

    std::optional<Block> read(Index most) override {
        std::optional<Block> block = source.read(most);
        if (block && !block->samples.empty()) {
            latest = {.start = block->start, .tuning = block->tuning, .utc = block->utc};
        }
        return block;
    }
    Tuning tuning() const override { return source.tuning(); }

    Source& source;
    Block latest;
};

} // namespace

void analyzeInput(const InputOptions& input, Analyzer analyzer, const Progress& progress,
                  const std::function<void(const Tuning&)>& opened,
                  const std::function<void(const Results&, const Block& clock)>& report) {
    const std::unique_ptr<Source> source = openSource(input);
    const Index samples = samplesWanted(input, *source);
    opened(source->tuning());
    Clocked clocked(*source);
    analyzeSource(
        clocked, analyzer,
        [&](const Results& results, Index done) {
            report(results, clocked.latest);
            progress("Analysing", static_cast<double>(done) / samples);
        },
        samples);
    progress("Analysing", 1);
}

} // namespace bw::app
