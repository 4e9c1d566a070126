// Makes the examples of a generated dataset, and writes them as SigMF.
#pragma once

#include "core/base/parallel.h"
#include "core/base/tuning.h"
#include "core/dataset/request.h"
#include "core/io/layout.h"
#include "core/occupancy/examples.h"
#include "core/waveform/examples.h"

namespace bw::dataset {

/// Any thread may call what these return. An example depends on the request and its number alone.
waveform::ExampleSource waveformsOf(const Request& request);
std::function<occupancy::Example(Index)> snapshotsOf(const Request& request);

struct Entry {
    Samples samples;
    io::Annotation annotation;
    std::string comment;
};

/// For either task.
std::function<Entry(Index)> entriesOf(const Request& request);
Tuning tuningOf(const Request& request);

/// More would pass the limit on metadata, so a larger set is written in shards.
inline constexpr Index mostInFile = 200000;

/// One of `of` consecutive parts of a set, from 1.
struct Shard {
    Index number = 1;
    Index of = 1;
};

/// One seed gives the same bytes on any number of threads. Throws an Error, and leaves no file, if there is no room.
void generate(const Request& request, const std::filesystem::path& metaPath, const Shard& shard,
              const Progress& progress);

} // namespace bw::dataset
