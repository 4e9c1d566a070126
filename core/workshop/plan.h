// A training job as the command line and the wizard both give it, and running it.
#pragma once

#include "core/dataset/dataset.h"
#include "core/learn/recipe.h"
#include "core/learn/trainer.h"

namespace bw::workshop {

struct Plan {
    learn::Recipe recipe;
    bool generated = true;
    std::vector<std::filesystem::path> data;
    io::Overrides overrides = {};
    /// Keeps a part of `data` out of training.
    bool holdOut = false;

    std::string task() const { return recipe.get<std::string>("/task"); }

    /// The plan of the job whose checkpoints lie in a folder, if there is one.
    static std::optional<Plan> interruptedIn(const std::filesystem::path& checkpoints);
};

struct Trained {
    learn::ModelFile model;
    dataset::Dataset heldOut;
};

/// Resumes from the trainer's checkpoints if they are this plan's, and otherwise removes them.
Trained train(const Plan& plan, const learn::Trainer& trainer);

/// Once the model is safe.
void removeCheckpoints(const std::filesystem::path& folder);

} // namespace bw::workshop
