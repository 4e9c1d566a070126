// The commands that name waveforms: classify and analyze.
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/inputs.h"
#include "core/base/quantity.h"
#include "core/io/sigmf_writer.h"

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

Json toAnnotation(const Emission& emission) {
    Json annotation = io::toJson({emission.time, emission.bandHz, std::string(emission.verdict.label())});
    annotation["bandwatch:confidence"] = rounded(emission.verdict.confidence, 4);
    annotation["bandwatch:rmse"] = rounded(emission.verdict.rmse, 5);
    annotation["bandwatch:snr_db"] = rounded(emission.snrDb, 2);
    return annotation;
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
    const io::Recording recording(options.input.file, options.input.overrides);
    const auto model = ModelPaths::from(options.models, waveform::task).load(false).waveform;
    const double rateHz = recording.segments().front().tuning.rateHz;
    const Band band = Band::around(options.offsetHz / rateHz, options.bandwidthHz.value_or(0) / rateHz);
    if (!wholeSpan.contains(band.center())) {
        throw Error(recording.path(), "--offset lies outside the span of " + formatQuantity(rateHz, "Hz"));
    }
    const waveform::Channel channel{band.within(wholeSpan), band.within(wholeSpan).width() == band.width()};
    if (!options.json) {
        print(std::format("{:>12}  {}", "sample", verdictHeading));
    }
    const Progress progress = progressBar();
    for (const io::Segment& segment : recording.segments()) {
        // What is left after the last whole frame is not judged, unless there is no whole frame.
        const Index length = std::min(options.frame, segment.time.length());
        const Index frames = segment.time.length() / length;
        const auto timeOf = [&](Index frame) {
            return Interval{0, length}.shifted(segment.time.begin + frame * length);
        };
        constexpr Index batch = 256;
        for (Index first = 0; first < frames; first += batch) {
            std::vector<Verdict> verdicts(std::min(batch, frames - first));
            parallelFor(std::ssize(verdicts), [&](Index i) {
                const Samples frame = recording.read(timeOf(first + i));
                verdicts[i] = options.bandwidthHz ? model->judge(frame, channel) : model->judge(frame);
            });
            for (Index i = 0; i < std::ssize(verdicts); ++i) {
                if (options.json) {
                    printJson(toJson(timeOf(first + i), verdicts[i]));
                } else {
                    print(std::format("{:>12}  {}", timeOf(first + i).begin, toColumns(verdicts[i])));
                }
            }
            progress("Classifying", static_cast<double>(timeOf(first).begin) / recording.samples());
        }
    }
    progress("Classifying", 1);
}

void runAnalyze(const Options& options) {
    const bool annotating = !options.out.empty();
    if (annotating) {
        io::dataPathFor(options.out);
        checkWritable(options.out, options);
    }
    Json annotations = Json::array();
    double rateHz = 1;
    const auto opened = [&](const Tuning& tuning) {
        rateHz = tuning.rateHz;
        if (!options.json) {
            print(std::format("{:>11} {:>10} {:>14} {:>11} {:>7} {:>6}  {}", "start (s)", "length", "centre", "width",
                              "dBFS", "SNR", verdictHeading));
        }
    };
    const Analyzer analyzer(ModelPaths::from(options.models, waveform::task).load(false));
    analyzeInput(options.input, analyzer, progressBar(), opened, [&](const Results& results) {
        for (const Emission& emission : results.emissions) {
            printEmission(emission, rateHz, options.json);
            if (annotating) {
                annotations.push_back(toAnnotation(emission));
            }
        }
        flushOutput();
    });
    if (annotating) {
        io::annotate(io::Recording(options.input.file, options.input.overrides), options.out, std::move(annotations));
    }
}

} // namespace bw::app
