#include "core/waveform/default_model.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/dsp/vector_ops.h"
#include "core/learn/model_file.h"

namespace bw::waveform {
namespace {

/// The time x bandwidth of each look.
constexpr std::array lookEvidence{4096.0, 16384.0, 65536.0};
/// A look that leaves less doubt than this settles the verdict.
constexpr double settled = 0.995;
/// What a frame with less than ample evidence needs.
constexpr double clearCase = 0.85;
/// Featureless power this far above the noise beside it is a signal all the same.
constexpr double standsOut = 1;

} // namespace

std::vector<Interval> looksAt(SampleSpan frame, const Channel& channel) {
    std::vector<Interval> looks;
    for (const double evidence : lookEvidence) {
        // A look that would leave only a little of the frame takes all of it.
        const double wanted = evidence / channel.band.width();
        const bool all = frame.size() < 1.5 * wanted;
        looks.push_back(strongestStretch(frame, all ? std::ssize(frame) : static_cast<Index>(wanted)));
        if (all) {
            break;
        }
    }
    return looks;
}

DefaultModel::DefaultModel(const learn::ModelFile& file, const Regions& chosen)
    : Model(file, chosen), temperature_(file.card.at("temperature")), leastKnown_(file.card.at("least_known")) {
    const int version = file.card.at("preprocessing").at("features");
    if (version < 1 || version > featureVersion || !(temperature_ > 0)) {
        throw Error(file.path, user::say("the model was trained on features that this release does not have"));
    }
    for (const std::string& name : classes()) {
        mostDoubt_.push_back(file.card.at("most_doubt").at(name));
    }
    const Index width = featureCount(version);
    standardizer_ = file.standardizer(width);
    watchdog_ = file.network("watchdog", width, width);
    classifier_ = file.network("classifier", width, std::ssize(classes()) + extraOutputs);
}

Verdict DefaultModel::decide(const Features& features, double evidence) const {
    learn::Matrix input({features.values.begin(), features.values.begin() + std::ssize(standardizer_.means)});
    standardizer_.apply(input);
    const std::vector<float> probabilities = learn::softmax(classifier_.run(input).values, temperature_);
    const std::span known = std::span(probabilities).first(classes().size());
    const float other = probabilities[known.size() + static_cast<std::size_t>(ExtraOutput::Other)];
    const float noise = probabilities[known.size() + static_cast<std::size_t>(ExtraOutput::Noise)];
    const std::size_t nearest = std::ranges::max_element(known) - known.begin();

    Verdict verdict{.nearest = classes()[nearest], .confidence = known[nearest], .region = regionOf(nearest)};
    verdict.reconstruction = watchdog_.run(input).values;
    verdict.input = std::move(input.values);
    verdict.rmse = learn::rmse(verdict.input, verdict.reconstruction);
    for (std::size_t i = 0; i < known.size(); ++i) {
        verdict.scores.push_back({classes()[i], known[i]});
    }
    verdict.scores.push_back({std::string(unknownLabel), other});
    verdict.scores.push_back({std::string(noiseLabel), noise});

    const bool doubted = isPlainToSee(features.values) && other + noise > mostDoubt_[nearest];
    if (accepts(verdict) && !doubted) {
        verdict.outcome = Outcome::Known;
    } else if (noise > other && noise > 0.2) {
        verdict.outcome = features.snr > standsOut + 8 / std::sqrt(evidence) ? Outcome::Featureless : Outcome::Noise;
    } else {
        verdict.outcome = verdict.region.holds(verdict.rmse) ? Outcome::NoClassFits : Outcome::OutsideRegion;
    }
    const double certainty = verdict.outcome == Outcome::Known ? verdict.confidence : verdict.unknown() ? other : 1;
    if (evidence < ampleEvidence && certainty < clearCase) {
        verdict.outcome = Outcome::Unjudged;
    }
    return verdict;
}

bool DefaultModel::accepts(const Verdict& verdict) const {
    const auto nearest = std::ranges::find(classes(), verdict.nearest);
    return verdict.outcome != Outcome::NoClassFits && nearest != classes().end() &&
           regionOf(nearest - classes().begin()).holds(verdict.rmse) &&
           1 - verdict.probabilityOf(unknownLabel) - verdict.probabilityOf(noiseLabel) >= leastKnown_;
}

Verdict DefaultModel::assess(SampleSpan frame, const Channel& channel, bool thorough) const {
    const std::vector<Interval> looks = looksAt(frame, channel);
    Verdict verdict;
    for (const Interval& look : std::span(looks).subspan(thorough && looks.size() > 1 ? 1 : 0)) {
        const Features features = extractFeatures(cutOut(slice(frame, look), channel));
        verdict = decide(features, look.length() * channel.band.width());
        // Seeing nothing settles nothing: a longer look may find a weak signal or a long symbol.
        const bool clearlyKnown = verdict.outcome == Outcome::Known && verdict.confidence > settled;
        const bool clearlyOther = verdict.unknown() && verdict.probabilityOf(unknownLabel) > settled;
        if (clearlyKnown || (clearlyOther && features.snr > standsOut)) {
            break;
        }
    }
    return verdict;
}

} // namespace bw::waveform
