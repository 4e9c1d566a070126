// The studies of the waveform paper, and those that it lacks.
#pragma once

#include "core/evaluate/report.h"
#include "core/learn/model_file.h"
#include "core/learn/recipe.h"
#include "core/pipeline/analyzer.h"
#include "core/waveform/examples.h"

namespace bw::evaluate {

struct WaveformSubject {
    learn::ModelFile file;
    learn::Recipe recipe; ///< For the study that trains it again.
    Models models;
    /// Further models whose watchdogs are drawn beside this one's, such as the paper's at other FFT sizes.
    std::vector<std::pair<std::string, std::shared_ptr<const waveform::Model>>> rivals;
};

std::span<const Study<WaveformSubject>> waveformStudies();

/// Scores the model on a user's annotated signals.
void studyRecorded(const WaveformSubject& subject, const waveform::ExampleSource& examples, const Settings& settings,
                   Report& report);

// In scenes.cpp: the studies that run the detector too.
void studyScenes(const WaveformSubject& subject, const Settings& settings, Report& report);
void studyFalseAlarms(const WaveformSubject& subject, const Settings& settings, Report& report);

} // namespace bw::evaluate
