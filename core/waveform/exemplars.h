// Some features of what a model learned from users' signals. They stay in its file, so that teaching it more does not
// make it forget them.
#pragma once

#include "core/learn/model_file.h"
#include "core/waveform/feature_set.h"

namespace bw::waveform {

/// Keeps a few hundred of each label.
void storeExemplars(learn::ModelFile& model, const FeatureSet& set);
/// Of the width that the model's own features have.
FeatureSet storedExemplars(const learn::ModelFile& model, Index width);

} // namespace bw::waveform
