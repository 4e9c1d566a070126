// Finding emissions, through the whole analysis.
#include "core/dsp/vector_ops.h"
#include "core/source/simulated_band.h"
#include "core/synth/impairments.h"
#include "core/synth/multicarrier.h"
#include "tests/support/helpers.h"

#include <set>

using namespace bw;
using namespace bw::test;

namespace {

constexpr Tuning tuning{20e6};

std::vector<Emission> find(Samples samples) {
    std::vector<Emission> found =
        analyzeSamples(std::move(samples), tuning, Analyzer({shippedModels().waveform})).emissions;
    std::ranges::sort(found, {}, [](const Emission& one) {
        return std::pair(std::round(one.bandHz.center() / 2e5), one.time.begin);
    });
    return found;
}

double overlapOverUnion(const Emission& emission, const Box& truth) {
    const Box box{emission.time, tuning.fromHz(emission.bandHz)};
    const double common = Box{box.time.within(truth.time), box.band.within(truth.band)}.timeBandwidth();
    return common / (box.timeBandwidth() + truth.timeBandwidth() - common);
}

} // namespace

class DetectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void neighboursAreBoxedMeasuredAndNamedApart() {
        const std::array boxes{Box{{100000, 900000}, {-0.4, -0.2}}, Box{{300000, 1000000}, {-0.18, -0.17}},
                               Box{{50000, 700000}, {0.1, 0.3}}};
        const std::array families{"ofdm", "sc-fdma", "sc"};
        const std::array snrsDb{25.0, 12.0, 9.0};
        Samples samples = noise(1100000);
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            addSignal(samples, families[i], boxes[i], snrsDb[i]);
        }
        const std::vector<Emission> found = find(samples);
        QCOMPARE(found.size(), 3);
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            QCOMPARE(found[i].verdict.label(), families[i]);
            QVERIFY(overlapOverUnion(found[i], boxes[i]) > 0.7);
            CHECK_NEAR(found[i].snrDb, snrsDb[i], 1.2);
            CHECK_NEAR(found[i].powerDbfs, toDb(boxes[i].band.width() * (1 + fromDb(snrsDb[i]))), 0.4);
        }
    }

    void fortyMicrosecondWifiPacketsAreEachFound() {
        Samples samples = noise(400000);
        for (Index packet = 0; packet < 8; ++packet) {
            addPacket(samples, tuning, "OFDM 24", 0, Interval{0, 800}.shifted(9000 + 47111 * packet));
        }
        const std::vector<Emission> found = find(samples);
        QCOMPARE(found.size(), 8);
        for (const Emission& emission : found) {
            QCOMPARE(emission.verdict.label(), "ofdm");
            CHECK_NEAR(emission.time.length(), 800, 500);
        }
    }

    void theSkirtsOfBusyWifiAreNoSignalsOfTheirOwn() {
        Samples samples = noise(1000000);
        for (Index packet = 0; packet < 20; ++packet) {
            addPacket(samples, tuning, "OFDM 24", 0,
                      Interval{0, 18000}.shifted(9000 + 47111 * packet - 25000 * (packet % 2)));
        }
        QCOMPARE(std::ranges::count_if(find(samples), [](const Emission& one) { return one.verdict.unknown(); }), 0);
    }

    void carrierThatFillsTheSpanAndNeverStopsIsFound() {
        for (const char* family : {"ofdm", "sc-fdma"}) {
            Samples samples = noise(700000);
            addSignal(samples, family, {{0, 700000}, Band::around(0, 0.93)}, 15);
            const std::vector<Emission> found = find(samples);
            QCOMPARE(found.size(), 1);
            QCOMPARE(found[0].verdict.label(), family);
            CHECK_NEAR(found[0].time.length(), 700000, 256);
        }
    }

    void noiselessTransmissionsBetweenZerosAreFound() {
        for (const auto& [family, width, label] :
             {std::tuple("wifi-ofdm", 0.83, "ofdm"), {"sc", 0.1, "sc"}, {"msk", 0.95, "unknown"}}) {
            Samples samples(200000);
            addSignal(samples, family, {{90000, 140000}, Band::around(0, width)}, 0);
            const std::vector<Emission> found = find(samples);
            QVERIFY2(!found.empty(), family);
            const Emission strongest = std::ranges::max(
                found, {}, [](const Emission& one) { return fromDb(one.powerDbfs) * one.time.length(); });
            QCOMPARE(strongest.verdict.label(), label);
            QVERIFY(strongest.time.begin > 89000 && strongest.time.end < 141000);
        }
    }

    void narrowSignalIsMeasuredMoreFinelyThanTheGrid() {
        const Box truth{{200000, 3000000}, Band::around(0.1234, 25e3 / 20e6)};
        Samples samples = noise(3200000);
        addSignal(samples, "sc", truth, 20);
        const std::vector<Emission> found = find(samples);
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].verdict.label(), "sc");
        QVERIFY(overlapOverUnion(found[0], truth) > 0.6);
    }

    void steadyCarrierIsOneNarrowUnknown() {
        Samples samples = noise(3000000);
        addAt(samples, 0, tone(3000000, -0.2345, 0.5F));
        const std::vector<Emission> found = find(samples);
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].verdict.label(), "unknown");
        QVERIFY(found[0].bandHz.contains(-0.2345 * 20e6) && found[0].bandHz.width() < 10e3);
    }

    void burstThatCrossesACarrierIsKeptApartFromIt() {
        Samples samples = noise(260000);
        addSignal(samples, "sc", {{0, 260000}, Band::around(0.3, 0.03)}, 25);
        addPacket(samples, tuning, "OFDM 6", 0, {100000, 130000}, 15);
        const std::vector<Emission> found = find(samples);
        QCOMPARE(found.size(), 2);
        CHECK_NEAR(found[0].time.length(), 30000, 1000);
        CHECK_NEAR(found[1].time.length(), 260000, 1000);
    }

    void noiseIsNoSignalWhateverItsSpikeSlopeDriftOrFilter() {
        Random random(3, Purpose::Test);
        for (const synth::Passband& passband :
             {synth::Passband{}, {.tiltDb = 8}, {.droopDb = 6}, {.width = 0.75}, {.tiltDb = -3, .width = 0.45}}) {
            Samples samples = noise(1500000, 1, random.next());
            synth::filter(samples, passband);
            synth::fade(random, samples, 0.3, 0.5);
            addAt(samples, 0, Samples(samples.size(), {3, -2}));
            QCOMPARE(find(samples).size(), 0);
        }
        QCOMPARE(find(Samples(300000)).size(), 0);
        QCOMPARE(find(noise(3)).size(), 0);
    }

    void theNoiseBetweenSteadySignalsIsNoSignal() {
        for (std::uint64_t seed = 0; seed < 24; ++seed) {
            Random random(seed, Purpose::Test, 7);
            Samples samples = noise(60000, 1, seed);
            for (const double center : {-0.3, 0.05, 0.35}) {
                addSignal(samples, "msk",
                          {{0, 60000}, Band::around(center + random.uniform(-0.05, 0.05), random.uniform(0.03, 0.1))},
                          18, random.next());
            }
            QVERIFY(std::ranges::none_of(find(samples), [](const Emission& one) { return one.bandHz.width() > 5e6; }));
        }
    }

    void signalOnASlopedFilteredFloorIsFound() {
        const Box truth{{0, 600000}, Band::around(-0.15, 0.05)};
        Samples samples = noise(600000);
        addSignal(samples, "sc", truth, 10);
        synth::filter(samples, {.tiltDb = 6, .width = 0.6});
        const std::vector<Emission> found = find(samples);
        QCOMPARE(found.size(), 1);
        QVERIFY(overlapOverUnion(found[0], truth) > 0.7);
    }

    void televisionThatFillsTheSpanIsFound() {
        for (const Index subcarriers : {6817, 27265}) {
            Random random(1);
            Samples samples = synth::multicarrier(random,
                                                  {.subcarriers = subcarriers,
                                                   .prefix = 1.0 / 32,
                                                   .modulation = synth::qam64,
                                                   .pilotSpacing = 12,
                                                   .pilotStep = 3,
                                                   .pilotGain = 4.0F / 3},
                                                  2 * detect::chunkSamples, 0.76);
            setPower(samples);
            random.addNoise(samples, 0.01);
            const std::vector<Emission> found = find(samples);
            QVERIFY(!found.empty());
            const Emission strongest = std::ranges::max(found, {}, &Emission::powerDbfs);
            QCOMPARE(strongest.verdict.label(), "ofdm");
            CHECK_NEAR(strongest.bandHz.width(), 0.76 * tuning.rateHz, 0.05 * tuning.rateHz);
        }
    }

    void notANumberSpoilsOnlyTheEmissionThatHoldsIt() {
        Samples samples = noise(300000);
        addSignal(samples, "sc", {{20000, 80000}, Band::around(0.2, 0.1)}, 20);
        addSignal(samples, "sc", {{150000, 210000}, Band::around(0.2, 0.1)}, 20);
        samples[50000] = {std::nanf(""), std::numeric_limits<float>::infinity()};
        const std::vector<Emission> found = find(samples);
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0].verdict.label(), "invalid");
        QCOMPARE(found[1].verdict.label(), "sc");
        QVERIFY(std::isfinite(found[0].powerDbfs));
    }

    void samplesThatAreNotNumbersNeverPassForAQuietBand() {
        const Results results =
            analyzeSamples(Samples(50000, std::nanf("")), {20e6, 2437e6}, Analyzer(shippedModels()));
        QCOMPARE(results.emissions.size(), 1);
        QCOMPARE(results.emissions[0].verdict.label(), "invalid");
        QCOMPARE(results.emissions[0].time.length(), 50000);
        QVERIFY(std::ranges::none_of(results.usage.at(0).usage.channels, &occupancy::Tally::observed));
    }

    void aNarrowBurstIsKeptApartFromWifiThatStartsJustAfterIt() {
        constexpr Index seam = detect::chunkSamples;
        Samples samples = noise(2 * seam);
        addSignal(samples, "sc", {{seam - 10000, seam + 50000}, Band::around(-0.465, 0.02)}, 25);
        addPacket(samples, {20e6, 2437e6}, "OFDM 24", 2437e6, {seam - 9100, seam + 7000});
        std::set<std::string> labels;
        for (const Emission& emission :
             analyzeSamples(samples, {20e6}, Analyzer({shippedModels().waveform})).emissions) {
            labels.emplace(emission.verdict.label());
        }
        QCOMPARE(labels, (std::set<std::string>{"ofdm", "sc"}));
    }

    void simulatedBandGetsEveryVerdictAndAllThreeTechnologies() {
        SimulatedBand band(SimulatedBand::Pace::AtOnce);
        Analyzer analyzer(shippedModels());
        std::set<std::string> labels;
        occupancy::Usage usage;
        Index longest = 0;
        analyzeSource(
            band, analyzer,
            [&](const Results& results, Index) {
                for (const Emission& emission : results.emissions) {
                    labels.emplace(emission.verdict.label());
                    longest = std::max(longest, emission.time.length());
                }
                for (const TimedUsage& slice : results.usage) {
                    usage.add(slice.usage);
                }
            },
            std::llround(SimulatedBand::cycleS * 20e6));
        for (const char* label : {"sc", "sc-fdma", "ofdm", "lfm", "unknown"}) {
            QVERIFY2(labels.contains(label), label);
        }
        CHECK_NEAR(longest / 20e6, 1, 0.05); // what goes on is reported in pieces
        QVERIFY(usage.channels[channelIndex(Technology::Wifi, 6)].duty() > 0.04);
        QVERIFY(usage.channels[channelIndex(Technology::LowRate, 17)].duty() > 0.07);
        QVERIFY(usage.channels[channelIndex(Technology::Bluetooth, 38)].duty() > 0.003);
    }
};

QTEST_GUILESS_MAIN(DetectionTest)
#include "detection_test.moc"
