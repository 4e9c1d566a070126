// Runs the steps of a training job: it reports on them, and keeps their results so that the job can be resumed.
#pragma once

#include "core/learn/engine.h"
#include "core/learn/model_file.h"

#include <optional>

namespace bw::learn {

struct EpochScore {
    std::string network;
    Index epoch = 0; ///< From 1.
    double loss = 0;
    std::optional<double> accuracyPercent;
};

struct Trainer {
    /// What a network gets right of some examples that it has not learned from.
    using Accuracy = std::function<double(const Network&)>;

    Progress progress;
    std::function<void(const EpochScore&)> scored = {};
    /// The folder that holds what this very job has done so far. With none, nothing is kept.
    std::filesystem::path checkpoints = {};

    /// Trains `model.networks[name]`, and records its last loss in the card.
    void fit(ModelFile& model, const std::string& name, TrainingRun run, const Accuracy& accuracy = {}) const;

    /// Runs a network on many rows, with chances to cancel.
    Matrix outputsOf(const Network& network, const Matrix& inputs, std::string_view stage) const;

    /// What was kept under that name, if it is there and whole.
    std::optional<ModelFile> recall(const std::string& name) const;
    void keep(const std::string& name, ModelFile piece) const;
};

/// What progress reports call the training of a network.
std::string trainingStage(std::string_view network);

inline constexpr std::string_view checkpointExtension = ".bandwatch-checkpoint";

} // namespace bw::learn
