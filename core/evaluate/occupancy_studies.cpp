#include "core/evaluate/occupancy_studies.h"

#include "core/base/words.h"
#include "core/dsp/vector_ops.h"

#include <format>
#include <map>

namespace bw::evaluate {
namespace {

using namespace occupancy;

/// Snapshots at each point of a study, for each unit of the settings' count.
constexpr Index snapshotsPerCount = 50;
constexpr Index mostInterferers = 6;

struct Trial {
    std::bitset<outputCount> present;
    Index utilized = -1;
    std::bitset<outputCount> decided;
    Index likeliest = 0;
};

Technology technologyOf(Index classIndex) {
    return snapshotClasses[classIndex].technology;
}

std::vector<Trial> judgeAll(const Model& model, Index count, const std::function<Example(Index)>& make,
                            const Settings& settings) {
    constexpr Index batch = 64;
    std::vector<Trial> trials(count);
    parallelFor((count + batch - 1) / batch, user::say("Judging snapshots"), settings.progress, [&](Index part) {
        const std::span some = std::span(trials).subspan(part * batch, std::min(batch, count - part * batch));
        Samples samples;
        Context context;
        learn::Matrix logits(0, outputCount);
        const auto judge = [&] { logits.append(model.logits(std::exchange(samples, {}), context).values); };
        for (Index i = 0; i < std::ssize(some); ++i) {
            const Example example = make(part * batch + i);
            if (example.context.covered != context.covered) {
                judge();
                context.covered = example.context.covered;
            }
            samples.insert(samples.end(), example.samples.begin(), example.samples.end());
            some[i] = {example.present, example.utilized};
        }
        judge();
        for (Index i = 0; i < std::ssize(some); ++i) {
            some[i].likeliest = argMax(logits.row(i).first(paperClasses));
            for (Index output = 0; output < paperClasses; ++output) {
                some[i].decided[output] = model.present(output, logits.row(i)[output]);
            }
        }
    });
    return trials;
}

std::vector<Trial> judgeGenerated(const Models& models, Index count, std::uint64_t stream, const Settings& settings,
                                  const std::function<Example(Random&)>& make) {
    const std::uint64_t seed = Random(settings.seed, Purpose::Test, stream).next();
    return judgeAll(
        *models.occupancy, count,
        [&](Index number) {
            Random random(seed, Purpose::Test, number);
            return make(random);
        },
        settings);
}

/// How often the classes that `counts` picks were decided present. The utilized signal is never among them.
Rate decidedRate(const std::vector<Trial>& trials, const std::function<bool(const Trial&, Index)>& counts) {
    Rate rate;
    for (const Trial& trial : trials) {
        for (Index output = 0; output < paperClasses; ++output) {
            if (output != trial.utilized && counts(trial, output)) {
                rate.add(trial.decided[output]);
            }
        }
    }
    return rate;
}

Rate positives(const std::vector<Trial>& trials, Technology technology, bool present) {
    return decidedRate(trials, [&](const Trial& trial, Index output) {
        return technologyOf(output) == technology && trial.present[output] == present;
    });
}

void addHeadlines(const std::vector<Trial>& trials, std::string_view prefix, Report& report) {
    for (const Technology technology : technologies) {
        for (const bool present : {true, false}) {
            report.headlines.emplace_back(present ? user::say("{}{}: true positives", prefix, nameOf(technology))
                                                  : user::say("{}{}: false positives", prefix, nameOf(technology)),
                                          positives(trials, technology, present).percent());
        }
    }
}

Confusion labelConfusion(const std::vector<Trial>& trials, std::string title) {
    Confusion confusion{"confusion", std::move(title),
                        {},          {"true positive", "false negative", "false positive", "true negative"},
                        {},          true};
    for (Index output = 0; output < paperClasses; ++output) {
        confusion.truths.push_back(snapshotClasses[output].name());
        std::vector<std::int64_t>& counts = confusion.counts.emplace_back(4);
        for (const Trial& trial : trials) {
            ++counts[(trial.present[output] ? 0 : 2) + (trial.decided[output] ? 0 : 1)];
        }
    }
    return confusion;
}

void studyMixtures(const Models& models, const Settings& settings, Report& report) {
    const ExampleMaker maker(settings.seed, Purpose::Test, ExampleMaker::Variants::Paper);
    const std::vector<Trial> trials = judgeGenerated(models, 20 * snapshotsPerCount * settings.count, 0, settings,
                                                     [&](Random& random) { return maker.mixture(random); });
    report.metrics["mixtures"]["snapshots"] = trials.size();
    for (const Technology technology : technologies) {
        const auto truePositives = [&](bool same) {
            return decidedRate(trials,
                               [&](const Trial& trial, Index output) {
                                   return technologyOf(output) == technology && trial.present[output] &&
                                          (technologyOf(trial.utilized) == technology) == same;
                               })
                .percent();
        };
        report.metrics["mixtures"][nameOf(technology)] = {
            {"true_positives_same_percent", truePositives(true)},
            {"true_positives_cross_percent", truePositives(false)},
            {"false_positives_percent", positives(trials, technology, false).percent()}};
    }
    addHeadlines(trials, "", report);
    report.confusions.push_back(labelConfusion(trials, user::say("Decisions for each class")));
}

void studySingles(const Models& models, const Settings& settings, Report& report) {
    const ExampleMaker maker(settings.seed, Purpose::Test, ExampleMaker::Variants::Paper);
    Chart chart{"single_label_by_snr",
                user::say("One signal: the highest score is its class"),
                "SNR (dB)",
                user::say("Accuracy (%)"),
                {{user::say("all classes")}}};
    for (int snrDb = -20; snrDb <= 20; snrDb += 2) {
        Rate right;
        for (const Trial& trial :
             judgeGenerated(models, snapshotsPerCount * settings.count / 2, 100 + snrDb, settings, [&](Random& random) {
                 return maker.single(random, random.between(0, paperClasses - 1), snrDb);
             })) {
            right.add(trial.likeliest == trial.utilized);
        }
        chart.series[0].x.push_back(snrDb);
        chart.series[0].y.push_back(right.percent());
        report.metrics["single_label"].push_back({{"snr_db", snrDb}, {"accuracy_percent", right.percent()}});
    }
    report.charts.push_back(chart);
}

/// Adds a technology's true and false positives at one number of interferers. The spread is over the utilized channel.
Json addInterferencePoint(const std::vector<Trial>& trials, Technology technology, Index interferers, Series& found,
                          Series& invented) {
    std::vector<float> byUtilized;
    for (Index utilized = 0; utilized < paperClasses; ++utilized) {
        const Rate rate = decidedRate(trials, [&](const Trial& trial, Index output) {
            return trial.utilized == utilized && technologyOf(output) == technology && trial.present[output];
        });
        if (rate.trials > 0) {
            byUtilized.push_back(rate.percent());
        }
    }
    if (byUtilized.empty()) {
        return {};
    }
    found.x.push_back(interferers);
    found.y.push_back(positives(trials, technology, true).percent());
    found.low.push_back(rounded(quantile(byUtilized, 0.1), 2));
    found.high.push_back(rounded(quantile(byUtilized, 0.9), 2));
    const Rate falsePositives = positives(trials, technology, false);
    if (falsePositives.trials > 0) { // with all of a technology's channels present, none can be invented
        invented.x.push_back(interferers);
        invented.y.push_back(falsePositives.percent());
    }
    return {{"interferers", interferers},
            {"true_positives_percent", found.y.back()},
            {"spread_percent", {found.low.back(), found.high.back()}},
            {"false_positives_percent", falsePositives.percent()}};
}

/// The paper's mixtures: interferers all of the utilized signal's technology, or all of the other two.
void studyInterference(const Models& models, const Settings& settings, Report& report) {
    const ExampleMaker maker(settings.seed, Purpose::Test, ExampleMaker::Variants::Paper);
    Chart sameChart{"same_technology", user::say("Interferers of the utilized signal's technology"),
                    user::say("Interferers"), user::say("Decided present (%)")};
    for (const Technology utilized : technologies) {
        Chart crossChart = sameChart;
        crossChart.name = std::format("cross_technology_{}", nameOf(utilized));
        crossChart.title = user::say("Interferers of other technologies on {}", nameOf(utilized));
        crossChart.series.clear();
        std::array<std::vector<Index>, 2> classes; // its own, and the others
        for (Index output = 0; output < paperClasses; ++output) {
            classes[technologyOf(output) == utilized ? 0 : 1].push_back(output);
        }
        for (const bool same : {true, false}) {
            std::map<Technology, std::array<Series, 2>> lines;
            const Index most = std::min(mostInterferers, same ? std::ssize(classes[0]) - 1 : std::ssize(classes[1]));
            for (Index interferers = 1; interferers <= most; ++interferers) {
                const std::vector<Trial> trials = judgeGenerated(
                    models, snapshotsPerCount * settings.count, 200 + interferers, settings, [&](Random& random) {
                        const Index own = classes[0][random.between(0, std::ssize(classes[0]) - 1)];
                        return maker.mixture(random, own, interferers, classes[same ? 0 : 1]);
                    });
                for (const Technology technology : technologies) {
                    auto& [found, invented] = lines[technology];
                    if (const Json point = addInterferencePoint(trials, technology, interferers, found, invented);
                        !point.is_null()) {
                        report.metrics["interference"][std::format("{} on {}", nameOf(technology), nameOf(utilized))]
                            .push_back(point);
                    }
                }
            }
            for (auto& [technology, pair] : lines) {
                pair[0].name = nameOf(technology);
                pair[1].name = user::say("{}, absent", nameOf(technology));
                pair[1].dashed = true;
                std::ranges::copy_if(pair, std::back_inserter((same ? sameChart : crossChart).series),
                                     [](const Series& one) { return !one.x.empty(); });
            }
        }
        report.charts.push_back(crossChart);
    }
    report.charts.push_back(sameChart);
}

constexpr std::array<Study<Models>, 4> studies{{
    {"mixtures", true, studyMixtures},
    {"single", true, studySingles},
    {"interference", true, studyInterference},
    {"band", true, studyBand},
}};

} // namespace

std::span<const Study<Models>> occupancyStudies() {
    return studies;
}

void studyRecorded(const Models& models, const std::vector<Example>& examples, const Settings& settings,
                   Report& report) {
    const std::vector<Trial> trials =
        judgeAll(*models.occupancy, std::ssize(examples), [&](Index number) { return examples[number]; }, settings);
    report.metrics["snapshots"] = trials.size();
    for (const Technology technology : technologies) {
        report.metrics[nameOf(technology)] = {
            {"true_positives_percent", positives(trials, technology, true).percent()},
            {"false_positives_percent", positives(trials, technology, false).percent()}};
    }
    addHeadlines(trials, user::say("Your "), report);
    report.confusions.push_back(labelConfusion(trials, user::say("Decisions on the annotated snapshots")));
}

} // namespace bw::evaluate
