// The commands. Each writes its data to standard output, and throws an Error if it fails.
#pragma once

#include "app/commands/options.h"

namespace bw::app {

// In inspect.cpp.
void runInfo(const Options& options);
void runSpectrum(const Options& options);
void runExtract(const Options& options);
void runDevices(const Options& options);
// In judge.cpp.
void runClassify(const Options& options);
void runAnalyze(const Options& options);
// In record.cpp.
void runRecord(const Options& options);
void runLog(const Options& options);
// In occupancy.cpp.
void runOccupancy(const Options& options);
// In learn.cpp.
void runGenerate(const Options& options);
void runTrain(const Options& options);
void runTeach(const Options& options);
void runEvaluate(const Options& options);
// In window.cpp.
void runWindow(const Options& options);

} // namespace bw::app
