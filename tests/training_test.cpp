// Datasets, checkpoints and teaching.
#include "core/base/files.h"
#include "core/dataset/generate.h"
#include "core/io/annotating.h"
#include "core/io/sigmf_writer.h"
#include "core/occupancy/training.h"
#include "core/pipeline/selection.h"
#include "core/synth/families.h"
#include "core/waveform/teaching.h"
#include "core/workshop/plan.h"
#include "tests/support/helpers.h"

#include <format>
#include <set>

using namespace bw;
using namespace bw::dataset;
using namespace bw::test;

namespace {

Request smallRequest(std::string_view task) {
    Request request = Request::usual(task);
    request.count = 41;
    request.frameSamples = 2048;
    return request;
}

/// 110 bursts of one transmitter, each with its own data and noise.
std::vector<waveform::Example> burstsFrom(const std::string& family) {
    constexpr Index length = 20000;
    const waveform::Channel channel{Band::around(0.1, 0.1)};
    Samples air = noise(110 * length);
    addSignal(air, family, {{0, std::ssize(air)}, channel.band}, 15);
    std::vector<waveform::Example> bursts;
    for (auto first = air.begin(); first != air.end(); first += length) {
        bursts.push_back({{first, first + length}, channel, family});
    }
    return bursts;
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    std::string samplesOf(const Request& request, const std::string& name, const Shard& shard = {}) {
        generate(request, scratch_ / (name + ".sigmf-meta"), shard, quietly);
        return readFile(scratch_ / (name + ".sigmf-data"), 1 << 28);
    }

private Q_SLOTS:
    void shardsAndSavedRecipesGiveTheWholeSetsBytes() {
        for (const std::string task : {"waveform", "occupancy"}) {
            smallRequest(task).save(scratch_ / "set.json");
            std::string joined;
            for (Index number = 1; number <= 3; ++number) {
                joined +=
                    samplesOf(Request::load(scratch_ / "set.json"), std::format("{}{}", task, number), {number, 3});
            }
            QVERIFY(!joined.empty() && joined == samplesOf(smallRequest(task), task));
        }
    }

    void aSetThatCannotBeFinishedLeavesNoFile() {
        Request vast = smallRequest("waveform");
        vast.count = mostInFile;
        vast.frameSamples = 1 << 22;
        CHECK_CONTAINS(errorOf([&] { samplesOf(vast, "vast"); }), "no room");
        const auto stop = [](std::string_view, double) { throw Error("stopped"); };
        QCOMPARE(errorOf([&] { generate(smallRequest("waveform"), scratch_ / "vast.sigmf-meta", {}, stop); }),
                 "stopped");
        QVERIFY(!exists(scratch_ / "vast.sigmf-meta") && !exists(scratch_ / "vast.sigmf-data"));
    }

    void aCorrectedVerdictIsNotLearnedToo() {
        const Scratch folder;
        const io::Recording recording(folder.write("x.cf32", noise(50000)), {.rateHz = 1e6});
        const io::Annotation wrong{{0, 20000}, Band{0, 1e5}, "ofdm", {}, {}, true};
        const io::Annotation other{{30000, 50000}, Band{0, 1e5}, "lfm", {}, {}, true};
        const dataset::Dataset data{
            .recordings = {recording.withAnnotations({wrong, {wrong.time, wrong.bandHz, "pager"}, other})}};
        const waveform::ExampleSource examples = data.waveforms();
        QCOMPARE(examples.count, 2);
        QVERIFY(examples.make(0).label == "pager" && examples.make(1).label == "lfm");
    }

    void noBurstIsInBothPartsOfASplit() {
        // Each burst has two boxes, which overlap.
        Json meta{{"global", {{"core:datatype", "cf32_le"}, {"core:sample_rate", 1e6}, {"core:version", "1.2.0"}}}};
        for (Index box = 0; box < 40; ++box) {
            meta["annotations"].push_back({{"core:sample_start", box / 2 * 10000 + box % 2 * 1000},
                                           {"core:sample_count", 2000},
                                           {"core:label", box < 30 ? "common" : "rare"}});
        }
        scratch_.write("bursts.sigmf-data", noise(200000));
        const std::filesystem::path path = scratch_.write("bursts.sigmf-meta", meta.dump());
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            Dataset learned = Dataset::open("waveform", {path});
            const Dataset tested = learned.takeTestPart(seed);
            std::array<std::set<Index>, 2> bursts;
            for (const int side : {0, 1}) {
                std::set<std::string> labels;
                for (const io::Annotation& box : (side == 0 ? learned : tested).recordings.at(0).layout().annotations) {
                    bursts.at(side).insert(box.time.begin / 10000);
                    labels.insert(box.label);
                }
                QCOMPARE(labels.size(), 2U);
            }
            QCOMPARE(bursts[0].size() + bursts[1].size(), 20U);
            QVERIFY(bursts[0].size() > 2 * bursts[1].size());
        }
    }

