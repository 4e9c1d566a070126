// Teaches a default model from a few of a user's signals: a new class, or the right verdict on an old one's.
#pragma once

#include "core/learn/trainer.h"
#include "core/waveform/examples.h"

#include <set>

namespace bw::waveform {

struct Taught {
    learn::ModelFile model;
    /// Those that had a lesson long enough to learn from.
    std::set<std::string> labels;
    /// Some bursts of labels not taught before were first kept from a trial model. So many, and so many of those that
    /// it then named right.
    Index heldOut = 0;
    Index recalled = 0;
    /// The verdicts that are right on generated signals of the old classes, which teaching did not use.
    double beforePercent = 0;
    double afterPercent = 0;
};

/// Each lesson is one burst, with its channel. Throws an Error if the model is the paper's, or no lesson is long
/// enough.
Taught teach(const learn::ModelFile& base, const std::vector<Example>& lessons, const learn::Trainer& trainer);

} // namespace bw::waveform
