// Labelled examples to and from SigMF, so that generated data and a user's annotated captures train alike.
#pragma once

#include "core/base/parallel.h"
#include "core/io/recording.h"
#include "core/occupancy/examples.h"
#include "core/waveform/examples.h"

namespace bw::dataset {

struct Request {
    Index count = 0;
    std::uint64_t seed = 1;
    std::filesystem::path metaPath;
    // The rest concerns waveforms only.
    std::vector<std::string> families{waveform::protocolKnown.begin(), waveform::protocolKnown.end()};
    Index frameSamples = 32768;
    double lowestSnrDb = 0;
    double highestSnrDb = 20;
};

/// One seed gives the same bytes on any number of threads. Throws an Error, and leaves no file, if there is no room.
void generateWaveforms(const Request& request, const Progress& progress);
void generateSnapshots(const Request& request, const Progress& progress);

/// An example for each labelled annotation; a long one gives several. Throws an Error for a file that has none.
waveform::ExampleSource waveformsIn(std::vector<io::Recording> recordings);

/// A snapshot for each 12.8 microseconds of each sub-band that annotations cover. A label is a class such as
/// `802.15.4 2425`, or a technology's name on an annotation with frequency edges.
std::vector<occupancy::Example> snapshotsIn(const std::vector<io::Recording>& recordings);

} // namespace bw::dataset
