// The commands that name waveforms: classify and analyze.
#include "app/commands/application.h"
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/inputs.h"
#include "core/base/quantity.h"
#include "core/io/annotating.h"
#include "core/io/pipe.h"
#include "core/io/sigmf_writer.h"
#include "core/pipeline/emission_export.h"

#include <format>

namespace bw::app {
namespace {

Json toJson(const Interval& time, const Verdict& verdict) {
    Json line = {{"sample_start", time.begin},
                 {"sample_count", time.length()},
                 {"verdict", verdict.label()},
                 {"nearest", nullptr},
                 {"confidence", 0},
                 {"rmse", nullptr},
                 {"region", nullptr}};
    if (!verdict.nearest.empty()) {
        constexpr int decimals = 5;
        line["nearest"] = verdict.nearest;
        line["confidence"] = rounded(verdict.confidence, 4);
        line["rmse"] = rounded(verdict.rmse, decimals);
        line["region"] = {rounded(verdict.region.low, decimals), rounded(verdict.region.high, decimals)};
        for (const ClassScore& score : verdict.scores) {
            line["scores"][score.name] = rounded(score.probability, 4);
        }
    }
    if (verdict.unknown()) {
        line["reason"] = verdict.outcome == Outcome::OutsideRegion ? "outside-region"
                         : verdict.outcome == Outcome::NoClassFits ? "no-class-fits"
                                                                   : "featureless";
    }
    return line;
}

constexpr std::string_view verdictHeading = "verdict   nearest   confidence   rmse  region\n";

std::string toColumns(const Verdict& verdict) {
    return verdict.nearest.empty()
               ? std::format("{}\n", verdict.label())
               : std::format("{:<9} {:<9} {:>9.1f}% {:>6.3f}  {:.3f} to {:.3f}\n", verdict.label(), verdict.nearest,
                             100 * verdict.confidence, verdict.rmse, verdict.region.low, verdict.region.high);
}

void printEmission(const Emission& emission, double rateHz, bool json) {
    if (!json) {
        print(std::format("{:>11.6f} {:>10} {:>14} {:>11} {:>7.1f} {:>6.1f}  {}", emission.time.begin / rateHz,
                          formatQuantity(emission.time.length() / rateHz, "s", 3),
                          formatQuantity(emission.bandHz.center(), "Hz", 7),
                          formatQuantity(emission.bandHz.width(), "Hz", 3), emission.powerDbfs, emission.snrDb,
                          toColumns(emission.verdict)));
        return;
    }
    Json line = toJson(emission.time, emission.verdict);
    line.update({{"freq_lower_hz", rounded(emission.bandHz.low, 3)},
                 {"freq_upper_hz", rounded(emission.bandHz.high, 3)},
                 {"power_dbfs", rounded(emission.powerDbfs, 2)},
                 {"snr_db", rounded(emission.snrDb, 2)}});
    printJson(line);
}

} // namespace

void runClassify(const Options& options) {
    const bool piped = options.input.file == io::pipeName;
    const std::shared_ptr<const io::Recording> recording = piped ? nullptr : openRecording(options.input);
    const std::unique_ptr<Source> pipe = piped ? openSource(options.input) : nullptr;
    const auto model = ModelPaths::from(options.models, waveform::task).load(false).waveform;
    const double rateHz = piped ? pipe->tuning().rateHz : recording->segments().front().tuning.rateHz;
    const Band band = Band::around(options.offsetHz / rateHz, options.bandwidthHz.value_or(0) / rateHz);
    if (!wholeSpan.contains(band.center())) {
        throw Error(options.input.file, "--offset lies outside the span of " + formatQuantity(rateHz, "Hz"));
    }
    const waveform::Channel channel{band.within(wholeSpan), band.within(wholeSpan).width() == band.width()};
    if (!options.json) {
        print(std::format("{:>12}  {}", "sample", verdictHeading));
    }

    // A file's frames are read by the threads that judge them.
    std::vector<std::pair<Interval, Samples>> frames;
    const auto judgeFrames = [&] {
        std::vector<Verdict> verdicts(frames.size());
        parallelFor(std::ssize(frames), [&](Index i) {
            const Samples frame = piped ? std::move(frames[i].second) : recording->read(frames[i].first);
            verdicts[i] = options.bandwidthHz ? model->judge(frame, channel) : model->judge(frame);
        });
        for (std::size_t i = 0; i < frames.size(); ++i) {
            options.json ? printJson(toJson(frames[i].first, verdicts[i]))
                         : print(std::format("{:>12}  {}", frames[i].first.begin, toColumns(verdicts[i])));
        }
        frames.clear();
        flushOutput();
    };
    // What is left after the last whole frame is not judged, unless there is no whole frame.
    while (std::optional<Block> block = piped ? pipe->read(options.frame) : std::nullopt) {
        if (block->afterBreak || block->time().length() == options.frame) {
            const Interval time = block->time();
            frames.emplace_back(time, std::move(block->samples));
        }
        if (std::ssize(frames) >= 2 * threadLimit()) {
            judgeFrames();
        }
    }
    const Progress progress = progressBar();
    for (const io::Segment& segment : piped ? std::span<const io::Segment>() : recording->segments()) {
        const Index length = std::min(options.frame, segment.time.length());
        for (Index at = segment.time.begin; at + length <= segment.time.end; at += length) {
            frames.push_back({{at, at + length}, {}});
            if (constexpr std::size_t batch = 256; frames.size() == batch) {
                judgeFrames();
                progress("Classifying", static_cast<double>(at) / recording->samples());
            }
        }
    }
    judgeFrames();
    progress("Classifying", 1);
}

void runAnalyze(const Options& options) {
    const bool annotating = !options.out.empty();
    if (annotating && options.input.file == io::pipeName) {
        throw UsageError("--annotate needs a file, since annotations point to samples that are kept");
    }
    if (annotating) {
        io::dataPathFor(options.out);
        checkWritable(options.out, options);
    }
    Json annotations = Json::array();
    double rateHz = 1;
    std::optional<evidence::SignalLog> log;
    if (options.log) {
        startDatabases();
        log.emplace(options.log->empty() ? evidence::SignalLog::usualPath() : *options.log);
    }
    Index run = 0;
    const auto opened = [&](const Tuning& tuning) {
        rateHz = tuning.rateHz;
        run = log ? log->beginRun(options.input.device.value_or(""), rateHz) : 0;
        if (options.csv) {
            print(emissionCsvHeader);
        } else if (!options.json) {
            print(std::format("{:>11} {:>10} {:>14} {:>11} {:>7} {:>6}  {}", "start (s)", "length", "centre", "width",
                              "dBFS", "SNR", verdictHeading));
        }
    };
    const Analyzer analyzer(ModelPaths::from(options.models, waveform::task).load(false));
    analyzeInput(options.input, analyzer, progressBar(), opened, [&](const Results& results, const Block& clock) {
        std::vector<std::pair<Emission, UtcClock::time_point>> heard;
        for (const Emission& emission : results.emissions) {
            heard.emplace_back(emission, clock.utcOf(emission.time.begin));
            options.csv ? print(toCsv(emission, rateHz)) : printEmission(emission, rateHz, options.json);
            if (annotating) {
                annotations.push_back(toAnnotation(emission));
            }
        }
        if (log) {
            log->add(run, heard);
        }
        flushOutput();
    });
    if (annotating) {
        io::annotate(io::Recording(options.input.file, options.input.overrides), options.out, std::move(annotations));
    }
}

} // namespace bw::app
