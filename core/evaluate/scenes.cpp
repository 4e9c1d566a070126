// The studies that run the whole analysis: emissions side by side, and noise alone.
#include "core/base/words.h"
#include "core/dsp/vector_ops.h"
#include "core/evaluate/waveform_studies.h"
#include "core/synth/impairments.h"

#include <map>

namespace bw::evaluate {
namespace {

constexpr Tuning sceneTuning{20e6};
constexpr Index sceneSamples = 2000000;

struct Truth {
    Box box;
    std::string label;
};

/// Five emissions in white noise of unit power, in random order, with gaps of random widths between them.
Samples makeScene(Random& random, std::vector<Truth>& truths) {
    constexpr int emissions = 5;
    constexpr double usable = 0.94;
    constexpr double leastGap = 0.01;
    std::array<double, emissions> widths{};
    double spare = 0;
    do {
        spare = usable - leastGap * (emissions - 1);
        for (double& width : widths) {
            width =
                (random.chance(0.5) ? random.uniform(0.2e6, 5e6) : random.logUniform(0.2e6, 5e6)) / sceneTuning.rateHz;
            spare -= 1.1 * width;
        }
    } while (spare < 0);

    Samples scene(sceneSamples);
    double edge = -usable / 2;
    for (int i = 0; i < emissions; ++i) {
        const double gap = spare * random.uniform(0, 2.0 / (emissions + 1 - i));
        spare -= gap;
        const Band band = Band::around(edge + gap + 0.55 * widths[i], widths[i]);
        edge += gap + 1.1 * widths[i] + leastGap;
        const auto length = static_cast<Index>(random.uniform(30e-3, 80e-3) * sceneTuning.rateHz);
        const Index start = random.between(0, sceneSamples - length);
        const synth::Family& family = synth::family(random.oneOf<std::string_view>(
            {"sc", "sc", "sc-fdma", "sc-fdma", "ofdm", "ofdm", "lfm", "lfm", "fm", "fsk"}));
        // These two are asked for less, since they overshoot: SC by its roll-off, and FM on its message's peaks.
        const double overshoot = family.name == "sc" ? 1.1 : family.name == "fm" ? 1.8 : 1;
        Samples signal = family.make(random, length, band.width() / overshoot);
        if (random.chance(0.5)) { // the protocol's echoes, scaled to the width
            synth::addMultipath(random, signal, 5 / band.width());
        }
        shiftFrequency(signal, band.center());
        addAt(scene, start, signal, static_cast<float>(std::sqrt(band.width() * fromDb(random.uniform(8, 25)))));
        truths.push_back({{{start, start + length}, band}, std::string(family.label)});
    }
    random.addNoise(scene, 1);
    return scene;
}

bool centredIn(const Box& box, const Box& truth, double skirts) {
    const Index middle = box.time.begin + box.time.length() / 2;
    return truth.time.begin <= middle && middle < truth.time.end &&
           Band::around(truth.band.center(), truth.band.width() * skirts).contains(box.band.center());
}

struct SceneScore {
    Rate found;
    Rate right;
    Rate covered;
    Rate stray;
    std::vector<std::pair<std::string, std::string>> answers;
};

SceneScore scoreScene(const std::vector<Truth>& truths, const std::vector<Emission>& emissions) {
    SceneScore score;
    const auto boxOf = [](const Emission& emission) { return Box{emission.time, sceneTuning.fromHz(emission.bandHz)}; };
    for (const Truth& truth : truths) {
        std::map<std::string, double> energies;
        std::optional<Box> hull;
        for (const Emission& emission : emissions) {
            if (const Box box = boxOf(emission); centredIn(box, truth.box, 1)) {
                energies[std::string(emission.verdict.label())] += fromDb(emission.powerDbfs) * emission.time.length();
                hull = hull ? hull->united(box) : box;
            }
        }
        const std::string answer =
            hull ? std::ranges::max_element(energies, {}, [](const auto& entry) { return entry.second; })->first
                 : "missed";
        score.found.add(hull.has_value());
        score.right.add(answer == truth.label);
        score.answers.emplace_back(truth.label, answer);
        if (truth.label != "lfm" && truth.label != unknownLabel) {
            const double common =
                hull ? Box{hull->time.within(truth.box.time), hull->band.within(truth.box.band)}.timeBandwidth() : 0;
            score.covered.add(hull && common > 0.7 * (hull->timeBandwidth() + truth.box.timeBandwidth() - common));
        }
    }
    for (const Emission& emission : emissions) {
        constexpr double withSkirts = 1.5;
        score.stray.add(std::ranges::none_of(
            truths, [&](const Truth& truth) { return centredIn(boxOf(emission), truth.box, withSkirts); }));
    }
    return score;
}

} // namespace

void studyScenes(const WaveformSubject& subject, const Settings& settings, Report& report) {
    std::vector<SceneScore> scores((settings.count + 3) / 4);
    parallelFor(std::ssize(scores), user::say("Analysing scenes"), settings.progress, [&](Index number) {
        Random random(settings.seed, Purpose::Test, number);
        std::vector<Truth> truths;
        Samples scene = makeScene(random, truths);
        scores[number] =
            scoreScene(truths, analyzeSamples(std::move(scene), sceneTuning, Analyzer(subject.models)).emissions);
    });
    SceneScore all;
    const std::vector<std::string>& classes = subject.models.waveform->classes();
    Confusion confusion{"confusion_scenes", user::say("Emissions in wideband scenes"), classes, classes};
    for (const SceneScore& score : scores) {
        for (Rate SceneScore::* rate :
             {&SceneScore::found, &SceneScore::right, &SceneScore::covered, &SceneScore::stray}) {
            (all.*rate).add(score.*rate);
        }
        for (const auto& [truth, answer] : score.answers) {
            confusion.add(truth, answer);
        }
    }
    report.metrics["scenes"] = {{"emissions", all.found.trials},
                                {"found_percent", all.found.percent()},
                                {"right_percent", all.right.percent()},
                                {"covered_percent", all.covered.percent()},
                                {"boxes", all.stray.trials},
                                {"stray_boxes_percent", all.stray.percent()}};
    report.confusions.push_back(confusion);
}

void studyFalseAlarms(const WaveformSubject& subject, const Settings& settings, Report& report) {
    constexpr Index samplesEach = 4000000;
    std::vector<Index> alarms((settings.count + 3) / 4);
    parallelFor(std::ssize(alarms), user::say("Analysing noise"), settings.progress, [&](Index number) {
        Random random(~settings.seed, Purpose::Test, number);
        Samples noise(samplesEach, random.phase() * static_cast<float>(random.logUniform(0.1, 10)));
        random.addNoise(noise, 1);
        alarms[number] = std::ssize(analyzeSamples(std::move(noise), sceneTuning, Analyzer(subject.models)).emissions);
    });
    report.metrics["false_alarms"] = {{"samples", samplesEach * std::ssize(alarms)},
                                      {"emissions", std::reduce(alarms.begin(), alarms.end())}};
}

} // namespace bw::evaluate
