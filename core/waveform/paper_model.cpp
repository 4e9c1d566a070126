#include "core/waveform/paper_model.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/dsp/spectrum.h"
#include "core/dsp/vector_ops.h"
#include "core/learn/model_file.h"

namespace bw::waveform {
namespace {

using Kind = learn::Layer::Kind;

std::vector<float> scaledToUnit(std::vector<float> values) {
    const auto [least, most] = std::ranges::minmax(values);
    for (float& value : values) {
        value = most > least ? (value - least) / (most - least) : 0;
    }
    return values;
}

} // namespace

std::vector<float> paperClassifierInput(SampleSpan samples, bool averaged) {
    thread_local SpectrumAnalyzer analyzer({paperClassifierBins, windows.back(), 0});
    std::vector<float> magnitudes =
        analyzer.analyze(averaged ? samples : samples.first(std::min(std::ssize(samples), paperClassifierBins))).mean();
    for (float& value : magnitudes) {
        value = std::sqrt(value);
    }
    return scaledToUnit(std::move(magnitudes));
}

std::vector<float> paperWatchdogInput(SampleSpan samples, Index bins) {
    std::vector<float> levels = powerDensity(samples, bins);
    std::ranges::transform(levels, levels.begin(), toDb);
    return scaledToUnit(std::move(levels));
}

learn::Network paperClassifier(Index classes) {
    constexpr double dropout = 0.2;
    return learn::Network::perceptron(std::array<Index, 6>{paperClassifierBins, 64, 100, 32, 16, classes}, dropout);
}

learn::Network paperWatchdog(Index bins) {
    // The paper gives no kernel size or stride. These are 3 and 2, so three layers shrink the spectrum eightfold.
    const auto convolution = [](Kind kind, Index inputs, Index outputs, Index stride) {
        return learn::Layer{kind, inputs, outputs, {3, 1}, stride, 1};
    };
    const Index flat = bins / 8 * 32;
    const learn::Layer relu{Kind::Relu};
    return {{{Kind::Reshape, 1, 1},
             convolution(Kind::Convolution, 1, 256, 2),
             relu,
             convolution(Kind::Convolution, 256, 128, 2),
             relu,
             convolution(Kind::Convolution, 128, 32, 2),
             relu,
             {Kind::Dense, flat, 16},
             relu,
             {Kind::Dense, 16, flat},
             relu,
             {Kind::Reshape, 32, 1},
             convolution(Kind::TransposedConvolution, 32, 32, 2),
             relu,
             convolution(Kind::TransposedConvolution, 32, 128, 2),
             relu,
             convolution(Kind::TransposedConvolution, 128, 256, 2),
             relu,
             convolution(Kind::TransposedConvolution, 256, 1, 1)}};
}

learn::Matrix paperReconstruction(const learn::Network& watchdog, const learn::Matrix& inputs) {
    learn::Matrix outputs = watchdog.run(inputs);
    std::ranges::transform(outputs.values, outputs.values.begin(), learn::sigmoid);
    return outputs;
}

PaperModel::PaperModel(const learn::ModelFile& file, const Regions& chosen)
    : Model(file, chosen), averaged_(file.card.at("preprocessing").at("averaged")),
      watchdogBins_(file.card.at("preprocessing").at("watchdog_bins")) {
    if (watchdogBins_ < leastFftSize || watchdogBins_ > greatestFftSize) {
        throw Error(file.path, user::say("the model's FFT size is out of range"));
    }
    watchdog_ = file.network("watchdog", watchdogBins_, watchdogBins_);
    classifier_ = file.network("classifier", paperClassifierBins, std::ssize(classes()));
}

bool PaperModel::accepts(const Verdict& verdict) const {
    // The paper's watchdog comes first and knows no class, so any region will do.
    return std::ranges::any_of(regions(), [&](const KnownRegion& one) { return one.holds(verdict.rmse); });
}

Verdict PaperModel::assess(SampleSpan frame, const Channel& channel, bool /*thorough*/) const {
    const Samples samples = cutOut(frame, channel).samples;
    std::vector<float> scores = classifier_.run(learn::Matrix(paperClassifierInput(samples, averaged_))).values;
    const std::size_t nearest = argMax(scores);
    std::ranges::transform(scores, scores.begin(), learn::sigmoid);

    Verdict verdict{.nearest = classes()[nearest], .confidence = scores[nearest], .region = regionOf(nearest)};
    for (std::size_t i = 0; i < scores.size(); ++i) {
        verdict.scores.push_back({classes()[i], scores[i]});
    }
    verdict.input = paperWatchdogInput(samples, watchdogBins_);
    verdict.reconstruction = paperReconstruction(watchdog_, learn::Matrix(verdict.input)).values;
    verdict.rmse = learn::rmse(verdict.input, verdict.reconstruction);
    const auto holding =
        std::ranges::find_if(regions(), [&](const KnownRegion& one) { return one.holds(verdict.rmse); });
    if (holding != regions().end() && !verdict.region.holds(verdict.rmse)) {
        verdict.region = *holding;
    }
    verdict.outcome = accepts(verdict) ? Outcome::Known : Outcome::OutsideRegion;
    return verdict;
}

} // namespace bw::waveform
