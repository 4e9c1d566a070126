// Frequency sweeps: radar pulse trains, FMCW and chirp spread spectrum.
#pragma once

#include "core/base/random.h"

#include <functional>

namespace bw::synth {

struct Sweeps {
    double width = 0.5;   ///< Cycles per sample; negative for downward sweeps.
    double length = 1000; ///< Samples in one sweep.
    double duty = 1;
    double start = 0;        ///< How far into a period the first sample lies, in samples.
    bool triangular = false; ///< Every other sweep runs backwards.
    bool coherent = true;    ///< Every sweep starts at the same phase.
    /// Bends the sweep: maps its progress, from -1 to 1, onto the frequency, from -1 to 1. Empty for a linear one.
    std::function<double(double)> bend;
};

Samples sweep(Random& random, const Sweeps& sweeps, Index length);

// Generators for the family table.
/// Sweeps whose time x bandwidth is 250 to 25,000, at a duty of 10% to 100%.
Samples paperLfm(Random& random, Index length, double width);
/// Also triangular sweeps, short pulses at a low duty, and one sweep that lasts the whole time.
Samples variedLfm(Random& random, Index length, double width);
/// LoRa's modulation: sweeps that the data shifts cyclically.
Samples chirpSpread(Random& random, Index length, double width);
Samples nonlinearSweeps(Random& random, Index length, double width);

} // namespace bw::synth
