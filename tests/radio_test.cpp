// The real device code, against the scripted driver.
#include "core/dsp/vector_ops.h"
#include "core/radio/radio.h"
#include "core/session/live_session.h"
#include "core/source/sweep.h"
#include "tests/support/helpers.h"

using namespace bw;
using namespace bw::test;

namespace {

/// Reads on until the radio has reported so often.
radio::Report reportOf(Source& source, Index number = 1) {
    while (source.health().report.number < number) {
        source.read(number == 1 ? 0 : 1 << 20);
    }
    return source.health().report;
}

std::unique_ptr<Source> openScripted(const std::string& script) {
    return radio::openRadio({"driver=scripted," + script});
}

std::vector<Block> readBlocks(Source& source, Index samples) {
    std::vector<Block> blocks;
    for (Index count = 0; count < samples;) {
        if (Block block = source.read(std::min<Index>(50000, samples - count)).value_or(Block());
            !block.samples.empty()) {
            count += std::ssize(block.samples);
            blocks.push_back(std::move(block));
        }
    }
    return blocks;
}

} // namespace

class RadioTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private Q_SLOTS:
    void radiosAreFoundWithTheArgumentsThatOpenThem() {
        const std::vector<radio::Found> found = radio::findRadios("driver=scripted");
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].label, "Scripted radio");
        QCOMPARE(reportOf(*radio::openRadio({found[0].arguments})).rateHz, 20e6);
    }

    void unevenReadsLoseNothing() {
        const Samples sent = noise(300000);
        const auto source = openScripted("reads=1:357:131072,file=" + scratch_.write("x.cf32", sent).string());
        Samples received;
        for (const Block& block : readBlocks(*source, 300000)) {
            QCOMPARE(block.start, std::ssize(received));
            received.insert(received.end(), block.samples.begin(), block.samples.end());
        }
        QVERIFY(received == sent);
    }

    void theRateIsTheOneThatTheRadioReallyRunsAt() {
        QCOMPARE(readBlocks(*openScripted("gives_rate=9.6e6"), 1)[0].tuning.rateHz, 9.6e6);
    }

    void aRefusedTuningGivesWayToTheNearestAndIsToldOf() {
        for (const auto& [rates, nearestHz] : {std::pair("225e3-300e3:900e3-3.2e6", 3.2e6), {"8e6:16e6:40e6", 16e6}}) {
            const auto source = openScripted(std::string("rates=") + rates);
            QCOMPARE(readBlocks(*source, 1)[0].tuning.rateHz, nearestHz);
            CHECK_CONTAINS(source->health().report.refusals.at(0).c_str(), "refused 20 MS/s");
        }
        const auto source = radio::openRadio({.arguments = "driver=scripted", .centerHz = 5800000001});
        reportOf(*source);
        source->change({.arguments = "driver=scripted", .centerHz = 9e9});
        QVERIFY(reportOf(*source, 2).tuningRefused && source->tuning().centerHz == 5800000001.0);
    }

    void settingsAreMadeInTheOrderThatDriversNeedAndReadBack() {
        radio::Settings settings{.arguments = "driver=scripted",
                                 .gainsDb = {{"LNA", 21}, {"AMP", 14}, {"ATT", -7.5}},
                                 .antenna = "TX/RX",
                                 .ppm = 2.7};
        const auto source = radio::openRadio(settings);
        const radio::Report report = reportOf(*source);
        QVERIFY(report.automaticGain == false && report.antenna == "TX/RX" && report.ppm == 2 &&
                report.bandwidthHz == 20e6);
        QVERIFY(report.gains[0].valueDb == 16 && report.gains[1].valueDb == 14 && report.gains[2].valueDb == -7.5);
        QCOMPARE(report.driverSettings.at(0).value, "false");
        settings.automaticGain = true;
        source->change(settings);
        QVERIFY(reportOf(*source, 2).automaticGain == true);
    }

    void theOffsetCanBeRemovedAndIAndQSwapped() {
        Samples sent = tone(8000, 0.125, 0.1F);
        addAt(sent, 0, Samples(sent.size(), 0.3F));
        const auto source =
            radio::openRadio({.arguments = "driver=scripted,file=" + scratch_.write("dc.cf32", sent).string(),
                              .removeDc = true,
                              .swapIq = true});
        const Samples got = readBlocks(*source, 8000)[0].samples;
        QVERIFY(std::abs(mean(got)) < 1e-3);
        CHECK_NEAR(std::abs(correlate(got, tone(8000, -0.125).data())) / 8000, 0.1, 1e-3);
    }

    void anOverflowIsCountedAndBreaksTheStream() {
        const auto source = openScripted("overflow_at=100000");
        const std::vector<Block> blocks = readBlocks(*source, 300000);
        QCOMPARE(source->health().overflows, 1);
        QCOMPARE(std::ranges::count_if(blocks, &Block::afterBreak), 2); // the start is one too
        QCOMPARE(blocks.back().time().end, 300000);
        QCOMPARE(readBlocks(*openScripted("overflow_at=100000,stamps=1"), 300000).back().time().end, 310000);
    }

    void aRadioThatFailsOrFallsSilentIsOpenedAgain() {
        for (const char* script :
             {"throw_at=1e5,away_s=0.8", "fail_at=1e5", "stall_at=1e5", "overflow_at=1e5,sulks=1"}) {
            const auto source = openScripted(script);
            const std::vector<Block> blocks = readBlocks(*source, 200000);
            QVERIFY2(source->health().report.number >= 2 && std::ranges::count_if(blocks, &Block::afterBreak) == 2,
                     script);
            QVERIFY2(blocks.back().start > 10000000, script); // the outage counts as time
            QTest::qWait(900);
        }
    }

    void failuresNameTheRadioAndTheCause() {
        CHECK_CONTAINS(errorOf([] { readBlocks(*radio::openRadio({"driver=absent"}), 1); }), "radio 'driver=absent'");
    }

    void noSampleFromBeforeARetuneIsDelivered() {
        const auto source =
            openScripted("heard_at=2437e6,file=" + scratch_.write("tone.cf32", tone(800, 0.125)).string());
        CHECK_NEAR(meanPower(readBlocks(*source, 50000)[0].samples), 1, 1e-3);
        source->tune(2412e6);
        const Block block = readBlocks(*source, 50000)[0];
        QVERIFY(block.afterBreak && block.tuning.centerHz == 2412e6);
        QVERIFY(meanPower(block.samples) < 1e-4);
    }

    void sweepObservesEveryChannelAndDividesByObservedTime() {
        const Tuning heard{20e6, sweepCentersHz(20e6)[2]};
        Samples air = noise(200000);
        addPacket(air, heard, "OFDM 24", 2437e6, {50000, 100000});
        scale(air, 0.0014F);
        Sweep sweep(openScripted("heard_at=" + std::to_string(heard.toHz(0.0)) +
                                 ",file=" + scratch_.write("air.cf32", air).string()));
        Analyzer analyzer(shippedModels(), false);
        occupancy::Usage usage;
        analyzeSource(
            sweep, analyzer,
            [&](const Results& results, Index) {
                for (const TimedUsage& slice : results.usage) {
                    usage.add(slice.usage);
                }
            },
            1000000 * std::ssize(sweepCentersHz(20e6)));
        QVERIFY(std::ranges::all_of(usage.channels, &occupancy::Tally::observed));
        // The scripted air is heard at one step alone, so only that step's time can be busy.
        CHECK_NEAR(usage.channels[channelIndex(Technology::Wifi, 6)].busyS, 0.25 * 0.05, 0.001);
        CHECK_NEAR(usage.channels[channelIndex(Technology::Bluetooth, 35)].observedS, 0.05, 0.001);
        QCOMPARE(usage.channels[channelIndex(Technology::Wifi, 9)].busyS, 0.0); // where a stale buffer would put it
    }

    void loadIsShedInOrderAndComesBack() {
        Shedder shedder;
        const Effort first = shedder.next(10);
        QVERIFY(first.rejudgeEvery > 1 && first.occupancyShare == 1 && first.judge);
        const Effort later = shedder.next(24);
        QVERIFY(later.occupancyShare < 1 && later.judge);
        QVERIFY(!shedder.next(Shedder::mostWaitingChunks).judge);
        for (int chunk = 0; chunk < 100; ++chunk) {
            shedder.next(1);
        }
        QCOMPARE(shedder.next(1).rejudgeEvery, 1);
    }
};

QTEST_GUILESS_MAIN(RadioTest)
#include "radio_test.moc"
