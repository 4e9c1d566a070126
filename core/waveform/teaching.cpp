#include "core/waveform/teaching.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/dsp/vector_ops.h"
#include "core/synth/impairments.h"
#include "core/waveform/default_model.h"
#include "core/waveform/exemplars.h"
#include "core/waveform/training.h"

#include <map>
#include <numeric>

namespace bw::waveform {
namespace {

using learn::Matrix;

/// Generated examples, on which the model is held to what it answered before.
constexpr Index rehearsed = 2400;
constexpr Index variations = 500;
constexpr std::uint64_t seed = 7;

/// A lesson as it might be met another time: a part of it, weaker, through echoes, and boxed a little differently.
Example vary(Random& random, const Example& lesson) {
    const Band band = lesson.channel.value_or(Channel{wholeSpan}).band;
    const Index whole = std::ssize(lesson.samples);
    const double longest = std::min<double>(whole, 20000 / band.width());
    const auto length = static_cast<Index>(
        random.chance(0.5) ? longest
                           : random.logUniform(std::min(longest, std::max(longest / 8, 200 / band.width())), longest));
    const SampleSpan part = SampleSpan(lesson.samples).subspan(random.between(0, whole - length), length);
    Example example{{part.begin(), part.end()}, {}, lesson.label};
    if (random.chance(0.25)) {
        synth::addMultipath(random, example.samples, random.logUniform(0.1, 2) / band.width());
    }
    if (random.chance(0.6)) {
        random.addNoise(example.samples, meanPower(part) / band.width() * fromDb(-random.uniform(8, 30)));
    }
    example.channel = Channel{Band::around(band.center() + band.width() * random.uniform(-0.05, 0.05),
                                           band.width() * random.logUniform(0.8, 1.35))
                                  .within(wholeSpan)};
    return example;
}

/// The least distance from a point to those rows of `points` that pass.
float distanceTo(std::span<const float> point, const Matrix& points, const std::function<bool(Index)>& passes) {
    float least = std::numeric_limits<float>::infinity();
    for (Index row = 0; row < points.rows; ++row) {
        least = passes(row) ? std::min<float>(least, learn::rmse(point, points.row(row))) : least;
    }
    return least;
}

class Teacher {
public:
    Teacher(const learn::ModelFile& base, const learn::Trainer& trainer)
        : base_(base), trainer_(trainer), oldClasses_(base.card.at("classes")),
          width_(featureCount(base.card.at("preprocessing").at("features"))), standardizer_(base.standardizer(width_)) {
    }

    FeatureSet measure(const ExampleSource& source, std::string_view stage) const {
        FeatureSet set = measureAll(source, stage, trainer_.progress);
        Matrix cut(0, width_);
        for (Index row = 0; row < set.features.rows; ++row) {
            cut.append(set.features.row(row).first(width_));
        }
        set.features = std::move(cut);
        return set;
    }

    /// The base model's own answers are the targets, so blends of examples serve as well as examples do.
    void rehearse(const FeatureSet& generated) {
        constexpr Index blends = 6;
        Matrix inputs = standardized(generated.features);
        const Index count = inputs.rows;
        Random random(seed);
        for (Index i = 0; i < blends * count; ++i) {
            const std::span<const float> first = inputs.row(i % count);
            const std::span<const float> second = inputs.row(random.between(0, count - 1));
            const float share = random.uniform(0, 0.35);
            std::vector<float> blend(width_);
            for (Index k = 0; k < width_; ++k) {
                blend[k] = first[k] + share * (second[k] - first[k]) + 0.3F * random.gaussian().real();
            }
            inputs.append(blend);
        }
        const std::string stage = user::say("Recalling the old classes");
        logits_ = trainer_.outputsOf(base_.networks.at("classifier"), inputs, stage);
        pictures_ = trainer_.outputsOf(base_.networks.at("watchdog"), inputs, stage);
        rehearsal_ = std::move(inputs);
        originals_ = count;
    }

    /// Notes how far the watchdog of a trial model errs on bursts that it has not learned from.
    void allowFor(const learn::ModelFile& trial, const FeatureSet& unseen) {
        const Matrix inputs = standardized(unseen.features);
        const Matrix reconstructions = trial.networks.at("watchdog").run(inputs);
        for (Index row = 0; row < inputs.rows; ++row) {
            unseenErrors_[unseen.labels[row]].push_back(learn::rmse(inputs.row(row), reconstructions.row(row)));
        }
    }

