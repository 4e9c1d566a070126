// The real device code, against the scripted driver.
#include "core/dsp/vector_ops.h"
#include "core/radio/radio.h"
#include "core/session/live_session.h"
#include "core/source/sweep.h"
#include "tests/support/helpers.h"

using namespace bw;
using namespace bw::test;

namespace {

std::unique_ptr<Source> openScripted(const std::string& script) {
    return radio::openRadio({"driver=scripted," + script});
}

std::vector<Block> readBlocks(Source& source, Index samples) {
    std::vector<Block> blocks;
    for (Index count = 0; count < samples; count += std::ssize(blocks.back().samples)) {
        blocks.push_back(source.read(std::min<Index>(50000, samples - count)).value_or(Block()));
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
        QVERIFY(radio::openRadio({found[0].arguments}) != nullptr);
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
        QCOMPARE(openScripted("gives_rate=9.6e6")->tuning().rateHz, 9.6e6);
    }

    void anOverflowIsCountedAndBreaksTheStream() {
        const auto source = openScripted("overflow_at=100000");
        const std::vector<Block> blocks = readBlocks(*source, 300000);
        QCOMPARE(source->overflows(), 1);
        QCOMPARE(std::ranges::count_if(blocks, &Block::afterBreak), 2); // the start is one too
    }

    void failuresNameTheRadioAndTheCause() {
        CHECK_CONTAINS(errorOf([] { radio::openRadio({"driver=absent"}); }), "radio 'driver=absent'");
        CHECK_CONTAINS(errorOf([] { radio::openRadio({.arguments = "driver=scripted", .centerHz = 9e9}); }),
                       "out of range");
        CHECK_CONTAINS(errorOf([] { readBlocks(*openScripted("throw_at=1000"), 200000); }), "the cable was pulled");
        CHECK_CONTAINS(errorOf([] { readBlocks(*openScripted("fail_at=1000"), 200000); }), "its stream has failed");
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
        const Effort first = shedder.next(4);
        QVERIFY(first.rejudgeEvery > 1 && first.occupancyShare == 1 && first.judge);
        const Effort later = shedder.next(12);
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
