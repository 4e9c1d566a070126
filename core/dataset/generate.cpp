// Writes generated datasets.
#include "core/dataset/dataset.h"
#include "core/io/sigmf_writer.h"

#include <format>

namespace bw::dataset {
namespace {

struct Entry {
    Samples samples;
    io::Annotation annotation;
    std::string comment;
};

void write(const Request& request, const Tuning& tuning, Index samplesEach, std::string_view description,
           const Progress& progress, const std::function<Entry(Index)>& make) {
    const double bytes = static_cast<double>(request.count) * samplesEach * sizeof(Complex);
    std::error_code unknown; // a folder that cannot be asked fails with a better message when it is written to
    if (bytes > std::filesystem::space(std::filesystem::absolute(request.metaPath).parent_path(), unknown).available) {
        throw Error(request.metaPath, std::format("there is no room for {:.1f} GB", bytes / 1e9));
    }
    io::SigmfWriter writer(request.metaPath, tuning);
    Json annotations = Json::array();
    const Index batch = std::max<Index>(1, (1 << 22) / samplesEach);
    for (Index first = 0; first < request.count; first += batch) {
        progress("Generating", static_cast<double>(first) / request.count);
        std::vector<Entry> entries(std::min(batch, request.count - first));
        parallelFor(std::ssize(entries), [&](Index i) { entries[i] = make(first + i); });
        for (Entry& entry : entries) {
            entry.annotation.time = writer.append(entry.samples);
            annotations.push_back(io::toJson(entry.annotation));
            if (!entry.comment.empty()) {
                annotations.back()["core:comment"] = entry.comment;
            }
        }
    }
    writer.finish({{"core:description", description}, {"core:recorder", "Bandwatch"}, {"bandwatch:seed", request.seed}},
                  std::move(annotations));
    progress("Generating", 1);
}

} // namespace

void generateWaveforms(const Request& request, const Progress& progress) {
    const Tuning tuning{waveform::protocolRateHz};
    const waveform::ExampleSource source =
        waveform::protocolSet(request.seed, Purpose::Export, request.count, request.families,
                              {.snrDb = request.lowestSnrDb, .length = request.frameSamples}, request.highestSnrDb);
    write(request, tuning, request.frameSamples, "Generated waveforms", progress, [&](Index number) {
        waveform::Example example = source.make(number);
        return Entry{std::move(example.samples),
                     {.bandHz = tuning.toHz(Band::around(0, waveform::protocolWidth)), .label = example.label},
                     example.family};
    });
}

void generateSnapshots(const Request& request, const Progress& progress) {
    using namespace occupancy;
    const ExampleMaker maker(request.seed, Purpose::Export, ExampleMaker::Variants::Paper);
    write(request, {subBandRateHz, referenceCenterHz}, snapshotSamples, "Generated 2.4 GHz snapshots", progress,
          [&](Index number) {
              Random random(request.seed, Purpose::Export, number);
              Example example = maker.mixture(random);
              Entry entry{std::move(example.samples), {.label = snapshotClasses[example.utilized].name()}};
              for (Index other = 0; other < paperClasses; ++other) {
                  if (example.present[other] && other != example.utilized) {
                      entry.annotation.moreLabels.push_back(snapshotClasses[other].name());
                  }
              }
              return entry;
          });
}

} // namespace bw::dataset
