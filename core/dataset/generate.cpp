#include "core/dataset/generate.h"

#include "core/base/words.h"
#include "core/io/sigmf_writer.h"

namespace bw::dataset {

waveform::ExampleSource waveformsOf(const Request& request) {
    request.check();
    waveform::Conditions conditions{.snrDb = request.snrDb.low,
                                    .multipath = request.multipath,
                                    .length = request.frameSamples,
                                    .largestOffsetHz = request.offsetHz,
                                    .largestImbalanceDb = request.imbalanceDb,
                                    .modulations = {}};
    conditions.phaseTurns = request.anyPhase ? std::nullopt : std::optional(0.0);
    std::ranges::copy_if(synth::paperModulations, std::back_inserter(conditions.modulations),
                         [&](const synth::Modulation& modulation) {
                             return std::ranges::count(request.modulations, modulation.name) > 0;
                         });
    return waveform::protocolSet(request.seed, Purpose::Export, request.count, request.classes, conditions,
                                 request.snrDb.high);
}

std::function<occupancy::Example(Index)> snapshotsOf(const Request& request) {
    using namespace occupancy;
    request.check();
    std::vector<Index> classes;
    for (Index index = 0; index < paperClasses; ++index) {
        if (std::ranges::count(request.classes, snapshotClasses[index].name()) > 0) {
            classes.push_back(index);
        }
    }
    const auto maker =
        std::make_shared<ExampleMaker>(request.seed, Purpose::Export, request.modulations, request.offsetHz);
    return [=](Index number) {
        Random random(request.seed, Purpose::Export, number);
        const Index utilized = classes[random.between(0, std::ssize(classes) - 1)];
        const Index interferers =
            std::min(random.between(request.leastInterferers, request.mostInterferers), std::ssize(classes) - 1);
        // A single level draws nothing, so that a seed gives the same mixtures as it does in the protocol.
        const double snrDb =
            request.snrDb.width() > 0 ? random.uniform(request.snrDb.low, request.snrDb.high) : request.snrDb.low;
        return interferers > 0 ? maker->mixture(random, utilized, interferers, classes, snrDb)
                               : maker->single(random, utilized, snrDb);
    };
}

Tuning tuningOf(const Request& request) {
    return request.forWaveforms() ? Tuning{waveform::protocolRateHz}
                                  : Tuning{occupancy::subBandRateHz, occupancy::referenceCenterHz};
}

std::function<Entry(Index)> entriesOf(const Request& request) {
    if (request.forWaveforms()) {
        return [source = waveformsOf(request),
                bandHz = tuningOf(request).toHz(Band::around(0, waveform::protocolWidth))](Index number) {
            waveform::Example example = source.make(number);
            return Entry{std::move(example.samples), {.bandHz = bandHz, .label = example.label}, example.family};
        };
    }
    return [make = snapshotsOf(request)](Index number) {
        using namespace occupancy;
        Example example = make(number);
        Entry entry{std::move(example.samples), {.label = snapshotClasses[example.utilized].name()}};
        for (Index other = 0; other < paperClasses; ++other) {
            if (example.present[other] && other != example.utilized) {
                entry.annotation.moreLabels.push_back(snapshotClasses[other].name());
            }
        }
        return entry;
    };
}

void generate(const Request& request, const std::filesystem::path& metaPath, const Shard& shard,
              const Progress& progress) {
    const Interval numbers = Interval{0, request.count}.part(shard.number - 1, shard.of);
    if (numbers.length() > mostInFile || numbers.length() < 1) {
        throw Error(metaPath, user::say("a file holds 1 to {} examples, and this one would have {}", mostInFile,
                                        numbers.length()));
    }
    const double bytesEach = request.bytes() / request.count;
    std::error_code unknown; // a folder that cannot be asked fails with a better message when it is written to
    if (bytesEach * numbers.length() >
        std::filesystem::space(std::filesystem::absolute(metaPath).parent_path(), unknown).available) {
        throw Error(metaPath, user::say("there is no room for {:.1f} GB", bytesEach * numbers.length() / 1e9));
    }
    const std::function<Entry(Index)> make = entriesOf(request);
    io::SigmfWriter writer(
        metaPath, tuningOf(request),
        {{"core:description", request.forWaveforms() ? "Generated waveforms" : "Generated 2.4 GHz snapshots"},
         {"bandwatch:seed", request.seed}});
    const Index batch = std::max<Index>(threadLimit(), static_cast<Index>(16e6 / bytesEach));
    for (Index first = numbers.begin; first < numbers.end; first += batch) {
        progress(user::say("Generating"), static_cast<double>(first - numbers.begin) / numbers.length());
        std::vector<Entry> entries(std::min(batch, numbers.end - first));
        parallelFor(std::ssize(entries), [&](Index i) { entries[i] = make(first + i); });
        for (Entry& entry : entries) {
            entry.annotation.time = writer.append(entry.samples);
            Json annotation = io::toJson(entry.annotation);
            if (!entry.comment.empty()) {
                annotation["core:comment"] = entry.comment;
            }
            writer.annotate(annotation);
        }
    }
    progress(user::say("Generating"), 1);
    writer.finish();
}

} // namespace bw::dataset
