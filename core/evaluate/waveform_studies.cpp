#include "core/evaluate/waveform_studies.h"

#include "core/base/words.h"
#include "core/dsp/vector_ops.h"
#include "core/waveform/training.h"

#include <format>

namespace bw::evaluate {
namespace {

using namespace waveform;

const std::vector<std::string> knownFamilies(protocolKnown.begin(), protocolKnown.end());
const std::vector<std::string> unknownFamilies(protocolUnknown.begin(), protocolUnknown.end());
constexpr std::array studiedSnrsDb{-20.0, -15.0, -10.0, -5.0, 0.0, 5.0, 10.0, 20.0};
constexpr double lowestWatchedDb = -10;

struct Trial {
    std::string label;
    std::string family;
    Verdict verdict;

    bool isKnownClass() const { return label != unknownLabel && label != noiseLabel; }
    bool right() const { return isKnownClass() ? verdict.label() == label : verdict.outcome != Outcome::Known; }
};

std::vector<Trial> judgeAll(const Model& model, const ExampleSource& source, std::string_view stage,
                            const Settings& settings) {
    std::vector<Trial> trials(source.count);
    parallelFor(source.count, stage, settings.progress, [&](Index number) {
        const Example example = source.make(number);
        Verdict verdict =
            example.channel ? model.judge(example.samples, *example.channel) : model.judge(example.samples);
        verdict.input = verdict.reconstruction = std::vector<float>();
        trials[number] = {example.label, example.family, std::move(verdict)};
    });
    return trials;
}

/// `each` frames of each family. Every SNR has frames of its own, and every model meets the same ones.
std::vector<Trial> judgeAt(const Model& model, const std::vector<std::string>& families, const Conditions& conditions,
                           Index each, const Settings& settings) {
    const std::uint64_t seed = Random(settings.seed, Purpose::Test, std::llround(conditions.snrDb)).next();
    return judgeAll(
        model, protocolSet(seed, Purpose::Test, each * std::ssize(families), families, conditions, conditions.snrDb),
        user::say("Judging at {} dB", conditions.snrDb), settings);
}

template <typename Test>
Rate rateOf(const std::vector<Trial>& trials, const Test& test, std::string_view family = {}) {
    Rate rate;
    for (const Trial& trial : trials) {
        if (family.empty() || trial.family == family) {
            rate.add(test(trial));
        }
    }
    return rate;
}

bool nearestIsRight(const Trial& trial) {
    return trial.verdict.nearest == trial.label;
}

bool passed(const Trial& trial) {
    return trial.verdict.outcome == Outcome::Known;
}

/// The mean of the known frames kept and the unknown ones rejected.
template <typename Test>
double watchdogPercent(const std::vector<Trial>& known, const std::vector<Trial>& unknown, const Test& passes) {
    return rounded((rateOf(known, passes).percent() + 100 - rateOf(unknown, passes).percent()) / 2, 2);
}

Confusion confusionOf(std::string name, std::string title, const std::vector<std::string>& classes,
                      const std::vector<Trial>& trials, bool nearest) {
    Confusion confusion{std::move(name), std::move(title), classes, classes};
    for (const Trial& trial : trials) {
        confusion.add(trial.label,
                      nearest && !trial.verdict.nearest.empty() ? trial.verdict.nearest : trial.verdict.label());
    }
    return confusion;
}

/// As the regions are widened or narrowed together. What the classifier rejects stays rejected.
Chart tradeOff(std::string name, std::string title, const std::vector<Trial>& trials) {
    Chart chart{std::move(name), std::move(title), user::say("Known signals rejected (%)"),
                user::say("Unknown signals rejected (%)")};
    for (int step = -12; step <= 16; ++step) {
        std::array<Rate, 2> rejected;
        for (const Trial& trial : trials) {
            const Verdict& verdict = trial.verdict;
            const bool classed = verdict.outcome == Outcome::Known || (verdict.outcome == Outcome::OutsideRegion &&
                                                                       verdict.probabilityOf(unknownLabel) < 0.5);
            rejected[trial.isKnownClass() ? 0 : 1].add(!classed ||
                                                       verdict.rmse > verdict.region.high * std::pow(0.9, step));
        }
        chart.add(user::say("regions from 3.5 to 0.2 times as wide"), rejected[0].percent(), rejected[1].percent());
    }
    return chart;
}

void studySnr(const WaveformSubject& subject, const Settings& settings, Report& report) {
    const Model& model = *subject.models.waveform;
    Chart accuracy{"accuracy_by_snr", user::say("Classifier, with all impairments"), "SNR (dB)",
                   user::say("Accuracy (%)")};
    Chart designs{"watchdog_by_snr", user::say("Watchdog, by region design"), "SNR (dB)", user::say("Accuracy (%)")};
    Chart errors{"rmse_by_class", user::say("Reconstruction error at 20 dB"), user::say("Frame"), "RMSE", {}, true,
                 model.regions()};
    std::vector<Trial> all;
    std::array<std::vector<Trial>, 2> watched; // known, and unknown
    for (const double snrDb : studiedSnrsDb) {
        const std::vector<Trial> known = judgeAt(model, knownFamilies, {snrDb}, settings.count, settings);
        all.insert(all.end(), known.begin(), known.end());
        Json point = {{"snr_db", snrDb},
                      {"frames_per_family", settings.count},
                      {"classifier_percent", rateOf(known, nearestIsRight).percent()}};
        for (const std::string& family : knownFamilies) {
            const double percent = rateOf(known, nearestIsRight, family).percent();
            point["classifier_by_class"][family] = percent;
            accuracy.add(family, snrDb, percent);
        }
        if (snrDb >= lowestWatchedDb) {
            const std::vector<Trial> unknown = judgeAt(model, unknownFamilies, {snrDb}, settings.count, settings);
            watched[0].insert(watched[0].end(), known.begin(), known.end());
            watched[1].insert(watched[1].end(), unknown.begin(), unknown.end());
            point["known_kept_percent"] = rateOf(known, passed).percent();
            point["unknown_rejected_percent"] = rounded(100 - rateOf(unknown, passed).percent(), 2);
            point["watchdog_percent"] = watchdogPercent(known, unknown, passed);
            for (std::size_t design = 0; design < regionDesignNames.size(); ++design) {
                const auto other = Model::from(subject.file, {static_cast<RegionDesign>(design)});
                const double percent =
                    watchdogPercent(known, unknown, [&](const Trial& trial) { return other->accepts(trial.verdict); });
                point["watchdog_by_design"][regionDesignNames[design]] = percent;
                designs.add(user::say("{} regions", regionDesignNames[design]), snrDb, percent);
            }
            for (const std::vector<Trial>* trials : {&known, &unknown}) {
                for (Index i = 0; i < std::ssize(*trials) && snrDb == studiedSnrsDb.back(); ++i) {
                    const Index place =
                        (i % 4 + (trials == &known ? 0 : 4)) * settings.count + i / 4; // families side by side
                    errors.add((*trials)[i].family, place, (*trials)[i].verdict.rmse);
                }
            }
        }
        report.metrics["snr"].push_back(point);
        if (snrDb == lowestWatchedDb || snrDb == 0 || snrDb == 10) {
            report.headlines.emplace_back(user::say("Classifier: at {} dB", snrDb), point["classifier_percent"]);
        }
    }
    report.metrics["accuracy"] = rounded(rateOf(all, nearestIsRight).percent() / 100, 4);
    report.headlines.emplace_back(user::say("Known: kept"), rateOf(watched[0], passed).percent());
    report.headlines.emplace_back(user::say("Unknown: rejected"), 100 - rateOf(watched[1], passed).percent());
    watched[0].insert(watched[0].end(), watched[1].begin(), watched[1].end());
    report.charts.insert(
        report.charts.end(),
        {accuracy, designs, errors,
         tradeOff("rejection", user::say("Rejected unknowns against false alarms, from -10 dB"), watched[0])});
    report.confusions.push_back(
        confusionOf("confusion", user::say("All impairments, -20 to 20 dB"), knownFamilies, all, true));
}

void studyImpairments(const WaveformSubject& subject, const Settings& settings, Report& report) {
    const Model& model = *subject.models.waveform;
    struct Impairment {
        std::string name;
        std::string unit;
        std::optional<double> Conditions::* setting;
        double largest;
    };
    const Index each = (settings.count + 1) / 2;
    for (const Impairment& impairment : {Impairment{"frequency_offset", "Hz", &Conditions::offsetHz, 5000},
                                         Impairment{"phase_offset", "turns", &Conditions::phaseTurns, 0.25},
                                         Impairment{"iq_imbalance", "dB", &Conditions::imbalanceDb, 3}}) {
        Chart chart{impairment.name, user::say("Classifier, with noise and one impairment"), "SNR (dB)",
                    user::say("Accuracy (%)")};
        for (const double value : {0.0, impairment.largest}) {
            for (const double snrDb : {-15.0, -10.0, -5.0, 0.0}) {
                Conditions conditions = Conditions::noiseAlone(snrDb);
                conditions.*impairment.setting = value;
                const double percent =
                    rateOf(judgeAt(model, knownFamilies, conditions, each, settings), nearestIsRight).percent();
                chart.add(std::format("{} {}", value, impairment.unit), snrDb, percent);
                report.metrics["impairments"][impairment.name].push_back(
                    {{"value", value}, {"snr_db", snrDb}, {"classifier_percent", percent}});
            }
        }
        report.charts.push_back(chart);
    }
    const ExampleSource clean = protocolSet(settings.seed, Purpose::Test, 16 * settings.count, knownFamilies,
                                            Conditions::noiseAlone(studiedSnrsDb.front()), studiedSnrsDb.back());
    report.confusions.push_back(
        confusionOf("confusion_noise_alone", user::say("Noise alone, -20 to 20 dB"), knownFamilies,
                    judgeAll(model, clean, user::say("Judging with noise alone"), settings), true));
}

void studyRivals(const WaveformSubject& subject, const Settings& settings, Report& report) {
    if (subject.rivals.empty()) {
        return;
    }
    auto models = subject.rivals;
    models.emplace(models.begin(), subject.file.path.stem().string(), subject.models.waveform);
    Chart chart{"watchdog_by_model", user::say("Watchdogs compared"), "SNR (dB)", user::say("Accuracy (%)")};
    for (const auto& [name, model] : models) {
        for (const double snrDb : {lowestWatchedDb, -5.0, 0.0, 10.0}) {
            const double percent =
                watchdogPercent(judgeAt(*model, knownFamilies, {snrDb}, settings.count, settings),
                                judgeAt(*model, unknownFamilies, {snrDb}, settings.count, settings), passed);
            chart.add(name, snrDb, percent);
            report.metrics["compare"][name].push_back({{"snr_db", snrDb}, {"watchdog_percent", percent}});
        }
    }
    report.charts.push_back(chart);
}

/// How far the stated confidence is from how often the nearest class is right, averaged over ten bands of it.
double calibrationErrorPercent(const std::vector<Trial>& trials) {
    std::array<double, 10> excess{};
    for (const Trial& trial : trials) {
        excess[std::min(static_cast<int>(10 * trial.verdict.confidence), 9)] +=
            trial.verdict.confidence - (nearestIsRight(trial) ? 1 : 0);
    }
    double total = 0;
    for (const double band : excess) {
        total += std::abs(band);
    }
    return rounded(100 * total / trials.size(), 2);
}

void studyField(const WaveformSubject& subject, const Settings& settings, Report& report) {
    const std::span families = synth::families();
    const ExampleSource source{settings.count * std::ssize(families), [&](Index number) {
                                   Random random(settings.seed, Purpose::Test, number);
                                   return fieldExample(random, families[number % std::ssize(families)]);
                               }};
    std::vector<Trial> trials =
        judgeAll(*subject.models.waveform, source, user::say("Judging field signals"), settings);
    Json& field = report.metrics["field"];
    field["unjudged_percent"] =
        rateOf(trials, [](const Trial& trial) { return trial.verdict.outcome == Outcome::Unjudged; }).percent();
    std::erase_if(trials, [](const Trial& trial) { return trial.verdict.outcome == Outcome::Unjudged; });
    field["right_percent"] = rateOf(trials, std::mem_fn(&Trial::right)).percent();
    field["calibration_error_percent"] = calibrationErrorPercent(trials);
    for (const synth::Family& family : families) {
        field["right_by_family"][family.name] = rateOf(trials, std::mem_fn(&Trial::right), family.name).percent();
    }
    report.confusions.push_back(
        confusionOf("confusion_field", user::say("Every family, as on the air"), knownFamilies, trials, false));
}

/// Trains the model's recipe again without each unknown family in turn, and shows it that family.
void studyUnseen(const WaveformSubject& subject, const Settings& settings, Report& report) {
    const learn::Recipe& recipe = subject.recipe;
    const FeatureSplit all = recipe.isPaper() ? FeatureSplit() : measureExamples(recipe, {}, {settings.progress});
    constexpr double highestSnrDb = 20;
    const auto judgeSet = [&](const Model& model, Purpose purpose, const std::vector<std::string>& families,
                              Index count) {
        return judgeAll(model, protocolSet(settings.seed, purpose, count, families, {0}, highestSnrDb),
                        user::say("Judging"), settings);
    };
    const auto depth = [](const Trial& trial) { return trial.verdict.rmse / trial.verdict.region.high; };
    // The model's own regions are wide enough for untidy real signals. The second way of scoring narrows them until
    // they just keep the usual share of the protocol's known frames, on frames other than those that are scored.
    constexpr double usuallyKept = 0.985;
    constexpr std::array ways{"own_regions", "narrowed_regions"};
    std::array<Rate, ways.size()> kept;
    std::array<Rate, ways.size()> rejected;
    for (const std::string family :
         {"am", "ssb", "fm", "ble", "fsk", "msk", "ook", "pulses", "tones", "hopping", "nlfm", "coded-pulses"}) {
        const std::shared_ptr<const Model> model = // the paper's has seen no unknown family at all
            recipe.isPaper()
                ? subject.models.waveform
                : Model::from(fitDefault(recipe, {all.training.without(family), all.validation.without(family)},
                                         {settings.progress}));
        std::vector<float> depths;
        std::ranges::transform(judgeSet(*model, Purpose::Validation, knownFamilies, 6 * settings.count),
                               std::back_inserter(depths), depth);
        const std::array limits{1.0F, quantile(depths, usuallyKept)};
        const std::vector<Trial> known = judgeSet(*model, Purpose::Test, knownFamilies, 4 * settings.count);
        const std::vector<Trial> unseen = judgeSet(*model, Purpose::Test, {family}, 2 * settings.count);
        for (std::size_t way = 0; way < ways.size(); ++way) {
            const auto passes = [&](const Trial& trial) { return passed(trial) && depth(trial) <= limits[way]; };
            const Rate turnedAway = rateOf(unseen, std::not_fn(passes));
            report.metrics["unseen"][ways[way]]["rejected_by_family"][family] = turnedAway.percent();
            rejected[way].add(turnedAway);
            kept[way].add(rateOf(known, passes));
        }
    }
    for (std::size_t way = 0; way < ways.size(); ++way) {
        report.metrics["unseen"][ways[way]]["rejected_percent"] = rejected[way].percent();
        report.metrics["unseen"][ways[way]]["known_kept_percent"] = kept[way].percent();
    }
}

constexpr std::array<Study<WaveformSubject>, 7> studies{{
    {"snr", true, studySnr},
    {"impairments", true, studyImpairments},
    {"compare", true, studyRivals},
    {"field", true, studyField},
    {"scenes", true, studyScenes},
    {"false-alarms", true, studyFalseAlarms},
    {"unseen", false, studyUnseen},
}};

} // namespace

std::span<const Study<WaveformSubject>> waveformStudies() {
    return studies;
}

void studyRecorded(const WaveformSubject& subject, const ExampleSource& examples, const Settings& settings,
                   Report& report) {
    const Model& model = *subject.models.waveform;
    const std::vector<Trial> trials = judgeAll(model, examples, user::say("Judging"), settings);
    std::vector<Trial> known;
    std::ranges::copy_if(trials, std::back_inserter(known), &Trial::isKnownClass);
    report.metrics["examples"] = trials.size();
    report.metrics["accuracy"] = rounded(rateOf(trials, std::mem_fn(&Trial::right)).percent() / 100, 4);
    report.metrics["classifier_percent"] = rateOf(known, nearestIsRight).percent();
    report.metrics["known_kept_percent"] = rateOf(known, passed).percent();
    Chart errors{"rmse_by_class",
                 user::say("Reconstruction error on the annotated signals"),
                 user::say("Example"),
                 "RMSE",
                 {},
                 true,
                 model.regions()};
    for (std::size_t i = 0; i < trials.size(); ++i) {
        errors.add(trials[i].label, i, trials[i].verdict.rmse);
    }
    report.charts.push_back(errors);
    report.headlines.emplace_back(user::say("Your data: right"), rateOf(trials, std::mem_fn(&Trial::right)).percent());
    if (!known.empty() && known.size() < trials.size()) {
        report.charts.push_back(tradeOff("rejection", user::say("Rejected unknowns against false alarms"), trials));
    }
    report.confusions.push_back(
        confusionOf("confusion", user::say("Verdicts on the annotated signals"), model.classes(), trials, false));
}

} // namespace bw::evaluate