    void aTestPartWithNothingToUseIsNoError() {
        const io::Recording recording(scratch_.write("oven.cf32", noise(50000)), {.rateHz = 10e6});
        Dataset data{.recordings = {recording.withAnnotations({{.time = {0, 9000}, .label = "802.15.4 2425"},
                                                               {.time = {10000, 19000}, .label = "oven"},
                                                               {.time = {20000, 29000}, .label = "oven"}})}};
        const Dataset tested = data.takeTestPart(1);
        QVERIFY(!tested.empty() && tested.snapshots(quietly).empty());
        QCOMPARE(data.snapshots(quietly).size(), 70);
    }

    void oneRecordingUnderTwoNamesIsReadOnce() {
        io::SigmfWriter writer(scratch_ / "twice.sigmf-meta", {1e6});
        writer.append(noise(100));
        writer.annotate(io::toJson({.time = {0, 50}, .label = "mine"}));
        writer.finish();
        io::annotate(io::Recording(scratch_ / "twice.sigmf-meta"), scratch_ / "more.sigmf-meta",
                     Json::array({io::toJson({.time = {50, 90}, .label = "sc"})}));
        const Dataset data = Dataset::open(
            "waveform", {scratch_ / "twice.sigmf-meta", scratch_ / "twice.sigmf-data", scratch_ / "more.sigmf-meta"});
        QVERIFY(data.recordings.size() == 1 && data.recordings[0].layout().annotations.size() == 2);
    }

    void aLongRecordingsSnapshotsAreThinnedEvenly() {
        constexpr Index samples = 128 * (mostSnapshots + 100000);
        std::filesystem::resize_file(scratch_.write("long.cs8", "ab"), 2 * samples);
        const io::Recording recording(scratch_ / "long.cs8", {.rateHz = 10e6});
        const Dataset data{.recordings = {recording.withAnnotations(
                               {{.time = {0, samples}, .label = "802.15.4 2425"},
                                {.time = {samples / 4 * 3, samples}, .label = "802.15.4 2430"}})}};
        const std::vector<occupancy::Example> kept = data.snapshots(quietly);
        QCOMPARE(kept.size(), samples / 128 / 2);
        QCOMPARE(std::ranges::count_if(kept, [](const occupancy::Example& one) { return one.present.count() == 2; }),
                 std::ssize(kept) / 4);
    }

    void aModelOfOneChannelsBurstsStillKnowsAnIdleBand() {
        const Index channel = occupancy::paperClasses - 2;
        const occupancy::ExampleMaker maker(1, Purpose::Training, {"O-QPSK"}, 0);
        Random random(1);
        occupancy::TrainingData data{false};
        std::generate_n(std::back_inserter(data.recorded), 2000, [&] { return maker.single(random, channel, 20); });
        const occupancy::Model model(occupancy::train(learn::Recipe::preset("occupancy", "quick"), data, {quietly}));
        const auto busy = [&](const Samples& samples) {
            return model.present(channel, model.logits(samples, {}).row(0)[channel]);
        };
        QVERIFY(busy(maker.single(random, channel, 20).samples) && !busy(noise(occupancy::snapshotSamples)));
    }

    void settingsAreReadAsTyped() {
        learn::Recipe recipe = learn::Recipe::preset("waveform", "quick");
        recipe.setFromText("/classifier/optimizer", " adam");
        recipe.setFromText("/classifier/dropout", "0,25");
        QVERIFY(recipe.schedule("classifier").optimizer == learn::Optimizer::Adam &&
                recipe.get<double>("/classifier/dropout") == 0.25);
        for (const char* grouped : {"50,000", "50.000"}) {
            CHECK_CONTAINS(errorOf([&] { recipe.setFromText("/count", grouped); }), "whole number");
        }
    }

