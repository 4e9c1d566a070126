// Trains occupancy models of either family.
#pragma once

#include "core/learn/recipe.h"
#include "core/learn/trainer.h"
#include "core/occupancy/examples.h"

namespace bw::occupancy {

struct TrainingData {
    bool generated = true;
    std::vector<Example> recorded; ///< Users' annotated snapshots.
};

/// The default family learns from new generated snapshots in every epoch, and the paper's from one fixed set.
learn::ModelFile train(const learn::Recipe& recipe, const TrainingData& data, const learn::Trainer& trainer);

/// In band_training.cpp: the last step of `train`, for a recipe with a `band` section.
void addBandNetwork(learn::ModelFile& file, const learn::Recipe& recipe, const learn::Trainer& trainer);

} // namespace bw::occupancy
