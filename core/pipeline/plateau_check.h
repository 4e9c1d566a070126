// Decides whether the floor itself is a signal: a carrier that fills the span and never stops looks just like noise
// behind a filter, until the models look at its structure.
#pragma once

#include "core/detect/survey.h"
#include "core/waveform/model.h"

namespace bw {

/// Remembers its answer for a few chunks, as long as the floor stays as it is.
class PlateauCheck {
public:
    bool isSignal(const waveform::Model& model, SampleSpan chunk, const detect::Survey& survey);

private:
    bool signal_ = false;
    double density_ = 0;
    int age_ = 0; ///< In chunks, as is the next.
    int patience_ = 0;
};

} // namespace bw
