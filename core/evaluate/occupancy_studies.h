// The studies of the occupancy paper, always with false positives beside true ones, and that of a whole band.
#pragma once

#include "core/evaluate/report.h"
#include "core/occupancy/examples.h"
#include "core/pipeline/analyzer.h"

namespace bw::evaluate {

std::span<const Study<Models>> occupancyStudies();

/// Scores the model on a user's annotated snapshots.
void studyRecorded(const Models& models, const std::vector<occupancy::Example>& examples, const Settings& settings,
                   Report& report);

/// In band_scenes.cpp: duty cycles on a band of colliding packets, and on noise alone.
void studyBand(const Models& models, const Settings& settings, Report& report);

} // namespace bw::evaluate
