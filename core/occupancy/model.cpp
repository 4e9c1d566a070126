#include "core/occupancy/model.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/dsp/fft.h"
#include "core/dsp/vector_ops.h"
#include "core/learn/model_file.h"
#include "core/occupancy/course.h"
#include "core/occupancy/features.h"

namespace bw::occupancy {
namespace {

constexpr float surelyAbsent = -20;

} // namespace

learn::Network paperNetwork() {
    using Kind = learn::Layer::Kind;
    const learn::Layer relu{Kind::Relu};
    const learn::Layer dropout{.kind = Kind::Dropout, .dropout = 0.6};
    // The paper prints the second kernel as 3x1, but the size that it gives for the dense layer's input needs 3x2.
    return {{{Kind::Reshape, 1, 2},
             {Kind::Convolution, 1, 64, {3, 1}},
             relu,
             {Kind::Convolution, 64, 1024, {3, 2}},
             relu,
             dropout,
             {Kind::Dense, 1024 * (snapshotSamples - 4), 128},
             relu,
             dropout,
             {Kind::Dense, 128, paperClasses}}};
}

Index inputWidth(bool paper) {
    return paper ? 2 * snapshotSamples : featureCount;
}

void prepareInput(bool paper, SampleSpan snapshot, const Context& context, std::span<float> input) {
    if (!paper) {
        extractFeatures(snapshot, context, input);
        return;
    }
    Samples spectrum = fft({snapshot.begin(), snapshot.end()});
    setPower(spectrum);
    for (Index bin = 0; bin < snapshotSamples; ++bin) {
        const Complex value = spectrum[(bin + snapshotSamples / 2) % snapshotSamples];
        input[2 * bin] = value.real();
        input[2 * bin + 1] = value.imag();
    }
}

Model Model::load(const std::filesystem::path& path) {
    return Model(learn::ModelFile::load(path, task));
}

Model::Model(const learn::ModelFile& file) {
    try {
        paper_ = file.card.at("family") == "paper";
        if (!paper_ && file.card.at("preprocessing").at("features") != featureVersion) {
            throw Error(file.path, user::say("the model was trained on features that this release does not have"));
        }
        for (const Technology technology : technologies) {
            thresholds_[static_cast<std::size_t>(technology)] = file.card.at("logit_thresholds").at(nameOf(technology));
        }
    } catch (const Json::exception& failure) {
        throw Error(file.path, user::say("the model's card is damaged: {}", describe(failure)));
    }
    network_ = file.network("network", inputWidth(paper_), paper_ ? paperClasses : outputCount);
    if (!paper_) {
        standardizer_ = file.standardizer(featureCount);
    }
    // The band network reads only logits and powers, so the shipped one serves a model that has none of its own.
    const learn::ModelFile& withBand =
        file.networks.contains("band") ? file : learn::ModelFile::load(learn::shippedModelPath(task), task);
    band_ = withBand.network("band", courseWidth, 1);
    bandStandardizer_ = withBand.standardizer(courseWidth, "band.input");
}

std::vector<float> Model::busyShares(learn::Matrix course) const {
    bandStandardizer_.apply(course);
    std::vector<float> shares = band_.run(course).values;
    std::ranges::transform(shares, shares.begin(), learn::sigmoid);
    return shares;
}

learn::Matrix Model::logits(SampleSpan samples, const Context& context) const {
    constexpr Index batch = 256; // its activations stay in the cache
    learn::Matrix all(std::ssize(samples) / snapshotSamples, outputCount);
    std::ranges::fill(all.values, surelyAbsent);
    for (Index first = 0; first < all.rows; first += batch) {
        learn::Matrix inputs(std::min(batch, all.rows - first), inputWidth(paper_));
        std::vector<Index> judged;
        for (Index row = 0; row < inputs.rows; ++row) {
            const SampleSpan snapshot = samples.subspan((first + row) * snapshotSamples, snapshotSamples);
            if (allUsable(snapshot) && (snapshot[0] != Complex() || meanPower(snapshot) > 0)) {
                prepareInput(paper_, snapshot, context, inputs.row(row));
                judged.push_back(row);
            }
        }
        if (!paper_) {
            standardizer_.apply(inputs);
        }
        const learn::Matrix outputs = network_.run(inputs);
        for (const Index row : judged) {
            std::ranges::copy(outputs.row(row), all.row(first + row).begin());
        }
    }
    return all;
}

} // namespace bw::occupancy
