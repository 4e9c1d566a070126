// The commands that make data and models, and measure them: generate, train and evaluate.
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/inputs.h"
#include "core/evaluate/occupancy_studies.h"
#include "core/evaluate/waveform_studies.h"
#include "core/io/sigmf_writer.h"
#include "core/occupancy/training.h"
#include "core/waveform/training.h"
#include "widgets/report_pictures.h"

#include <format>

namespace bw::app {
namespace {

std::vector<io::Recording> openData(const Options& options) {
    std::vector<io::Recording> recordings;
    recordings.reserve(options.data.size());
    for (const std::filesystem::path& path : options.data) {
        recordings.emplace_back(path, options.input.overrides);
    }
    return recordings;
}

learn::Recipe changed(learn::Recipe recipe, const std::vector<std::string>& settings) {
    for (const std::string& setting : settings) {
        const std::string pointer = setting.substr(0, setting.find('='));
        if (!pointer.starts_with('/') || pointer == setting) {
            throw UsageError("--set takes /path=value, such as /watchdog/bins=8192");
        }
        recipe.get<Json>(pointer); // refuses a setting that the recipe does not have
        recipe.set(pointer, parseJson(setting.substr(pointer.size() + 1), "--set " + pointer));
    }
    return recipe;
}

learn::Recipe recipeFor(const Options& options) {
    learn::Recipe recipe = changed(options.recipe.empty() ? learn::Recipe::preset(options.task, options.preset)
                                                          : learn::Recipe::load(options.recipe, options.task),
                                   options.settings);
    if (options.seed) {
        recipe.set("/seed", *options.seed);
    }
    if (options.count) {
        recipe.set("/count", *options.count);
    }
    if (options.epochs) {
        recipe.setEpochs(*options.epochs);
    }
    return recipe;
}

template <typename Subject>
void runStudies(std::span<const evaluate::Study<Subject>> studies, const Subject& subject, const Options& options,
                const evaluate::Settings& settings, evaluate::Report& report) {
    std::string names;
    for (const auto& study : studies) {
        names += std::format("{}{}", names.empty() ? "" : ", ", study.name);
    }
    for (const std::string& name : options.studies) {
        if (std::ranges::count(studies, name, &evaluate::Study<Subject>::name) == 0) {
            throw UsageError(
                std::format("--study: the {} task has no study '{}'; it has {}", options.task, name, names));
        }
    }
    for (const auto& study : studies) {
        if (options.studies.empty() ? study.byDefault : std::ranges::count(options.studies, study.name) > 0) {
            study.run(subject, settings, report);
        }
    }
}

void writeReport(const evaluate::Report& report, const std::filesystem::path& folder) {
    startGraphics(false);
    const auto write = [&](const auto& picture) {
        writeFile(folder / (picture.name + ".csv"), picture.toCsv());
        savePng(draw(picture), folder / (picture.name + ".png"));
    };
    std::ranges::for_each(report.charts, write);
    std::ranges::for_each(report.confusions, write);
    writeJson(folder / "metrics.json", report.metrics);
}

} // namespace

void runGenerate(const Options& options) {
    dataset::Request request = options.dataset;
    request.count = options.count.value_or(0);
    request.seed = options.seed.value_or(request.seed);
    request.metaPath = options.out;
    checkWritable(io::dataPathFor(options.out), options);
    checkWritable(options.out, options);
    (options.task == waveform::task ? dataset::generateWaveforms : dataset::generateSnapshots)(request, progressBar());
}

void runTrain(const Options& options) {
    checkWritable(options.out, options);
    const learn::Recipe recipe = recipeFor(options);
    const bool generated = options.data.empty() || options.withGenerated;
    learn::ModelFile model =
        options.task == waveform::task
            ? waveform::train(recipe, {generated, dataset::waveformsIn(openData(options))}, progressBar())
            : occupancy::train(recipe, {generated, dataset::snapshotsIn(openData(options))}, progressBar());
    model.card["generated_data"] = generated;
    for (const std::filesystem::path& path : options.data) {
        model.card["recordings"].push_back(path.filename().string());
    }
    model.save(options.out);
}

void runEvaluate(const Options& options) {
    const ModelPaths paths = ModelPaths::from(options.models, options.task);
    const bool waveforms = options.task == waveform::task;
    const Models models = paths.load(!waveforms);
    std::vector<io::Recording> recordings = openData(options);
    if (std::error_code failure; !std::filesystem::create_directories(options.out, failure) && failure) {
        throw Error(options.out, failure.message());
    }
    checkWritable(options.out / "metrics.json", options);

    evaluate::Settings settings{.progress = progressBar()};
    settings.seed = options.seed.value_or(settings.seed);
    settings.count = options.count.value_or(settings.count);
    evaluate::Report report;
    report.metrics = {{"format_version", 1},
                      {"task", options.task},
                      {"model", (waveforms ? paths.waveform : paths.occupancy).filename().string()},
                      {"seed", settings.seed}};
    if (waveforms) {
        learn::ModelFile file = learn::ModelFile::load(paths.waveform, waveform::task);
        learn::Recipe recipe = changed({file.card.value("recipe", Json()), file.path}, options.settings);
        evaluate::WaveformSubject subject{std::move(file), std::move(recipe), models};
        for (const std::filesystem::path& given : options.compare) {
            const std::filesystem::path path = ModelPaths::from({{given}}, waveform::task).waveform;
            subject.rivals.emplace_back(path.stem().string(), waveform::Model::load(path, paths.regions));
        }
        if (recordings.empty()) {
            runStudies(evaluate::waveformStudies(), subject, options, settings, report);
        } else {
            evaluate::studyRecorded(subject, dataset::waveformsIn(std::move(recordings)), settings, report);
        }
    } else if (recordings.empty()) {
        runStudies(evaluate::occupancyStudies(), models, options, settings, report);
    } else {
        evaluate::studyRecorded(models, dataset::snapshotsIn(recordings), settings, report);
    }
    writeReport(report, options.out);
}

} // namespace bw::app