    learn::ModelFile learnFrom(const FeatureSet& lessons) const {
        FeatureSet own = uncorrected(storedExemplars(base_, width_), lessons);
        own.append(lessons);
        learn::ModelFile model = base_;
        std::vector<std::string> classes = oldClasses_;
        for (const std::string& label : own.labels) {
            if (label != unknownLabel && label != noiseLabel && std::ranges::count(classes, label) == 0) {
                classes.push_back(label);
            }
        }
        const Index before = std::ssize(oldClasses_);
        const Index added = std::ssize(classes) - before;
        learn::Layer& last = model.networks.at("classifier").layers.back();
        last.weights.insert(last.weights.begin() + before * last.inputs, added * last.inputs, 0);
        last.biases.insert(last.biases.begin() + before, added, -4);
        last.outputs += added;
        aimAtLessons(model.networks.at("classifier"), own, classes);

        const Matrix inputs = standardized(own.features);
        const std::vector<Index> outputs = outputsFor(own.labels, classes);
        const Matrix pictures =
            watchdogTargets(inputs, outputs, std::ssize(classes),
                            learn::Recipe(base_.card.at("recipe"), base_.path).number("/unknown_distance", 0, 10));
        learn::Examples classifying{{0, width_}, {0, last.outputs}};
        learn::Examples reconstructing{rehearsal_, {0, width_}};
        const std::vector<bool> contradicted = unknownsLike(lessons);
        for (Index row = 0; row < logits_.rows; ++row) {
            reconstructing.targets.append((contradicted[row % originals_] ? rehearsal_ : pictures_).row(row));
            if (!contradicted[row % originals_]) {
                std::vector<float> shares = learn::softmax(logits_.row(row));
                shares.insert(shares.begin() + before, added, 0);
                classifying.inputs.append(rehearsal_.row(row));
                classifying.targets.append(shares);
            }
        }
        // The lessons make up about a sixth, however few they are.
        for (Index i = 0; i < std::max(inputs.rows, rehearsal_.rows / 5); ++i) {
            std::vector<float> shares(last.outputs);
            shares[outputs[i % inputs.rows]] = 1;
            classifying.inputs.append(inputs.row(i % inputs.rows));
            classifying.targets.append(shares);
            reconstructing.inputs.append(inputs.row(i % inputs.rows));
            reconstructing.targets.append(pictures.row(i % inputs.rows));
        }
        const auto fit = [&](const std::string& name, learn::Loss loss, const learn::Examples& examples, Index epochs,
                             double rate) {
            const learn::Schedule schedule{.epochs = epochs, .batch = 256, .learningRate = rate};
            trainer_.fit(model, name,
                         {learn::trainingStage(name), loss, schedule, seed,
                          [&](Index) -> const learn::Examples& { return examples; }});
        };
        fit("classifier", learn::Loss::CrossEntropy, classifying, 5, 3e-4);
        fit("watchdog", learn::Loss::SquaredError, reconstructing, 4, 5e-4);

        model.card["classes"] = classes;
        setRegions(model, inputs, outputs);
        storeExemplars(model, own);
        return model;
    }

private:
    Matrix standardized(Matrix features) const {
        standardizer_.apply(features);
        return features;
    }

    /// Without the earlier lessons that the new ones give another name: those that lie as near to one of these as to
    /// others of their own.
    FeatureSet uncorrected(const FeatureSet& earlier, const FeatureSet& lessons) const {
        constexpr float asNear = 1.15;
        const Matrix points = standardized(earlier.features);
        const Matrix newer = standardized(lessons.features);
        std::vector<Index> kept;
        for (Index row = 0; row < points.rows; ++row) {
            trainer_.progress(user::say("Measuring the lessons"), static_cast<double>(row) / points.rows);
            const std::string& label = earlier.labels[row];
            const float toOwn = distanceTo(points.row(row), points,
                                           [&](Index other) { return other != row && earlier.labels[other] == label; });
            const float toOthers =
                distanceTo(points.row(row), newer, [&](Index other) { return lessons.labels[other] != label; });
            if (!std::isfinite(toOwn) || toOthers > asNear * toOwn) {
                kept.push_back(row);
            }
        }
        return earlier.select(kept);
    }

