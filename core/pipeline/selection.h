// A box that a user drew: measuring and judging what is in it, and saving it as a recording of its own.
#pragma once

#include "core/base/parallel.h"
#include "core/pipeline/results.h"
#include "core/source/source.h"
#include "core/waveform/examples.h"
#include "core/waveform/model.h"

#include <set>

namespace bw {

struct Selection {
    Interval time;
    Band bandHz;
};

/// No more of a box than this is measured.
inline constexpr Index mostInspected = 1 << 24;

struct Inspection {
    /// Drawn tight around the signal: its band holds 99% of the power above the noise.
    Emission emission;
    double rateHz = 1;
    Index samples = 0; ///< How many of the box's were read.
    /// The greatest level in each of some equal parts of the emission.
    std::vector<float> envelopeDbfs;
    /// Its strongest stretch, at zero and at twice the rate that its width needs.
    Samples detail;
    double detailRateHz = 1;

    /// Enough of it to learn from, at four times the rate that its width needs.
    waveform::Example example;

    /// Of `detail`, from the emission's centre.
    std::vector<float> frequenciesHz() const;
};

/// A labelled box, to teach a model with.
struct Lesson {
    std::string label;
    /// Cuts the signal out, if it has not been yet. It throws an Error for a box that is too small.
    std::function<waveform::Example()> cut;
};

Lesson lessonOf(const SampleReader& read, std::shared_ptr<const waveform::Model> model, const Selection& selection,
                std::string label);
/// Passes over boxes that are too small, and takes no more than a few hundred of a label.
std::vector<waveform::Example> cutLessons(const std::vector<Lesson>& lessons, const Progress& progress);
std::set<std::string> labelsLeftOut(const std::vector<Lesson>& lessons, const std::set<std::string>& taught);

/// Throws an Error if the box is too small, or its samples are not to be had.
Inspection inspect(const SampleReader& read, const waveform::Model& model, const Selection& selection,
                   const Progress& progress = quietly);

/// Shifts the box's centre to zero and lowers the rate by a whole factor. Throws an Error for a box that crosses a
/// retune or a gap.
void exportSelection(const SampleReader& read, const Selection& selection, const std::string& label,
                     const std::filesystem::path& metaPath, const Progress& progress);

} // namespace bw
