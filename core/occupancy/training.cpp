#include "core/occupancy/training.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/dsp/vector_ops.h"
#include "core/occupancy/features.h"
#include "core/occupancy/model.h"

namespace bw::occupancy {
namespace {

using Variants = ExampleMaker::Variants;

Example idleExample(Random& random, const Context& context = {}) {
    Example example{.context = context};
    random.addNoise(example.samples, 1);
    return example;
}

Example drawForDefault(const ExampleMaker& maker, Random& random, double protocolShare) {
    if (!random.chance(protocolShare)) {
        Example example = maker.field(random);
        if (example.context.covered.width() == 1 && random.chance(0.08)) { // judged alone, as `--snapshots` does
            example.context = {};
        }
        return example;
    }
    if (random.chance(0.9)) {
        return maker.mixture(random);
    }
    const Example example = maker.single(random, random.between(0, paperClasses - 1), random.uniform(-16, 24));
    return random.chance(0.1) ? idleExample(random) : example;
}

/// Fills a table with the inputs and targets of `count` examples.
void tabulate(bool paper, Index count, const std::function<Example(Index)>& make, learn::Examples& table,
              const Progress& progress) {
    constexpr Index rowsPerTask = 256;
    if (table.inputs.rows != count) {
        progress({}, 0);
        table = {{count, inputWidth(paper)}, {count, paper ? paperClasses : outputCount}};
    }
    parallelFor((count + rowsPerTask - 1) / rowsPerTask, {}, progress, [&](Index part) {
        for (Index row = part * rowsPerTask; row < std::min(count, (part + 1) * rowsPerTask); ++row) {
            const Example example = make(row);
            prepareInput(paper, example.samples, example.context, table.inputs.row(row));
            for (Index output = 0; output < table.targets.columns; ++output) {
                table.targets.row(row)[output] = example.present[output] ? 1 : 0;
            }
        }
    });
}

/// For each technology, the logit that absent classes exceed as often as the recipe allows.
Json thresholdsFor(const learn::Recipe& recipe, const learn::Matrix& logits, const learn::Matrix& targets) {
    Json thresholds;
    for (const Technology technology : technologies) {
        std::vector<float> absent;
        for (Index row = 0; row < logits.rows; ++row) {
            for (Index output = 0; output < paperClasses; ++output) {
                if (snapshotClasses[output].technology == technology && targets.row(row)[output] == 0) {
                    absent.push_back(logits.row(row)[output]);
                }
            }
        }
        const std::string name(nameOf(technology));
        const double allowed = recipe.number("/false_positives/" + name, 0, 1);
        thresholds[name] = absent.empty() ? 0 : rounded(quantile(absent, 1 - allowed), 3);
    }
    return thresholds;
}

} // namespace

learn::ModelFile train(const learn::Recipe& recipe, const TrainingData& data, const learn::Trainer& trainer) {
    const bool paper = recipe.isPaper();
    const Index generated = data.generated ? recipe.count() : 0;
    // Without generated data, the last tenth of the recordings sets the thresholds. Neighbours in time stay together.
    const Index heldOut = data.generated ? 0 : std::ssize(data.recorded) / 10;
    const Index recorded = std::ssize(data.recorded) - heldOut;
    if (generated + recorded == 0) {
        throw Error(user::say("there is nothing to learn: no annotation names a channel and lasts a whole snapshot"));
    }
    // Annotations say nothing of an idle band, and a model that never met one would find every band busy.
    const Index idle = data.generated || paper ? 0 : recorded / 8 + 1;
    learn::ModelFile model{recipe.card()};
    learn::Standardizer standardizer;
    learn::Examples table;
    const learn::Schedule schedule = recipe.schedule("network");
    const auto fill = [&](Index epoch) {
        const std::uint64_t seed = Random(recipe.seed(), Purpose::Training, epoch).next();
        const double protocolShare = paper ? 1 : recipe.number("/protocol_share", 0, 1);
        const Progress poll = [&, stage = user::say("Training")](std::string_view, double) {
            trainer.progress(stage, static_cast<double>(epoch) / schedule.epochs);
        };
        const ExampleMaker maker(seed, Purpose::Training, paper ? Variants::Paper : Variants::All, poll);
        tabulate(
            paper, generated + recorded + idle,
            [&](Index number) {
                Random random(seed, Purpose::Training, number);
                if (number >= generated + recorded) {
                    return idleExample(random, data.recorded[random.between(0, recorded - 1)].context);
                }
                return number >= generated ? data.recorded[number - generated]
                       : paper             ? maker.mixture(random)
                                           : drawForDefault(maker, random, protocolShare);
            },
            table, poll);
        if (!paper) {
            standardizer = epoch == 0 ? learn::Standardizer::fit(table.inputs) : standardizer;
            poll({}, 1);
            standardizer.apply(table.inputs);
        }
    };
    fill(0); // a run that is resumed needs its standardizer too
    const auto examplesOf = [&](Index epoch) -> const learn::Examples& {
        if (epoch > 0 && !paper && generated > 0) {
            fill(epoch);
        }
        return table;
    };
    const learn::Network& network = model.networks["network"] =
        paper ? paperNetwork() : recipe.perceptron("network", featureCount, outputCount);
    // Thresholds come from these, and so does the accuracy that is shown: that of each class's yes or no.
    const ExampleMaker maker(recipe.seed(), Purpose::Validation, Variants::Paper);
    const Index spare = heldOut > 0 ? heldOut : recorded;
    const auto validation = [&](Index most) {
        learn::Examples some;
        tabulate(
            paper, data.generated ? most : std::min(most, spare),
            [&](Index number) {
                Random random(recipe.seed(), Purpose::Validation, number);
                return data.generated ? maker.mixture(random) : data.recorded[data.recorded.size() - spare + number];
            },
            some,
            [&](std::string_view, double done) { trainer.progress(user::say("Making validation snapshots"), done); });
        if (!paper) {
            standardizer.apply(some.inputs);
        }
        return some;
    };
    const learn::Examples watched = validation(paper ? 200 : 2000);
    trainer.fit(
        model, "network", {user::say("Training"), learn::Loss::BinaryCrossEntropy, schedule, recipe.seed(), examplesOf},
        [&](const learn::Network& present) {
            const learn::Matrix logits =
                paper ? trainer.outputsOf(present, watched.inputs, user::say("Judging snapshots"))
                      : present.run(watched.inputs);
            Index right = 0;
            for (std::size_t i = 0; i < logits.values.size(); ++i) {
                right += i % logits.columns < paperClasses && (logits.values[i] > 0) == (watched.targets.values[i] > 0)
                             ? 1
                             : 0;
            }
            return 100.0 * right / (logits.rows * paperClasses);
        });

    for (const SnapshotClass& what : std::span(snapshotClasses).first(paperClasses)) {
        model.card["classes"].push_back(what.name());
    }
    if (paper) { // the paper applies a threshold without naming it; even odds is the usual one
        for (const Technology technology : technologies) {
            model.card["logit_thresholds"][nameOf(technology)] = 0;
        }
        return model;
    }
    constexpr Index validationSnapshots = 100000;
    table = {};
    table = validation(validationSnapshots);
    model.setStandardizer(standardizer);
    model.card["preprocessing"] = {{"features", featureVersion}};
    model.card["logit_thresholds"] = thresholdsFor(
        recipe, trainer.outputsOf(network, table.inputs, user::say("Setting the thresholds")), table.targets);
    for (Json& threshold : model.card["logit_thresholds"]) {
        // A few boxes hold no hard cases, so the allowed false positives would be spent on plainly absent classes.
        threshold = data.generated ? threshold : Json(std::max(0.0, threshold.get<double>()));
    }
    if (data.generated && recipe.has("/band")) {
        table = {};
        addBandNetwork(model, recipe, trainer);
    }
    return model;
}

} // namespace bw::occupancy
