// Rules, recordings and the log.
#include "core/base/files.h"
#include "core/base/sql.h"
#include "core/evidence/keeper.h"
#include "core/io/recording.h"
#include "tests/support/helpers.h"

using namespace bw;
using namespace bw::evidence;
using namespace bw::test;

namespace {

constexpr Tuning tuning{1000, 2437e6};

/// Each sample holds its own number.
Block counting(const Interval& time, const Tuning& tuned = tuning, bool afterBreak = false) {
    Block block{time.begin, Samples(time.length()),
                tuned,      afterBreak,
                true,       UtcClock::time_point(std::chrono::milliseconds(time.begin))};
    for (Index i = 0; i < time.length(); ++i) {
        block.samples[i] = static_cast<float>(time.begin + i);
    }
    return block;
}

Results hearing(const Interval& time, double centerHz, const std::string& label, double powerDbfs = -40) {
    const Verdict verdict{label == unknownLabel ? Outcome::OutsideRegion : Outcome::Known, label};
    return {.emissions = {{0, time, Band::around(centerHz, 100), powerDbfs, 20, verdict}}};
}

} // namespace

class EvidenceTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    /// Twenty seconds, with unknown signals at some of them that are noticed half a second later.
    News watch(const std::string& name, const std::vector<Index>& seconds, double quotaBytes) const {
        Keeper keeper("=radio", scratch_ / (name + ".sqlite"));
        keeper.setPolicy({{{.record = true}}, scratch_ / name, 2, 1, quotaBytes});
        for (Index at = 0; at < 20000; at += 500) {
            keeper.addSamples(counting({at, at + 500}));
            if (at % 1000 == 500 && std::ranges::count(seconds, at / 1000) > 0) {
                keeper.addResults(hearing({at - 500, at - 400}, 2437e6, "unknown"), tuning.rateHz);
            }
        }
        keeper.addResults(hearing({19000, 19100}, 2437e6 + 300, "x'); DROP TABLE signals; --"), tuning.rateHz);
        return keeper.take();
    }

