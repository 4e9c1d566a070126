#include "core/waveform/training.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/dsp/vector_ops.h"
#include "core/waveform/default_model.h"
#include "core/waveform/exemplars.h"

#include <format>
#include <numeric>
#include <set>

namespace bw::waveform {
namespace {

using learn::Matrix;

/// One example in so many is kept from training, to set thresholds on.
constexpr Index validationEvery = 10;

/// In batches, each of which is a checkpoint whose name starts with `key`.
void addExamples(const ExampleSource& source, std::string_view key, std::string_view stage, std::uint64_t seed,
                 const learn::Trainer& trainer, FeatureSplit& split) {
    constexpr Index batch = 2048;
    for (Index first = 0; first < source.count; first += batch) {
        const std::string name = std::format("{}-{}", key, first / batch);
        FeatureSet set{{0, featureCount()}};
        if (const std::optional<learn::ModelFile> kept = trainer.recall(name)) {
            trainer.progress(user::say("Resuming"), static_cast<double>(first) / source.count);
            set = {set.features, kept->card.at("labels"), kept->card.at("families"), kept->card.at("bursts")};
            set.features.append(kept->vectors.at("features"));
        } else {
            const Interval numbers{first, std::min(source.count, first + batch)};
            set = measureSome(source, numbers, stage, [&](std::string_view, double done) {
                trainer.progress(stage, (first + done * numbers.length()) / source.count);
            });
            trainer.keep(name, {{{"labels", set.labels}, {"families", set.families}, {"bursts", set.bursts}},
                                {},
                                {{"features", set.features.values}}});
        }
        std::array<std::vector<Index>, 2> rows;
        for (Index row = 0; row < set.features.rows; ++row) {
            // By a hash, since classes that take turns in a file would otherwise not all reach validation.
            rows[Random(seed, Purpose::Validation, set.bursts[row]).between(1, validationEvery) == 1 ? 1 : 0].push_back(
                row);
        }
        split.training.append(set.select(rows[0]));
        split.validation.append(set.select(rows[1]));
    }
}

/// The temperature at which the classifier's probabilities fit the truth best.
double calibrate(const Matrix& logits, const std::vector<Index>& outputs) {
    double best = 1;
    double leastLoss = std::numeric_limits<double>::max();
    for (int step = 0; step <= 40; ++step) {
        const double temperature = 0.8 * std::pow(1.04, step);
        double loss = 0;
        for (Index row = 0; row < logits.rows; ++row) {
            loss -= std::log(learn::softmax(logits.row(row), temperature)[outputs[row]] + 1e-6);
        }
        if (loss < leastLoss) {
            leastLoss = loss;
            best = temperature;
        }
    }
    return best;
}

/// For each class, how much doubt its own signals leave when they are plain to see. A signal of a kind that training
/// never met is often taken for the nearest class, but seldom as surely as that class's own.
Json doubtLimits(const std::vector<std::string>& classes, const Matrix& logits, double temperature,
                 const std::vector<Index>& outputs, const std::vector<bool>& plain, double kept) {
    constexpr std::size_t leastExamples = 200; // to see the tail
    constexpr double leastLimit = 0.01;        // real signals are never as tidy as generated ones
    std::vector<std::vector<float>> doubts(classes.size());
    for (Index row = 0; row < logits.rows; ++row) {
        if (plain[row] && outputs[row] < std::ssize(classes) && argMax(logits.row(row)) == outputs[row]) {
            doubts[outputs[row]].push_back(
                sum(std::span<const float>(learn::softmax(logits.row(row), temperature)).last(extraOutputs)));
        }
    }
    Json limits;
    for (std::size_t i = 0; i < classes.size(); ++i) {
        limits[classes[i]] =
            doubts[i].size() < leastExamples ? 1 : std::max(leastLimit, rounded(quantile(doubts[i], kept), 4));
    }
    return limits;
}

/// Sets the temperature and the regions, and records how the model does, on examples that it did not learn from.
void validate(learn::ModelFile& model, const learn::Recipe& recipe, const Matrix& inputs,
              const std::vector<Index>& outputs, const std::vector<bool>& plain, const learn::Trainer& trainer) {
    const std::string stage = user::say("Setting the regions");
    const std::vector<std::string> classes = model.card["classes"];
    const Matrix logits = trainer.outputsOf(model.networks["classifier"], inputs, stage);
    const Matrix reconstructions = trainer.outputsOf(model.networks["watchdog"], inputs, stage);
    std::vector<std::vector<float>> errors(classes.size());
    std::vector<float> knownErrors{0};
    Index right = 0;
    for (Index row = 0; row < inputs.rows; ++row) {
        const bool correct = argMax(logits.row(row)) == outputs[row];
        right += correct ? 1 : 0;
        if (outputs[row] < std::ssize(classes)) {
            knownErrors.push_back(learn::rmse(inputs.row(row), reconstructions.row(row)));
            if (correct) {
                errors[outputs[row]].push_back(knownErrors.back());
            }
        }
    }
    if (knownErrors.size() == 1) { // nothing to go by but where the watchdog puts other signals
        knownErrors.push_back(recipe.number("/unknown_distance", 0, 10) / 3);
    }
    const double kept = recipe.number("/region_keeps", 0.5, 1);
    for (std::size_t i = 0; i < classes.size(); ++i) {
        const std::vector<float>& seen = errors[i].empty() ? knownErrors : errors[i];
        // A few examples do not show the tail, so the fewer there are, the more room is left above them.
        const double room = 1 + 3.0 / (3 + seen.size() / 10.0);
        model.card["regions"][classes[i]] = {rounded(0.5 * quantile(seen, 0), 4),
                                             rounded(room * quantile(seen, kept), 4)};
        for (const double percent : falseAlarmPercents) {
            model.card["region_ends"][classes[i]].push_back(rounded(room * quantile(seen, 1 - percent / 100), 4));
        }
    }
    const double temperature = rounded(calibrate(logits, outputs), 3);
    model.card["temperature"] = temperature;
    model.card["most_doubt"] =
        doubtLimits(classes, logits, temperature, outputs, plain, recipe.number("/doubt_keeps", 0.5, 1));
    model.card["least_known"] = recipe.number("/least_known", 0, 1);
    model.card["scores"] = {{"validation_looks", inputs.rows},
                            {"validation_accuracy", rounded(static_cast<double>(right) / inputs.rows, 4)}};
}

} // namespace

std::vector<std::string> knownClasses(const std::vector<std::string>& labels) {
    std::set<std::string, std::less<>> rest(labels.begin(), labels.end());
    std::vector<std::string> classes;
    for (const std::string_view name : protocolKnown) {
        if (rest.erase(std::string(name)) > 0) {
            classes.emplace_back(name);
        }
    }
    std::ranges::copy_if(rest, std::back_inserter(classes),
                         [](const std::string& name) { return name != unknownLabel && name != noiseLabel; });
    if (classes.empty()) {
        throw Error(user::say("there is nothing to learn: no example of any class is long enough to judge"));
    }
    return classes;
}

std::vector<Index> outputsFor(const std::vector<std::string>& labels, const std::vector<std::string>& classes) {
    std::vector<Index> outputs;
    for (const std::string& label : labels) {
        const Index known = std::ranges::find(classes, label) - classes.begin();
        outputs.push_back(known + static_cast<Index>(label == noiseLabel ? ExtraOutput::Noise : ExtraOutput::Other));
    }
    return outputs;
}

Matrix watchdogTargets(const Matrix& inputs, const std::vector<Index>& outputs, Index classes, float distance) {
    Matrix targets = inputs;
    for (Index row = 0; row < inputs.rows; ++row) {
        for (Index i = 0; i < inputs.columns && outputs[row] >= classes; ++i) {
            targets.row(row)[i] = i % 2 == 0 ? distance : -distance;
        }
    }
    return targets;
}

FeatureSplit measureExamples(const learn::Recipe& recipe, const TrainingData& data, const learn::Trainer& trainer) {
    FeatureSplit split;
    if (data.generated) {
        addExamples(
            trainingMix(recipe.seed(), Purpose::Training, recipe.count(), recipe.number("/protocol_share", 0, 1)),
            "generated", user::say("Generating"), recipe.seed(), trainer, split);
    }
    addExamples(data.recorded, "recorded", user::say("Reading"), recipe.seed(), trainer, split);
    return split;
}

learn::ModelFile fitDefault(const learn::Recipe& recipe, FeatureSplit split, const learn::Trainer& trainer) {
    // A label whose only burst fell to validation must still be learned.
    const std::set<std::string> learned(split.training.labels.begin(), split.training.labels.end());
    std::vector<Index> unlearned;
    for (Index row = 0; row < split.validation.features.rows; ++row) {
        if (!learned.contains(split.validation.labels[row])) {
            unlearned.push_back(row);
        }
    }
    split.training.append(split.validation.select(unlearned));
    const std::vector<std::string> classes = knownClasses(split.training.labels);
    if (split.validation.labels.empty()) { // a handful of examples leaves none to spare
        split.validation = split.training;
    }
    learn::ModelFile model{recipe.card()};
    model.card["classes"] = classes;
    model.card["preprocessing"] = {{"features", featureVersion}};
    storeExemplars(model, split.training);
    std::vector<bool> plain(split.validation.labels.size());
    for (Index row = 0; row < std::ssize(plain); ++row) {
        plain[row] = isPlainToSee(split.validation.features.row(row));
    }
    const auto standardizer = learn::Standardizer::fit(split.training.features);
    model.setStandardizer(standardizer);
    trainer.progress(learn::trainingStage("classifier"), 0);
    standardizer.apply(split.training.features);
    standardizer.apply(split.validation.features);

    const std::vector<Index> outputs = outputsFor(split.training.labels, classes);
    learn::Examples examples{std::move(split.training.features)};
    const std::vector<Index> rightOutputs = outputsFor(split.validation.labels, classes);
    const auto accuracy = [&](const learn::Network& network) {
        constexpr Index mostRows = 4000;
        std::vector<Index> rows(std::min(mostRows, split.validation.features.rows));
        std::iota(rows.begin(), rows.end(), 0);
        const Matrix logits = network.run(split.validation.features.select(rows));
        return 100.0 *
               std::ranges::count_if(rows, [&](Index row) { return argMax(logits.row(row)) == rightOutputs[row]; }) /
               rows.size();
    };
    const auto fit = [&](const std::string& name, learn::Loss loss, const learn::Trainer::Accuracy& measure) {
        model.networks[name] = recipe.perceptron(name, featureCount(), examples.targets.columns);
        learn::Schedule schedule = recipe.schedule(name);
        // A small set still needs enough steps to learn from.
        constexpr Index leastBatches = 16;
        schedule.batch = std::clamp<Index>(examples.inputs.rows / leastBatches, 1, schedule.batch);
        trainer.fit(model, name,
                    {learn::trainingStage(name), loss, schedule, recipe.seed(),
                     [&](Index) -> const learn::Examples& { return examples; }},
                    measure);
    };
    examples.targets = Matrix(examples.inputs.rows, std::ssize(classes) + extraOutputs);
    for (Index row = 0; row < examples.inputs.rows; ++row) {
        examples.targets.row(row)[outputs[row]] = 1;
    }
    fit("classifier", learn::Loss::CrossEntropy, accuracy);
    examples.targets =
        watchdogTargets(examples.inputs, outputs, std::ssize(classes), recipe.number("/unknown_distance", 0, 10));
    fit("watchdog", learn::Loss::SquaredError, {});

    validate(model, recipe, split.validation.features, rightOutputs, plain, trainer);
    return model;
}

learn::ModelFile train(const learn::Recipe& recipe, const TrainingData& data, const learn::Trainer& trainer) {
    return recipe.isPaper() ? trainPaper(recipe, data, trainer)
                            : fitDefault(recipe, measureExamples(recipe, data, trainer), trainer);
}

} // namespace bw::waveform
