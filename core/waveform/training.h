// Trains waveform models of either family.
#pragma once

#include "core/learn/recipe.h"
#include "core/learn/trainer.h"
#include "core/waveform/feature_set.h"

namespace bw::waveform {

/// What a model learns from. With neither, there is nothing to learn.
struct TrainingData {
    bool generated = true;
    ExampleSource recorded; ///< Users' annotated signals.
};

learn::ModelFile train(const learn::Recipe& recipe, const TrainingData& data, const learn::Trainer& trainer);

/// The default family's data. Thresholds and calibration come from examples that training never saw.
struct FeatureSplit {
    FeatureSet training;
    FeatureSet validation;
};

// The two halves of `train` for the default family, for studies that fit many models to one set.
FeatureSplit measureExamples(const learn::Recipe& recipe, const TrainingData& data, const learn::Trainer& trainer);
learn::ModelFile fitDefault(const learn::Recipe& recipe, FeatureSplit split, const learn::Trainer& trainer);

learn::ModelFile trainPaper(const learn::Recipe& recipe, const TrainingData& data, const learn::Trainer& trainer);

/// Each label's place among the classifier's outputs.
std::vector<Index> outputsFor(const std::vector<std::string>& labels, const std::vector<std::string>& classes);
/// Known signals are to be reconstructed. For the others the target is a picture far from them, so that the error
/// rises for all that resembles them; what resembles nothing seen in training cannot be reconstructed either.
learn::Matrix watchdogTargets(const learn::Matrix& inputs, const std::vector<Index>& outputs, Index classes,
                              float distance);

/// The labels that are classes, without repeats: the paper's four first, then the rest in order of their names.
/// Throws an Error if there is none.
std::vector<std::string> knownClasses(const std::vector<std::string>& labels);

} // namespace bw::waveform