    /// Starts each new class's output pointing from the rehearsed examples to its lessons, so that the layers which
    /// the old classes share need hardly move.
    void aimAtLessons(learn::Network& classifier, const FeatureSet& own,
                      const std::vector<std::string>& classes) const {
        const learn::Network body{{classifier.layers.begin(), classifier.layers.end() - 1}};
        learn::Layer& last = classifier.layers.back();
        const learn::Standardizer usual = learn::Standardizer::fit(body.run(rehearsal_));
        for (std::size_t i = oldClasses_.size(); i < classes.size(); ++i) {
            Matrix lessons(0, width_);
            for (Index row = 0; row < own.features.rows; ++row) {
                if (own.labels[row] == classes[i]) {
                    lessons.append(own.features.row(row));
                }
            }
            std::vector<float> direction = learn::Standardizer::fit(body.run(standardized(lessons))).means;
            std::ranges::transform(direction, usual.means, direction.begin(), std::minus());
            constexpr float rise = 10; // of the logit, from the one mean to the other
            const float gain =
                rise / (std::inner_product(direction.begin(), direction.end(), direction.begin(), 0.0F) + 1e-6F);
            for (Index k = 0; k < last.inputs; ++k) {
                last.weights[i * last.inputs + k] = gain * direction[k];
                last.biases[i] -= gain * direction[k] * usual.means[k];
            }
        }
    }

    /// The rehearsed examples that the base model calls unknown, and that lie as near to a lesson as its bursts do to
    /// each other. Holding the model to those answers would keep it from learning more than the very bursts.
    std::vector<bool> unknownsLike(const FeatureSet& lessons) const {
        const Matrix points = standardized(lessons.features);
        std::map<std::string, std::vector<float>> spreads;
        const std::string stage = user::say("Measuring the lessons");
        for (Index row = 0; row < points.rows; ++row) {
            trainer_.progress(stage, static_cast<double>(row) / points.rows);
            const float distance = distanceTo(points.row(row), points, [&](Index other) {
                return lessons.labels[other] == lessons.labels[row] && lessons.bursts[other] != lessons.bursts[row];
            });
            if (std::isfinite(distance) && lessons.labels[row] != unknownLabel) {
                spreads[lessons.labels[row]].push_back(distance);
            }
        }
        std::vector<bool> like(originals_);
        for (auto& [label, distances] : spreads) {
            const float reach = 1.25F * quantile(distances, 0.9);
            for (Index row = 0; row < originals_; ++row) {
                trainer_.progress(stage, static_cast<double>(row) / originals_);
                like[row] = like[row] || (argMax(logits_.row(row)) == std::ssize(oldClasses_) &&
                                          distanceTo(rehearsal_.row(row), points, [&](Index other) {
                                              return lessons.labels[other] == label;
                                          }) < reach);
            }
        }
        return like;
    }

    /// The watchdog has learned these very examples, so a new class gets more room than they need: what unseen bursts
    /// needed, and at least as much as the old classes have.
    void setRegions(learn::ModelFile& model, const Matrix& inputs, const std::vector<Index>& outputs) const {
        const Matrix reconstructions = model.networks.at("watchdog").run(inputs);
        const std::string widest = std::ranges::max(oldClasses_, {}, [&](const std::string& name) {
            return base_.card.at("regions").at(name).at(1).get<double>();
        });
        for (std::size_t i = oldClasses_.size(); i < model.card["classes"].size(); ++i) {
            const std::string name = model.card["classes"][i];
            std::vector<float> errors = unseenErrors_.contains(name) ? unseenErrors_.at(name) : std::vector<float>();
            for (Index row = 0; row < inputs.rows; ++row) {
                if (outputs[row] == static_cast<Index>(i)) {
                    errors.push_back(learn::rmse(inputs.row(row), reconstructions.row(row)));
                }
            }
            const double usual = base_.card["regions"][widest][1];
            const double high = std::max(usual, 1.3 * quantile(errors, 0.98));
            model.card["regions"][name] = {0, rounded(high, 4)};
            model.card["most_doubt"][name] = 1;
            for (std::size_t k = 0; k < falseAlarmPercents.size() && base_.card.contains("region_ends"); ++k) {
                model.card["region_ends"][name][k] =
                    rounded(high / usual * base_.card["region_ends"].at(widest).at(k).get<double>(), 4);
            }
        }
    }

