// Labelled examples from annotated recordings and from datasets' recipes, so that both train alike.
#pragma once

#include "core/base/parallel.h"
#include "core/dataset/request.h"
#include "core/io/recording.h"
#include "core/occupancy/examples.h"
#include "core/waveform/examples.h"

namespace bw::dataset {

/// Snapshots are held in memory. Recordings with more are thinned evenly, and recipes with more are refused.
inline constexpr Index mostSnapshots = 500000;

struct Dataset {
    std::vector<io::Recording> recordings;
    /// Each with the numbers of its examples that belong here.
    std::vector<std::pair<Request, Interval>> generated;
    /// A recording in a test part may have only labels that the task has no use for. Elsewhere that is an Error.
    bool testPart = false;

    /// A `.json` file is a dataset's recipe. Throws an Error that names a file that is for another task.
    static Dataset open(std::string_view task, const std::vector<std::filesystem::path>& paths,
                        const io::Overrides& overrides = {});
    bool empty() const { return recordings.empty() && generated.empty(); }

    /// Takes about a fifth out, to test on. Whole recordings go where every label has several, and otherwise whole
    /// bursts, so that no signal is in both. Each label keeps something to learn from.
    Dataset takeTestPart(std::uint64_t seed);

    /// An example for each labelled annotation; a long one gives several.
    waveform::ExampleSource waveforms() const;
    /// A snapshot for each 12.8 microseconds of each sub-band that annotations cover. A label is a class such as
    /// `802.15.4 2425`, or a technology's name on an annotation with frequency edges.
    std::vector<occupancy::Example> snapshots(const Progress& progress) const;
};

/// For each annotation, the number of its burst: those that overlap or nearly touch, in time and frequency, are one.
std::vector<Index> burstsOf(const io::Recording& recording);

// In annotated.cpp.
waveform::ExampleSource waveformsIn(const Dataset& dataset);
std::vector<occupancy::Example> snapshotsIn(const Dataset& dataset, const Progress& progress);
/// Whether a label names a kind of signal. An analysis labels what it could not judge too.
bool isNamed(const io::Annotation& annotation);

} // namespace bw::dataset
