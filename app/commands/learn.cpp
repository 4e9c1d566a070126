// The commands that make data and models, and measure them: generate, train, teach and evaluate.
#include "app/commands/application.h"
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/inputs.h"
#include "core/evaluate/occupancy_studies.h"
#include "core/evaluate/waveform_studies.h"
#include "core/io/sigmf_writer.h"
#include "core/pipeline/selection.h"
#include "core/source/file_source.h"
#include "core/waveform/teaching.h"
#include "core/workshop/plan.h"
#include "widgets/picture.h"
#include "widgets/report_views.h"

#include <format>

namespace bw::app {
namespace {

learn::Recipe changed(learn::Recipe recipe, const std::vector<std::string>& settings) {
    for (const std::string& setting : settings) {
        const std::string pointer = setting.substr(0, setting.find('='));
        if (!pointer.starts_with('/') || pointer == setting) {
            throw UsageError("--set takes /path=value, such as /watchdog/bins=8192");
        }
        recipe.setFromText(pointer, setting.substr(pointer.size() + 1));
    }
    return recipe;
}

learn::Recipe recipeFor(const Options& options) {
    learn::Recipe recipe =
        changed(options.recipe.empty() ? learn::Recipe::preset(options.task, options.preset.value_or("quick"))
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

void writeReport(const evaluate::Report& report, const Options& options) {
    const std::filesystem::path& folder = options.out;
    const auto check = [&](const auto& picture) {
        checkWritable(folder / (picture.name + ".csv"), options);
        checkWritable(folder / (picture.name + ".png"), options);
    };
    std::ranges::for_each(report.charts, check);
    std::ranges::for_each(report.confusions, check);
    startGraphics(false);
    const auto write = [&](const auto& picture) {
        writeFile(folder / (picture.name + ".csv"), picture.toCsv());
        Picture(*viewOf(picture)).save(folder / (picture.name + ".png"));
    };
    std::ranges::for_each(report.charts, write);
    std::ranges::for_each(report.confusions, write);
    writeJson(folder / "metrics.json", report.metrics);
}

} // namespace

void runGenerate(const Options& options) {
    dataset::Request request =
        options.recipe.empty() ? dataset::Request::usual(options.task) : dataset::Request::load(options.recipe);
    if (request.task != options.task) {
        throw Error(options.recipe,
                    std::format("the dataset is for the {} task, not for {}", request.task, options.task));
    }
    if (options.preset) {
        const auto presets = dataset::Request::presets(options.task);
        const auto found =
            std::ranges::find(presets, *options.preset, &std::pair<std::string, dataset::Request>::first);
        if (found == presets.end()) {
            throw UsageError(
                std::format("--preset: the {} task has {} and {}", options.task, presets[0].first, presets[1].first));
        }
        request = found->second;
    } else if (options.recipe.empty() && !options.count) {
        throw UsageError("--count is required; see --help");
    }
    request.count = options.count.value_or(request.count);
    request.seed = options.seed.value_or(request.seed);
    for (const auto& change : options.requestChanges) {
        change(request);
    }
    // One end that is given takes the other along.
    request.snrDb = {
        options.lowestSnrDb.value_or(std::min(request.snrDb.low, options.highestSnrDb.value_or(request.snrDb.low))),
        options.highestSnrDb.value_or(std::max(request.snrDb.high, options.lowestSnrDb.value_or(request.snrDb.high)))};
    if (!request.forWaveforms()) { // each interferer is of another class
        request.mostInterferers = std::min(request.mostInterferers, std::ssize(request.classes) - 1);
        request.leastInterferers = std::min(request.leastInterferers, request.mostInterferers);
    }
    request.check();
    checkWritable(options.out, options);
    if (extensionOf(options.out) == ".json") {
        request.save(options.out);
        return;
    }
    checkWritable(io::dataPathFor(options.out), options);
    dataset::generate(request, options.out, options.shard, progressBar());
}

void runTrain(const Options& options) {
    checkWritable(options.out, options);
    const workshop::Plan plan{recipeFor(options), options.data.empty() || options.withGenerated, options.data,
                              options.input.overrides};
    workshop::train(plan, {progressBar(), {}, options.checkpoints}).model.save(options.out);
    workshop::removeCheckpoints(options.checkpoints);
}

void runTeach(const Options& options) {
    checkWritable(options.out, options);
    const ModelPaths paths = ModelPaths::from(options.models, waveform::task);
    const std::shared_ptr<const waveform::Model> model = paths.load(false).waveform;
    std::vector<Lesson> lessons;
    for (const std::filesystem::path& path : options.data) {
        const auto recording = openRecording({path, options.input.overrides});
        for (const io::Annotation& label : recording->layout().annotations) {
            if (dataset::isNamed(label) && !label.byAnalysis) {
                const Band spanHz = recording->segmentAt(label.time.begin).tuning.toHz(wholeSpan);
                lessons.push_back(
                    lessonOf(readerOf(recording), model, {label.time, label.bandHz.value_or(spanHz)}, label.label));
            }
        }
    }
    const Progress progress = progressBar();
    const waveform::Taught taught = waveform::teach(learn::ModelFile::load(paths.waveform, waveform::task),
                                                    cutLessons(lessons, progress), {progress});
    taught.model.save(options.out);
    for (const std::string& label : labelsLeftOut(lessons, taught.labels)) {
        tell(std::format("'{}' was not taught: its boxes are too small", label));
    }
    printJson(taught.model.card["scores"]);
}

void runEvaluate(const Options& options) {
    const ModelPaths paths = ModelPaths::from(options.models, options.task);
    const bool waveforms = options.task == waveform::task;
    const Models models = paths.load(!waveforms);
    const auto data = dataset::Dataset::open(options.task, options.data, options.input.overrides);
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
        if (data.empty()) {
            runStudies(evaluate::waveformStudies(), subject, options, settings, report);
        } else {
            evaluate::studyRecorded(subject, data.waveforms(), settings, report);
        }
    } else if (data.empty()) {
        runStudies(evaluate::occupancyStudies(), models, options, settings, report);
    } else {
        evaluate::studyRecorded(models, data.snapshots(settings.progress), settings, report);
    }
    writeReport(report, options);
}

} // namespace bw::app