    const learn::ModelFile& base_;
    const learn::Trainer& trainer_;
    std::vector<std::string> oldClasses_;
    Index width_;
    learn::Standardizer standardizer_;
    Matrix rehearsal_; ///< The generated examples, and then blends that lie near each in turn.
    Index originals_ = 0;
    Matrix logits_;
    Matrix pictures_;
    std::map<std::string, std::vector<float>> unseenErrors_;
};

double rightPercent(const learn::ModelFile& file, const FeatureSet& set) {
    const DefaultModel model(file, {});
    Index right = 0;
    for (Index row = 0; row < set.features.rows; ++row) {
        const std::span<const float> values = set.features.row(row);
        right += model.decide({{values.begin(), values.end()}}, ampleEvidence).label() == set.labels[row] ? 1 : 0;
    }
    return rounded(100.0 * right / std::max<Index>(1, set.features.rows), 1);
}

} // namespace

Taught teach(const learn::ModelFile& base, const std::vector<Example>& lessons, const learn::Trainer& trainer) {
    Model::from(base); // which refuses a damaged one
    if (base.card.at("family") == "paper") {
        throw Error(base.path, user::say("the paper's model cannot be taught; go back to the shipped one first"));
    }
    // Each label gets as many variations, and of a label with several bursts every fourth is first held out.
    std::map<std::string, std::vector<const Example*>> byLabel;
    for (const Example& lesson : lessons) {
        if (lesson.channel && lesson.samples.size() * lesson.channel->band.width() >= 2 * leastEvidence) {
            byLabel[lesson.label].push_back(&lesson);
        }
    }
    if (byLabel.empty()) {
        throw Error(user::say("there is nothing to learn: label at least one signal that is long enough to judge"));
    }
    std::array<std::vector<const Example*>, 2> varied; // those that the trial model learns from, and the rest
    std::vector<const Example*> heldOut;
    for (const auto& [label, own] : byLabel) {
        // The base model may have learned these very bursts, and then a trial would say nothing.
        const bool fresh = !base.card.value("exemplars", Json::object()).contains(label);
        for (Index i = 0; i < std::max(variations, std::ssize(own)); ++i) {
            const bool held = fresh && i % std::ssize(own) % 4 == 2;
            varied[held ? 1 : 0].push_back(own[i % std::ssize(own)]);
            if (held && i < std::ssize(own)) {
                heldOut.push_back(own[i]);
            }
        }
    }

    Teacher teacher(base, trainer);
    teacher.rehearse(
        teacher.measure(trainingMix(seed, Purpose::Training, rehearsed, 0.1), user::say("Recalling the old classes")));
    const auto measureVaried = [&](std::size_t side) {
        return teacher.measure({std::ssize(varied[side]),
                                [&](Index number) {
                                    Random random(seed + side, Purpose::Training, number);
                                    Example example = vary(random, *varied[side][number]);
                                    example.burst = varied[side][number] - lessons.data();
                                    return example;
                                }},
                               user::say("Measuring the lessons"));
    };
    FeatureSet measured = measureVaried(0);
    Taught taught{.heldOut = std::ssize(heldOut)};
    if (!heldOut.empty()) {
        const learn::ModelFile file = teacher.learnFrom(measured);
        const DefaultModel trial(file, {});
        taught.recalled = std::ranges::count_if(heldOut, [&](const Example* lesson) {
            trainer.progress(user::say("Measuring the lessons"), 0);
            return trial.judge(lesson->samples, lesson->channel.value_or(Channel())).label() == lesson->label;
        });
        const FeatureSet unseen = measureVaried(1);
        teacher.allowFor(file, unseen);
        measured.append(unseen);
    }
    taught.model = teacher.learnFrom(measured);

    const FeatureSet old = teacher.measure(
        {1000,
         [](Index number) {
             Random random(seed, Purpose::Validation, number);
             return fieldExample(random, random.weighted(synth::families(), [](const synth::Family& family) {
                 return family.label == unknownLabel || family.label == noiseLabel ? 0 : family.weight;
             }));
         }},
        user::say("Checking the old classes"));
    taught.beforePercent = rightPercent(base, old);
    taught.afterPercent = rightPercent(taught.model, old);
    for (const auto& [label, own] : byLabel) {
        taught.labels.insert(label);
        taught.model.card["taught"].push_back({{"label", label}, {"bursts", own.size()}});
    }
    taught.model.card["scores"] = {{"held_out_bursts", taught.heldOut},
                                   {"recalled", taught.recalled},
                                   {"old_classes_before_percent", taught.beforePercent},
                                   {"old_classes_after_percent", taught.afterPercent}};
    return taught;
}

} // namespace bw::waveform