    void onlyItsOwnCheckpointsAreRemoved() {
        const std::filesystem::path theirs = scratch_.write("theirs.checkpoint", "x");
        const std::filesystem::path own = scratch_.write("own" + std::string(learn::checkpointExtension), "x");
        workshop::removeCheckpoints(own.parent_path());
        QVERIFY(std::filesystem::exists(theirs) && !std::filesystem::exists(own));
    }

    void aResumedRunSkipsWhatWasDoneAndEndsAsAnUnbrokenOne() {
        workshop::Plan plan{learn::Recipe::preset("waveform", "quick")};
        plan.recipe.set("/count", 500);
        const auto stopLate = [](const learn::EpochScore& score) {
            if (score.network == "watchdog" && score.epoch == 5) {
                throw Error("stopped");
            }
        };
        QCOMPARE(errorOf([&] { workshop::train(plan, {quietly, stopLate, scratch_ / "kept"}); }), "stopped");
        QVERIFY(workshop::Plan::interruptedIn(scratch_ / "kept").has_value());
        std::set<std::string> stages;
        const auto note = [&](std::string_view stage, double) { stages.emplace(stage); };
        const learn::ModelFile resumed = workshop::train(plan, {note, {}, scratch_ / "kept"}).model;
        const std::size_t stagesResumed = stages.size();
        const learn::ModelFile unbroken = workshop::train(plan, {note}).model;
        QVERIFY(stagesResumed < stages.size());
        for (const char* name : {"classifier", "watchdog"}) {
            QVERIFY(resumed.networks.at(name).layers[0].weights == unbroken.networks.at(name).layers[0].weights);
        }
    }

    void tenBurstsTeachAClassAndALaterLessonKeepsIt() {
        learn::ModelFile file = learn::ModelFile::load(learn::shippedModelPath("waveform"), waveform::task);
        const std::array<std::string, 2> families{"fsk", "ook"};
        for (const std::string& family : families) {
            std::vector<waveform::Example> lessons = burstsFrom(family);
            lessons.resize(10);
            const waveform::Taught taught = waveform::teach(file, lessons, {quietly});
            qInfo("%s: old classes %.1f%%, then %.1f%%", family.c_str(), taught.beforePercent, taught.afterPercent);
            QVERIFY(taught.beforePercent > 85 && taught.afterPercent >= taught.beforePercent - 1);
            file = taught.model;
        }
        const auto model = waveform::Model::from(file);
        for (const std::string& family : families) {
            int right = 0;
            const std::vector<waveform::Example> bursts = burstsFrom(family);
            for (const waveform::Example& other : std::span(bursts).subspan(10)) {
                right +=
                    model->judge(other.samples, other.channel.value_or(waveform::Channel())).label() == family ? 1 : 0;
            }
            qInfo("%s: %d of 100 recalled", family.c_str(), right);
            QVERIFY(right >= 90);
        }

        // The same bursts under another name, and a label whose only burst is too short.
        std::vector<waveform::Example> bursts = burstsFrom("fsk");
        std::vector<waveform::Example> lessons(bursts.begin(), bursts.begin() + 11);
        for (waveform::Example& lesson : lessons) {
            lesson.label = "pager";
        }
        lessons.back() = {noise(100), waveform::Channel{wholeSpan}, "blip"};
        const waveform::Taught renamed = waveform::teach(file, lessons, {quietly});
        QCOMPARE(renamed.labels, std::set<std::string>{"pager"});
        QCOMPARE(renamed.model.card["exemplars"]["ook"], file.card["exemplars"]["ook"]);
        const auto corrected = waveform::Model::from(renamed.model);
        QVERIFY(std::ranges::count_if(bursts, [&](const waveform::Example& burst) {
                    return corrected->judge(burst.samples, burst.channel.value_or(waveform::Channel())).label() ==
                           "pager";
                }) >= 100);
    }
};

QTEST_GUILESS_MAIN(TrainingTest)
#include "training_test.moc"
