// Trains the paper's two networks by the paper's method.
#include "core/base/words.h"
#include "core/dsp/vector_ops.h"
#include "core/waveform/paper_model.h"
#include "core/waveform/training.h"

namespace bw::waveform {
namespace {

using learn::Matrix;

struct Spectra {
    Matrix inputs;
    std::vector<std::string> labels;
};

/// The paper's networks learn from known signals alone, so other examples are passed over.
Spectra prepare(const ExampleSource& generated, const ExampleSource& recorded, Index width, const Progress& progress,
                const std::function<std::vector<float>(SampleSpan)>& preprocess) {
    const Index count = generated.count + recorded.count;
    Spectra all{Matrix(count, width), std::vector<std::string>(count)};
    parallelFor(count, user::say("Preparing spectra"), progress, [&](Index number) {
        const Example example =
            number < generated.count ? generated.make(number) : recorded.make(number - generated.count);
        if (example.label == unknownLabel || example.label == noiseLabel || !allUsable(example.samples)) {
            return;
        }
        const Channel channel = example.channel ? *example.channel : Channel{strongestSignal(example.samples).band};
        std::ranges::copy(preprocess(cutOut(example.samples, channel).samples), all.inputs.row(number).begin());
        all.labels[number] = example.label;
    });
    std::vector<Index> rows;
    for (Index row = 0; row < count; ++row) {
        if (!all.labels[row].empty()) {
            rows.push_back(row);
        }
    }
    std::erase(all.labels, "");
    if (std::ssize(rows) < count) {
        all.inputs = all.inputs.select(rows);
    }
    return all;
}

} // namespace

learn::ModelFile trainPaper(const learn::Recipe& recipe, const TrainingData& data, const learn::Trainer& trainer) {
    const Progress& progress = trainer.progress;
    const auto generate = [&](Index count, double lowestSnrDb) {
        constexpr double highestSnrDb = 20;
        return protocolSet(recipe.seed(), Purpose::Training, data.generated ? count : 0,
                           {protocolKnown.begin(), protocolKnown.end()}, {.snrDb = lowestSnrDb}, highestSnrDb);
    };
    learn::ModelFile model{recipe.card()};
    const auto fit = [&](const std::string& name, learn::Network network, const learn::Examples& examples,
                         const learn::Trainer::Accuracy& accuracy = {}) {
        model.networks[name] = std::move(network);
        trainer.fit(model, name,
                    {learn::trainingStage(name), learn::Loss::BinaryCrossEntropy, recipe.schedule(name), recipe.seed(),
                     [&](Index) -> const learn::Examples& { return examples; }},
                    accuracy);
    };
    const auto averaged = recipe.get<bool>("/averaged");
    const Index bins = 8 * static_cast<Index>(recipe.number("/watchdog/bins", 64, 65536) / 8);
    model.card["preprocessing"] = {{"averaged", averaged}, {"watchdog_bins", bins}};

    Spectra spectra = prepare(generate(recipe.count(), -20), data.recorded, paperClassifierBins, progress,
                              [&](SampleSpan samples) { return paperClassifierInput(samples, averaged); });
    const std::vector<std::string> classes = knownClasses(spectra.labels);
    model.card["classes"] = classes;
    learn::Examples examples{std::move(spectra.inputs), Matrix(std::ssize(spectra.labels), std::ssize(classes))};
    for (Index row = 0; row < examples.targets.rows; ++row) {
        examples.targets.row(row)[std::ranges::find(classes, spectra.labels[row]) - classes.begin()] = 1;
    }
    // Only someone who watches the curves needs these.
    const Index watched = trainer.scored && data.generated ? 400 : 0;
    const Spectra fresh = prepare(protocolSet(recipe.seed(), Purpose::Validation, watched,
                                              {protocolKnown.begin(), protocolKnown.end()}, {.snrDb = -20}, 20),
                                  {}, paperClassifierBins, progress,
                                  [&](SampleSpan samples) { return paperClassifierInput(samples, averaged); });
    const learn::Trainer::Accuracy accuracy = [&](const learn::Network& network) {
        const Matrix scores = network.run(fresh.inputs);
        Index right = 0;
        for (Index row = 0; row < scores.rows; ++row) {
            right += classes[argMax(scores.row(row))] == fresh.labels[row] ? 1 : 0;
        }
        return 100.0 * right / scores.rows;
    };
    fit("classifier", paperClassifier(std::ssize(classes)), examples, watched > 0 ? accuracy : nullptr);

    // Below 0 dB the paper found that the errors do not settle into regions.
    const Index watchdogCount = std::min(recipe.count(), static_cast<Index>(recipe.number("/watchdog/count", 1, 2e6)));
    spectra = prepare(generate(watchdogCount, 0), data.recorded, bins, progress,
                      [&](SampleSpan samples) { return paperWatchdogInput(samples, bins); });
    examples = {spectra.inputs, spectra.inputs};
    fit("watchdog", paperWatchdog(bins), examples);

    std::vector<double> errors(spectra.labels.size());
    parallelFor(std::ssize(errors), user::say("Setting the regions"), progress, [&](Index row) {
        const Matrix input = spectra.inputs.select(std::array{row});
        errors[row] = learn::rmse(input.values, paperReconstruction(model.networks.at("watchdog"), input).values);
    });
    for (const std::string& name : classes) {
        std::vector<double> own;
        for (std::size_t row = 0; row < errors.size(); ++row) {
            if (spectra.labels[row] == name) {
                own.push_back(errors[row]);
            }
        }
        const auto [least, most] = std::ranges::minmax(own.empty() ? errors : own);
        model.card["regions"][name] = {least, most};
    }
    return model;
}

} // namespace bw::waveform
