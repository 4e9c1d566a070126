// Snapshots, and the band map that is made from them, with the shipped model.
#include "core/dsp/vector_ops.h"
#include "core/occupancy/examples.h"
#include "core/synth/chirp.h"
#include "core/synth/impairments.h"
#include "core/synth/personal_area.h"
#include "tests/support/helpers.h"

#include <format>

using namespace bw;
using namespace bw::occupancy;
using namespace bw::test;

namespace {

Usage usageOf(Samples samples, const Tuning& tuning) {
    Usage usage;
    for (const TimedUsage& slice : analyzeSamples(std::move(samples), tuning, Analyzer(shippedModels(), false)).usage) {
        usage.add(slice.usage);
    }
    return usage;
}

/// The channels above 3%, as text.
std::string busyChannels(const Usage& usage) {
    std::string names;
    for (std::size_t i = 0; i < usage.channels.size(); ++i) {
        names += usage.channels[i].duty() > 0.03
                     ? std::format("{}/{} ", nameOf(channelPlan()[i].technology), channelPlan()[i].number)
                     : "";
    }
    return names;
}

/// Ten milliseconds with packets on one channel for 30% of the time.
Samples traffic(const Tuning& tuning, std::string_view variant, double centerHz) {
    const auto millisecond = static_cast<Index>(tuning.rateHz / 1000);
    Samples samples = noise(10 * millisecond);
    for (const Index start : {1, 4, 8}) {
        addPacket(samples, tuning, variant, centerHz, Interval{0, millisecond}.shifted(start * millisecond));
    }
    return samples;
}

} // namespace

class OccupancyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void plansHaveTheStandardsCentres() {
        QCOMPARE(channelPlan().size(), 14 + 79 + 16);
        QCOMPARE(channelPlan()[channelIndex(Technology::Wifi, 6)].centerHz, 2437e6);
        QCOMPARE(channelPlan()[channelIndex(Technology::Wifi, 14)].centerHz, 2484e6);
        QCOMPARE(channelPlan()[channelIndex(Technology::Bluetooth, 78)].centerHz, 2480e6);
        QCOMPARE(channelPlan()[channelIndex(Technology::LowRate, 11)].centerHz, 2405e6);
    }

    void oneSignalAloneGetsItsClassAtAnyLevel() {
        const ExampleMaker maker(3, Purpose::Test, ExampleMaker::Variants::Paper);
        Random random(3, Purpose::Test);
        int right = 0;
        for (Index draw = 0; draw < 600; ++draw) {
            Samples samples = maker.single(random, draw % paperClasses, 15).samples;
            scale(samples, static_cast<float>(random.logUniform(1e-6, 1e4)));
            right +=
                argMax(shippedModels().occupancy->logits(samples).row(0).first(paperClasses)) == draw % paperClasses
                    ? 1
                    : 0;
        }
        QVERIFY2(right >= 594, std::to_string(right).c_str());
    }

    void silenceAndNotANumberHaveNothingPresent() {
        Samples samples(2 * snapshotSamples);
        samples.back() = std::nanf("");
        QVERIFY(std::ranges::max(shippedModels().occupancy->logits(samples).values) < -10);
    }

    void packetsShowOnTheirOwnChannelOnlyAtAnyTuning_data() {
        QTest::addColumn<double>("rateHz");
        QTest::addColumn<double>("tunedHz");
        QTest::addColumn<QString>("variant");
        QTest::addColumn<int>("technology");
        QTest::addColumn<int>("channel");
        const auto row = [](double rate, double tuned, const char* variant, Technology technology, int channel) {
            QTest::addRow("%s on %d, %g MS/s at %g", variant, channel, rate, tuned)
                << rate * 1e6 << tuned * 1e6 << variant << static_cast<int>(technology) << channel;
        };
        row(20, 2437, "OFDM 6", Technology::Wifi, 6);
        row(20, 2430.3, "802.11n", Technology::Wifi, 6);
        row(10, 2425, "CCK 11", Technology::Wifi, 3);
        row(100, 2441, "DSSS 1", Technology::Wifi, 11);
        row(30.72, 2478, "DSSS 2", Technology::Wifi, 14);
        row(30.72, 2478, "OFDM 54", Technology::Wifi, 13);
        row(2, 2402, "LE 1M", Technology::Bluetooth, 0);
        row(8, 2426, "LE 2M", Technology::Bluetooth, 24);
        row(61.44, 2455, "8DPSK", Technology::Bluetooth, 78);
        row(2.4, 2425, "O-QPSK", Technology::LowRate, 15);
        row(12.5, 2477, "O-QPSK", Technology::LowRate, 26);
    }

    void packetsShowOnTheirOwnChannelOnlyAtAnyTuning() {
        QFETCH(double, rateHz);
        QFETCH(double, tunedHz);
        QFETCH(QString, variant);
        QFETCH(int, technology);
        QFETCH(int, channel);
        const std::size_t index = channelIndex(static_cast<Technology>(technology), channel);
        const Tuning tuning{rateHz, tunedHz};
        const Usage usage = usageOf(traffic(tuning, variant.toStdString(), channelPlan()[index].centerHz), tuning);
        QCOMPARE(busyChannels(usage), std::format("{}/{} ", nameOf(channelPlan()[index].technology), channel));
        CHECK_NEAR(usage.channels[index].duty(), 0.3, 0.03);
        CHECK_NEAR(usage.channels[index].observedS, 0.01, 1e-4);
    }

    void collidingPacketsThirtyDecibelsApartBothCount() {
        const Tuning tuning{20e6, 2437e6};
        Samples samples = noise(200000);
        addPacket(samples, tuning, "O-QPSK", 2435e6, {20000, 120000}, 13);
        addPacket(samples, tuning, "GFSK", 2431e6, {40000, 100000}, 43);
        const Usage usage = usageOf(samples, tuning);
        QCOMPARE(busyChannels(usage), "802.15.1/29 802.15.4/17 ");
        CHECK_NEAR(usage.channels[channelIndex(Technology::LowRate, 17)].duty(), 0.5, 0.03);
    }

    void longRunsOfEqualBitsAreStillBluetooth() {
        Random random(1, Purpose::Test);
        synth::Bits bits = synth::randomBits(random, 500);
        std::fill_n(bits.begin() + 100, 350, 0);
        Samples samples = noise(16000);
        addAt(samples, 6000, synth::bluetoothGfsk(bits, synth::bluetoothLeIndex, 0.25, 2000), 5);
        const Usage usage = usageOf(samples, {4e6, 2426e6});
        QCOMPARE(busyChannels(usage), "802.15.1/24 ");
        CHECK_NEAR(usage.channels[channelIndex(Technology::Bluetooth, 24)].duty(), 0.125, 0.01);
    }

    void filteredNoiseWithASpikeLeavesEveryChannelFree() {
        Samples samples = noise(600000);
        synth::filter(samples, {.width = 0.78}); // just the shape of a Wi-Fi channel
        addAt(samples, 0, Samples(samples.size(), 5));
        const Usage usage = usageOf(samples, {20e6, 2437e6});
        QCOMPARE(std::ranges::max(usage.channels, {}, &Tally::busyS).busyS, 0.0);
        QCOMPARE(usage.channels[channelIndex(Technology::Wifi, 6)].coverage, Coverage::Full);
        QCOMPARE(usage.channels[channelIndex(Technology::Wifi, 8)].coverage, Coverage::Partial);
        QVERIFY(!usage.channels[channelIndex(Technology::Wifi, 11)].observed());
    }

    void anOvenAndAVideoSenderAreOtherEnergy() {
        Random random(1, Purpose::Test);
        Samples oven = noise(400000);
        addAt(oven, 100000, synth::sweep(random, {.width = 0.6, .length = 20000, .triangular = true}, 200000), 5);
        Samples video = noise(400000);
        addSignal(video, "fm", {{100000, 300000}, Band::around(0.05, 0.5)}, 20);
        for (const Samples& samples : {oven, video}) {
            const Usage usage = usageOf(samples, {20e6, 2452e6});
            QCOMPARE(busyChannels(usage), "");
            CHECK_NEAR(usage.other.duty(), 0.5, 0.1);
        }
    }

    void sourcesThatCannotBeMappedSayWhy() {
        CHECK_CONTAINS(whyNotMapped({20e6}).value_or("").c_str(), "not known");
        CHECK_CONTAINS(whyNotMapped({1e6, 2437e6}).value_or("").c_str(), "below 2 MS/s");
        CHECK_CONTAINS(whyNotMapped({20e6, 868e6}).value_or("").c_str(), "outside the 2.4 GHz band");
    }

    void adviceAvoidsBusyNeighboursAndWhatWasNotObserved() {
        const Tuning tuning{40e6, 2427e6};
        const Usage usage = usageOf(traffic(tuning, "OFDM 24", 2437e6), tuning);
        const std::vector<Load> best = quietest(usage, Technology::Wifi);
        QCOMPARE(channelPlan()[best.front().channel].number, 1);
        CHECK_NEAR(best.back().duty, 0.3, 0.03);
        QVERIFY(std::ranges::none_of(best, [](const Load& load) { return channelPlan()[load.channel].number > 8; }));
        QCOMPARE(interferers(usage, channelIndex(Technology::LowRate, 17)).at(0).channel,
                 channelIndex(Technology::Wifi, 6));
    }

    void historySharesUsageAmongSlotsAndForgetsTheOldest() {
        Usage usage;
        usage.other = {2, 1, Coverage::Full};
        UsageHistory history(100);
        history.add({50, 250}, usage);
        QCOMPARE(history.slots().size(), 3);
        QCOMPARE(history.slots()[1].other.observedS, 1.0);
        history.add(Interval{0, 100}.shifted(100 * UsageHistory::slotCount), usage);
        QCOMPARE(history.total().other.observedS, 3.5);
    }
};

QTEST_GUILESS_MAIN(OccupancyTest)
#include "occupancy_test.moc"