private Q_SLOTS:
    void aRuleAlertsOnceForEachEvent() {
        RuleWatcher watcher;
        watcher.setRules({{Rule::Kind::Class, "lfm", 0, {1000, 3000}}, {Rule::Kind::Level, "", -20}});
        const auto fresh = [&](const Results& results) {
            return std::ranges::count_if(watcher.check(results, 1000), &Match::fresh);
        };
        QCOMPARE(fresh(hearing({0, 10}, 2000, "lfm")), 1);
        for (Index at = 1000; at < 30000; at += 1000) {
            QCOMPARE(fresh(hearing({at, at + 10}, 2000, "lfm")), 0);
        }
        QCOMPARE(fresh(hearing({30000, 30010}, 2500, "lfm")), 1); // elsewhere
        QCOMPARE(fresh(hearing({30000, 30010}, 4000, "lfm")), 0); // out of its range
        QCOMPARE(fresh(hearing({30000, 30010}, 1500, "sc")), 0);
        QCOMPARE(fresh(hearing({40000, 40010}, 2000, "lfm", -10)), 2); // after a pause, and loud
    }

    void theFirstFramesOfAnEmissionThatGoesOnRaiseNoAlert() {
        RuleWatcher watcher;
        watcher.setRules({{Rule::Kind::Unknown}});
        QVERIFY(watcher.check({.ongoing = hearing({0, 30}, 2000, "unknown").emissions}, 1000).empty());
        QCOMPARE(watcher.check({.ongoing = hearing({0, 600}, 2000, "unknown").emissions}, 1000).size(), 1);
    }

    void aDutyRuleAlertsOnTheChannelThatIsBusy() {
        RuleWatcher watcher;
        watcher.setRules({{Rule::Kind::Duty, "", 50}});
        std::vector<Match> alerts;
        for (Index at = 0; at < 9000; at += 100) {
            Results results{.usage = {{{at, at + 100}}}};
            results.usage[0].usage.channels[channelIndex(Technology::Wifi, 6)] = {0.1, at < 3000 ? 0.02 : 0.07};
            std::ranges::copy_if(watcher.check(results, 1000), std::back_inserter(alerts), &Match::fresh);
        }
        QVERIFY(alerts.size() == 1 && alerts[0].label == "802.11 ch 6" && alerts[0].time.begin == 3000);
    }

    void retunesAndGapsStartCapturesAndTheFilesAreWholeAfterEachBlock() {
        const std::filesystem::path path = scratch_ / "taken.sigmf-meta";
        Recorder recorder(path, {}, false, Json::object());
        Index samples = 0;
        for (const Block& block : {counting({100, 200}), counting({200, 300}), counting({350, 400}, tuning, true),
                                   counting({400, 500}, {1000, 5800000001.0}, true)}) {
            recorder.add(block);
            samples += std::ssize(block.samples);
            QCOMPARE(io::Recording(path).samples(), samples);
        }
        const io::Recording recording(path);
        QCOMPARE(recording.segments().size(), 3);
        QVERIFY(recording.segmentAt(250).tuning.centerHz == 5800000001.0 && recording.read({200, 201})[0] == 350.0F);
        const Json second = readJson(path)["captures"][1];
        QVERIFY(second["core:global_index"] == 250 && second["core:datetime"] == "1970-01-01T00:00:00.350000Z");
        CHECK_CONTAINS(errorOf([&] { Recorder(path, {}, false, {}).add(counting({0, 9})); }), "cannot be written");
        QCOMPARE(io::Recording(path).samples(), samples);
    }

    void aTriggeredRecordingHoldsTheSecondsBeforeAndTheLogLeadsToIt() {
        QCOMPARE(watch("two", {5, 6, 15}, 1e9).alerts.size(), 2);
        const SignalLog log(scratch_ / "two.sqlite");
        const std::vector<LogEntry> entries = log.find({"unknown"}, 10);
        QVERIFY(entries.size() == 3 && entries[0].utcMs == 15000 && entries[1].recording == entries[2].recording);
        for (const LogEntry& entry : entries) {
            QCOMPARE(io::Recording(entry.recording).read(entry.inRecording).front().real(),
                     static_cast<float>(entry.utcMs));
        }
        const io::Recording first(entries[2].recording);
        QVERIFY(first.read({0, 1})[0] == 3000.0F && first.samples() == 4500 && first.segments().size() == 1);

        std::string csv;
        log.exportCsv({.bandHz = {2437e6 + 200, 3e9}}, [&](std::string_view line) { csv += line; });
        CHECK_CONTAINS(csv.c_str(), "\n1970-01-01T00:00:19.000Z,0.1000000,");
        CHECK_CONTAINS(csv.c_str(), ",\"x'); DROP TABLE signals; --\",0.0000,'=radio,,\n");
        QCOMPARE(log.verdicts().size(), 2);
    }

    void triggeredRecordingsKeepWithinTheirQuotaAndSaySo() {
        constexpr double quotaBytes = (1 << 20) + 45000;
        CHECK_CONTAINS(watch("small", {3, 9, 15}, quotaBytes).problems.at(0).c_str(), "quota or the disk is full");
        Index bytes = 0;
        for (const auto& entry : std::filesystem::directory_iterator(scratch_ / "small")) {
            bytes += entry.path().extension() == ".sigmf-data" ? 8 * io::Recording(entry.path()).samples() : 0;
        }
        QVERIFY(bytes > 28000 && bytes <= 45000);
    }

    void rulesRecordAgainOnceThereIsRoom() {
        const std::filesystem::path folder = scratch_ / "refilled";
        std::filesystem::create_directory(folder);
        const std::filesystem::path old = scratch_.write("refilled/old.sigmf-data", std::string(1 << 20, 'x'));
        {
            Keeper keeper("radio", {});
            keeper.setPolicy({{{.record = true}}, folder, 0, 1, 2 << 20});
            for (const Index at : {0, 9000}) {
                keeper.addSamples(counting({at, at + 500}));
                keeper.addResults(hearing({at, at + 100}, 2437e6, "unknown"), tuning.rateHz);
                QCOMPARE(keeper.take().problems.size(), at == 0 ? 1 : 0);
                std::filesystem::remove(old);
            }
        }
        QCOMPARE(io::Recording(std::filesystem::directory_iterator(folder)->path()).read({0, 1})[0], 9000.0F);
    }

    void rowsOfAReplacedRecordingLeadNowhere() {
        SignalLog log(scratch_ / "replaced.sqlite");
        for (int turn = 0; turn < 2; ++turn) {
            const Index run = log.beginRun("radio", 1000);
            log.addPiece(run, 0, "/a.sigmf-meta", 0);
            log.add(run, {{hearing({5, 9}, 2000, "sc").emissions[0], {}}});
        }
        const std::vector<LogEntry> entries = log.find({}, 10);
        QVERIFY(entries.at(0).recording == "/a.sigmf-meta" && entries.at(1).recording.empty());
    }

    void deletingTakesEveryEntryThatPassesAndLetsOthersWriteMeanwhile() {
        SignalLog log(scratch_ / "long.sqlite");
        const Index run = log.beginRun("radio", 1000);
        std::vector<std::pair<Emission, UtcClock::time_point>> heard(25000,
                                                                     {hearing({5, 9}, 0, "sc").emissions[0], {}});
        heard[17000].first.verdict.nearest = "lfm";
        log.add(run, heard);
        Index added = 0;
        SignalLog(scratch_ / "long.sqlite").remove({"sc"}, [&](std::string_view, double) {
            log.add(run, {heard[0]});
            ++added;
        });
        QVERIFY(added > 1 && std::ssize(log.find({"sc"}, 99)) == added && log.find({"lfm"}, 99).size() == 1);
    }

    void aLogFromANewerReleaseOrAnotherProgramIsLeftAlone() {
        Database(scratch_ / "newer.sqlite", "").run("PRAGMA user_version = 2");
        Database(scratch_ / "theirs.sqlite", "").run("CREATE TABLE bookmarks (name)");
        CHECK_CONTAINS(errorOf([&] { SignalLog{scratch_ / "newer.sqlite"}; }), "needs a newer");
        CHECK_CONTAINS(errorOf([&] { SignalLog{scratch_ / "theirs.sqlite"}; }), "some other program");
    }
};

QTEST_GUILESS_MAIN(EvidenceTest)
#include "evidence_test.moc"
