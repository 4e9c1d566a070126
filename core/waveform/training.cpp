#include "core/waveform/training.h"

#include "core/base/error.h"
#include "core/dsp/vector_ops.h"
#include "core/waveform/default_model.h"

#include <set>

namespace bw::waveform {
namespace {

using learn::Matrix;

/// One example in so many is kept from training, to set thresholds on.
constexpr Index validationEvery = 10;

void addExamples(const ExampleSource& source, std::string_view stage, const Progress& progress,
                 const std::function<FeatureSet&(Index)>& setFor) {
    struct Measured {
        std::vector<std::vector<float>> looks;
        std::string label;
        std::string family;
    };
    std::vector<Measured> all(source.count);
    parallelFor(source.count, stage, progress, [&](Index number) {
        const Example example = source.make(number);
        if (!allUsable(example.samples)) {
            return;
        }
        const Box box = example.channel ? Box{{0, std::ssize(example.samples)}, example.channel->band}
                                        : strongestSignal(example.samples);
        const Channel channel = example.channel.value_or(Channel{box.band});
        const SampleSpan frame = slice(example.samples, box.time);
        all[number] = {{}, example.label, example.family};
        for (const Interval& look :
             box.timeBandwidth() < leastEvidence ? std::vector<Interval>() : looksAt(frame, channel)) {
            all[number].looks.push_back(extractFeatures(cutOut(slice(frame, look), channel)).values);
        }
    });
    for (Index number = 0; number < source.count; ++number) {
        FeatureSet& set = setFor(number);
        for (const std::vector<float>& look : std::exchange(all[number].looks, {})) {
            set.features.values.insert(set.features.values.end(), look.begin(), look.end());
            set.features.columns = std::ssize(look);
            ++set.features.rows;
            set.labels.push_back(all[number].label);
            set.families.push_back(all[number].family);
        }
    }
}

/// Each label's place among the classifier's outputs.
std::vector<Index> outputsFor(const std::vector<std::string>& labels, const std::vector<std::string>& classes) {
    std::vector<Index> outputs;
    for (const std::string& label : labels) {
        const Index known = std::ranges::find(classes, label) - classes.begin();
        outputs.push_back(known + static_cast<Index>(label == noiseLabel ? ExtraOutput::Noise : ExtraOutput::Other));
    }
    return outputs;
}

/// Known signals are to be reconstructed. For the others the target is a picture far from them, so that the error
/// rises for all that resembles them; what resembles nothing seen in training cannot be reconstructed either.
Matrix watchdogTargets(const Matrix& inputs, const std::vector<Index>& outputs, Index classes, float distance) {
    Matrix targets = inputs;
    for (Index row = 0; row < inputs.rows; ++row) {
        for (Index i = 0; i < inputs.columns && outputs[row] >= classes; ++i) {
            targets.row(row)[i] = i % 2 == 0 ? distance : -distance;
        }
    }
    return targets;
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
              const std::vector<Index>& outputs, const std::vector<bool>& plain) {
    const std::vector<std::string> classes = model.card["classes"];
    const Matrix logits = model.networks["classifier"].run(inputs);
    const Matrix reconstructions = model.networks["watchdog"].run(inputs);
    std::vector<std::vector<float>> errors(classes.size());
    std::vector<float> allErrors;
    Index right = 0;
    for (Index row = 0; row < inputs.rows; ++row) {
        const bool correct = argMax(logits.row(row)) == outputs[row];
        right += correct ? 1 : 0;
        allErrors.push_back(learn::rmse(inputs.row(row), reconstructions.row(row)));
        if (correct && outputs[row] < std::ssize(classes)) {
            errors[outputs[row]].push_back(allErrors.back());
        }
    }
    const double kept = recipe.number("/region_keeps", 0.5, 1);
    for (std::size_t i = 0; i < classes.size(); ++i) {
        const std::vector<float>& seen = errors[i].empty() ? allErrors : errors[i];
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
        throw Error("there is nothing to learn: no example of any class is long enough to judge");
    }
    return classes;
}

FeatureSet FeatureSet::without(std::string_view family) const {
    FeatureSet kept;
    std::vector<Index> rows;
    for (Index row = 0; row < features.rows; ++row) {
        if (families[row] != family) {
            rows.push_back(row);
            kept.labels.push_back(labels[row]);
            kept.families.push_back(families[row]);
        }
    }
    kept.features = features.select(rows);
    return kept;
}

FeatureSplit measureExamples(const learn::Recipe& recipe, const TrainingData& data, const Progress& progress) {
    FeatureSplit split;
    const auto setFor = [&](Index number) -> FeatureSet& {
        // By a hash, since classes that take turns in a file would otherwise not all reach validation.
        return Random(recipe.seed(), Purpose::Validation, number).between(1, validationEvery) == 1 ? split.validation
                                                                                                   : split.training;
    };
    if (data.generated) {
        const double protocolShare = recipe.number("/protocol_share", 0, 1);
        addExamples(trainingMix(recipe.seed(), Purpose::Training, recipe.count(), protocolShare), "Generating",
                    progress, setFor);
    }
    addExamples(data.recorded, "Reading", progress, setFor);
    return split;
}

learn::ModelFile fitDefault(const learn::Recipe& recipe, FeatureSplit split, const Progress& progress) {
    const std::vector<std::string> classes = knownClasses(split.training.labels);
    if (split.validation.labels.empty()) { // a handful of examples leaves none to spare
        split.validation = split.training;
    }
    learn::ModelFile model{recipe.card()};
    model.card["classes"] = classes;
    model.card["preprocessing"] = {{"features", featureVersion}};
    std::vector<bool> plain(split.validation.labels.size());
    for (Index row = 0; row < std::ssize(plain); ++row) {
        plain[row] = isPlainToSee(split.validation.features.row(row));
    }
    const auto standardizer = learn::Standardizer::fit(split.training.features);
    model.setStandardizer(standardizer);
    standardizer.apply(split.training.features);
    standardizer.apply(split.validation.features);

    const std::vector<Index> outputs = outputsFor(split.training.labels, classes);
    learn::Examples examples{std::move(split.training.features)};
    const auto fit = [&](const std::string& name, learn::Loss loss) {
        learn::Network& network = model.networks[name] =
            recipe.perceptron(name, featureCount(), examples.targets.columns);
        learn::Schedule schedule = recipe.schedule(name);
        // A small set still needs enough steps to learn from.
        constexpr Index leastBatches = 16;
        schedule.batch = std::clamp<Index>(examples.inputs.rows / leastBatches, 1, schedule.batch);
        const learn::TrainingRun run{"Training the " + name,
                                     loss,
                                     schedule,
                                     recipe.seed(),
                                     [&](Index) -> const learn::Examples& { return examples; },
                                     progress};
        model.card["losses"][name] = rounded(learn::engine().train(network, run).back(), 4);
    };
    examples.targets = Matrix(examples.inputs.rows, std::ssize(classes) + extraOutputs);
    for (Index row = 0; row < examples.inputs.rows; ++row) {
        examples.targets.row(row)[outputs[row]] = 1;
    }
    fit("classifier", learn::Loss::CrossEntropy);
    examples.targets =
        watchdogTargets(examples.inputs, outputs, std::ssize(classes), recipe.number("/unknown_distance", 0, 10));
    fit("watchdog", learn::Loss::SquaredError);

    validate(model, recipe, split.validation.features, outputsFor(split.validation.labels, classes), plain);
    return model;
}

learn::ModelFile train(const learn::Recipe& recipe, const TrainingData& data, const Progress& progress) {
    return recipe.isPaper() ? trainPaper(recipe, data, progress)
                            : fitDefault(recipe, measureExamples(recipe, data, progress), progress);
}

} // namespace bw::waveform
