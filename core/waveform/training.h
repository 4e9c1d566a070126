// Trains waveform models of either family.
#pragma once

#include "core/learn/model_file.h"
#include "core/learn/recipe.h"
#include "core/waveform/examples.h"

namespace bw::waveform {

/// What a model learns from. With neither, there is nothing to learn.
struct TrainingData {
    bool generated = true;
    ExampleSource recorded; ///< Users' annotated signals.
};

learn::ModelFile train(const learn::Recipe& recipe, const TrainingData& data, const Progress& progress);

/// The features of every look at some examples.
struct FeatureSet {
    learn::Matrix features;
    std::vector<std::string> labels;
    std::vector<std::string> families;

    FeatureSet without(std::string_view family) const;
};

/// The default family's data. Thresholds and calibration come from examples that training never saw.
struct FeatureSplit {
    FeatureSet training;
    FeatureSet validation;
};

// The two halves of `train` for the default family, for studies that fit many models to one set.
FeatureSplit measureExamples(const learn::Recipe& recipe, const TrainingData& data, const Progress& progress);
learn::ModelFile fitDefault(const learn::Recipe& recipe, FeatureSplit split, const Progress& progress);

learn::ModelFile trainPaper(const learn::Recipe& recipe, const TrainingData& data, const Progress& progress);

/// The labels that are classes, without repeats: the paper's four first, then the rest in order of their names.
/// Throws an Error if there is none.
std::vector<std::string> knownClasses(const std::vector<std::string>& labels);

} // namespace bw::waveform
