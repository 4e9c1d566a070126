// The occupancy command.
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/inputs.h"

#include <format>

namespace bw::app {
namespace {

using namespace occupancy;

void printSnapshots(const Options& options, const Model& model) {
    const std::shared_ptr<const io::Recording> opened = openRecording(options.input);
    const io::Recording& recording = *opened;
    if (std::abs(recording.segments().front().tuning.rateHz / subBandRateHz - 1) > 1e-3) {
        throw Error(recording.path(), "--snapshots needs one sub-band at 10 MS/s");
    }
    const auto describe = [&](Index start, std::span<const float> logits) {
        std::string scores;
        std::string active;
        for (Index output = 0; output < paperClasses; ++output) {
            std::format_to(std::back_inserter(scores), "{}{:.6g}", output == 0 ? "" : ",",
                           learn::sigmoid(logits[output]));
            if (model.present(output, logits[output])) {
                active += (active.empty() ? "" : ", ") +
                          (options.json ? std::to_string(output) : snapshotClasses[output].name());
            }
        }
        // Formatted directly: there are 78,000 lines for each second of samples.
        return options.json
                   ? std::format("{{\"sample_start\":{},\"scores\":[{}],\"active\":[{}]}}\n", start, scores, active)
                   : std::format("{:>12}  {}\n", start, active);
    };
    constexpr Index samplesPerTask = 512 * snapshotSamples;
    const Progress progress = progressBar();
    for (Index first = 0; first < recording.samples();) {
        std::vector<std::string> texts(4 * threadLimit());
        parallelFor(std::ssize(texts), [&](Index part) {
            const Index start = std::min(first + part * samplesPerTask, recording.samples());
            const learn::Matrix logits =
                model.logits(recording.read({start, std::min(start + samplesPerTask, recording.samples())}));
            for (Index row = 0; row < logits.rows; ++row) {
                texts[part] += describe(start + row * snapshotSamples, logits.row(row));
            }
        });
        std::ranges::for_each(texts, print);
        first += std::ssize(texts) * samplesPerTask;
        progress("Judging", std::min(1.0, static_cast<double>(first) / recording.samples()));
    }
}

/// `startS` marks the lines of one of several reports.
void printUsage(const Usage& usage, bool json, std::optional<double> startS = {}) {
    if (!json) {
        print("technology  channel  centre (MHz)  coverage    duty  observed (s)\n");
    }
    for (std::size_t i = 0; i < usage.channels.size(); ++i) {
        const RadioChannel& channel = channelPlan()[i];
        const Tally& tally = usage.channels[i];
        if (tally.observed() && json) {
            Json line = {{"technology", nameOf(channel.technology)},
                         {"channel", channel.number},
                         {"center_hz", channel.centerHz},
                         {"coverage", nameOf(tally.coverage)},
                         {"duty", rounded(tally.duty(), 5)},
                         {"observed_s", rounded(tally.observedS, 7)}};
            if (startS) {
                line["start_s"] = rounded(*startS, 6);
            }
            printJson(line);
        } else if (tally.observed()) {
            print(std::format("{:<10} {:>8} {:>13.0f}  {:<8} {:>6.1f}% {:>13.4f}\n", nameOf(channel.technology),
                              channel.number, channel.centerHz / 1e6, nameOf(tally.coverage), 100 * tally.duty(),
                              tally.observedS));
        }
    }
    if (json) {
        return;
    }
    print(std::format("\nOther energy: {:.1f}% of the time\n", 100 * usage.other.duty()));
    for (const Technology technology : {Technology::Wifi, Technology::LowRate}) {
        if (const std::vector<Load> loads = quietest(usage, technology); !loads.empty()) {
            print(std::format(
                "Quietest {} channel in view: {}, with it or an overlapping channel busy {:.1f}% of the time\n",
                nameOf(technology), channelPlan()[loads[0].channel].number, 100 * loads[0].duty));
        }
    }
}

} // namespace

void runOccupancy(const Options& options) {
    const ModelPaths paths = ModelPaths::from(options.models, task);
    if (options.snapshots) {
        printSnapshots(options, Model::load(paths.occupancy));
        return;
    }
    const std::filesystem::path name = options.input.device.value_or(options.input.file);
    Usage usage;
    Index start = 0;
    double rateHz = 1;
    std::optional<std::string> problem;
    const auto opened = [&](const Tuning& tuning) {
        rateHz = tuning.rateHz;
        problem = whyNotMapped(tuning);
        // Outside the band, no channels is the true answer. Inside it, or who knows where, it would mislead.
        if (problem && (!tuning.centerHz || ismBandHz.contains(*tuning.centerHz))) {
            throw Error(name, *problem + (tuning.centerHz ? "" : ": give --center"));
        }
    };
    analyzeInput(
        options.input, Analyzer(paths.load(), false), progressBar(), opened, [&](const Results& results, const Block&) {
            for (const TimedUsage& slice : results.usage) {
                if (options.everyS && slice.time.begin - start >= *options.everyS * rateHz) {
                    printUsage(std::exchange(usage, {}), options.json, std::exchange(start, slice.time.begin) / rateHz);
                    flushOutput();
                }
                usage.add(slice.usage);
            }
        });
    if (std::ranges::none_of(usage.channels, &Tally::observed)) {
        tell(std::format("{}: no channel was observed: {}", name.string(),
                         problem.value_or("too little of any is in view, or the samples are not numbers")));
    } else if (options.csv) {
        print(toCsv(usage));
    } else {
        printUsage(usage, options.json, options.everyS ? std::optional(start / rateHz) : std::nullopt);
    }
}

} // namespace bw::app
