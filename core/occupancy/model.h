// The network that says which channels are in a snapshot, in either family of models.
#pragma once

#include "core/learn/network.h"
#include "core/occupancy/snapshot.h"

#include <filesystem>

namespace bw::learn {
struct ModelFile;
} // namespace bw::learn

namespace bw::occupancy {

/// The network of "Multi-Label Wireless Interference Identification with Convolutional Neural Networks".
learn::Network paperNetwork();

/// How many values a family's network takes for a snapshot, and those values.
Index inputWidth(bool paper);
void prepareInput(bool paper, SampleSpan snapshot, const Context& context, std::span<float> input);

/// Any thread may use a model.
class Model {
public:
    /// Both throw an Error that names the file and what is wrong with it.
    static Model load(const std::filesystem::path& path);
    explicit Model(const learn::ModelFile& file);

    /// A row of `outputCount` logits for each whole snapshot of `samples`. A snapshot that is silent or holds NaN or
    /// Inf has nothing present.
    learn::Matrix logits(SampleSpan samples, const Context& context = {}) const;
    /// The decision on a snapshot that is judged alone.
    bool present(Index classIndex, float logit) const {
        return logit > thresholds_[static_cast<std::size_t>(snapshotClasses[classIndex].technology)];
    }

    /// For each row of a narrow channel's course, the share of that step in which the channel is likely to be busy.
    std::vector<float> busyShares(learn::Matrix course) const;

private:
    bool paper_ = false;
    learn::Standardizer standardizer_;
    learn::Network network_;
    learn::Standardizer bandStandardizer_;
    learn::Network band_;
    std::array<float, technologies.size()> thresholds_{};
};

} // namespace bw::occupancy
