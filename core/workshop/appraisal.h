// A short evaluation, the same for any model of a task, by which a new model is set beside the current one.
#pragma once

#include "core/dataset/dataset.h"
#include "core/evaluate/report.h"
#include "core/learn/model_file.h"

namespace bw::workshop {

/// On the examples that were held out, if there are any, and with `generated` also by the paper's protocol.
/// Both models meet the same examples.
std::array<evaluate::Report, 2> appraise(const learn::ModelFile& fresh, const learn::ModelFile& inUse,
                                         const dataset::Dataset& heldOut, bool generated, const Progress& progress);

} // namespace bw::workshop
