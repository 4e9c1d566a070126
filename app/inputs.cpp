#include "app/inputs.h"

#include "app/commands/console.h"
#include "core/io/pipe.h"
#include "core/learn/model_file.h"
#include "core/source/file_source.h"
#include "core/source/sweep.h"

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
        const bool forOccupancy =
            task.empty() ? learn::ModelFile::load(file, {}).card["task"] == occupancy::task : task == occupancy::task;
        (forOccupancy ? paths.occupancy : paths.waveform) = file;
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

radio::Settings radioSettings(const InputOptions& input) {
    radio::Settings settings{.arguments = input.device.value_or(""), .gainDb = input.gainDb};
    settings.rateHz = input.overrides.rateHz.value_or(settings.rateHz);
    settings.centerHz = input.overrides.centerHz.value_or(settings.centerHz);
    return settings;
}

SourceOpener radioOpener(const radio::Settings& settings, bool sweep) {
    return [settings, sweep]() -> std::unique_ptr<Source> {
        std::unique_ptr<Source> source = radio::openRadio(settings);
        return sweep ? std::make_unique<Sweep>(std::move(source)) : std::move(source);
    };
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
    return input.device                 ? radioOpener(radioSettings(input), input.sweep)()
           : input.file == io::pipeName ? io::streamPipe(input.overrides)
                                        : std::make_unique<FileSource>(openRecording(input));
}

void analyzeInput(const InputOptions& input, Analyzer analyzer, const Progress& progress,
                  const std::function<void(const Tuning&)>& opened, const std::function<void(const Results&)>& report) {
    const std::unique_ptr<Source> source = openSource(input);
    const Index samples = input.seconds ? std::llround(*input.seconds * source->tuning().rateHz) + 1
                                        : source->length().value_or(std::numeric_limits<Index>::max());
    opened(source->tuning());
    analyzeSource(
        *source, analyzer,
        [&](const Results& results, Index done) {
            report(results);
            progress("Analysing", static_cast<double>(done) / samples);
        },
        samples);
    progress("Analysing", 1);
}

} // namespace bw::app
