// The generators against physics: widths, prefixes, symbol rates, SNRs, and the bits that a receiver gets back.
#include "core/dsp/fft.h"
#include "core/dsp/spectrum.h"
#include "core/dsp/vector_ops.h"
#include "core/occupancy/examples.h"
#include "core/synth/chirp.h"
#include "core/synth/multicarrier.h"
#include "core/synth/personal_area.h"
#include "core/synth/variants.h"
#include "core/synth/wifi.h"
#include "core/waveform/examples.h"
#include "tests/support/helpers.h"

using namespace bw;
using namespace bw::synth;
using namespace bw::test;

namespace {

double shareIn(SampleSpan samples, const Band& band) {
    constexpr Index bins = 512;
    const std::vector<float> density = powerDensity(samples, bins);
    double inside = 0;
    for (Index bin = 0; bin < bins; ++bin) {
        inside += band.contains(static_cast<double>(bin) / bins - 0.5) ? density[bin] : 0;
    }
    return inside / sum(density);
}

double likeness(SampleSpan samples, Index lag) {
    return std::abs(correlate(samples.subspan(lag), samples.data())) / (samples.size() * meanPower(samples));
}

Bits decide(SampleSpan symbols, const Modulation& modulation) {
    const Samples points = modulation.points();
    Bits bits;
    for (const Complex symbol : symbols) {
        const Index nearest =
            std::ranges::min_element(points, {}, [&](Complex point) { return std::norm(point - symbol); }) -
            points.begin();
        for (int bit = modulation.bitsPerSymbol - 1; bit >= 0; --bit) {
            bits.push_back(nearest >> bit & 1);
        }
    }
    return bits;
}

/// The symbols behind a matched filter, at a whole number of samples each.
Samples matchedFilter(SampleSpan samples, const Pulse& pulse, Index perSymbol, Index delay, Index count) {
    Samples symbols(count);
    for (Index k = 0; k < count; ++k) {
        const Index middle = k * perSymbol + delay;
        const Interval under =
            Interval{middle, middle}.widened(pulse.span * perSymbol / 2).within({0, std::ssize(samples)});
        for (Index i = under.begin; i < under.end; ++i) {
            symbols[k] +=
                samples[i] * static_cast<float>(pulse.shape(static_cast<double>(i - middle) / perSymbol) / perSymbol);
        }
    }
    return symbols;
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

    Random random_{5, Purpose::Test};

private Q_SLOTS:
    void everyFamilyHasUnitPowerAndKeepsToItsWidth() {
        for (const Family& kind : families()) {
            double share = 0;
            constexpr int draws = 12;
            for (int draw = 0; draw < draws; ++draw) {
                const Samples signal = kind.make(random_, 40000, 0.2);
                CHECK_NEAR(meanPower(signal), 1, 1e-3);
                share += shareIn(signal, Band::around(0, 0.26)) / draws;
            }
            QVERIFY2(kind.name == "noise" ? share < 0.3 : share > 0.88,
                     qPrintable(QString("%1: %2").arg(kind.name).arg(share)));
        }
    }

    void multicarrierAndSweepsFillTheirWidthEvenly() {
        for (const char* name : {"ofdm", "sc-fdma", "lfm"}) {
            const Samples signal = family(name).make(random_, 400000, 0.4);
            CHECK_NEAR(shareIn(signal, Band::around(0, 0.2)), 0.5, 0.05);
            QVERIFY(shareIn(signal, Band::around(0, 0.42)) > 0.98);
        }
    }

    void singleCarrierGivesItsBitsBackInEveryModulation() {
        for (const Modulation& modulation : {bpsk, qpsk, psk8, psk16, psk64, qam4, qam16, qam64, qam256}) {
            const Bits bits = randomBits(random_, 500 * modulation.bitsPerSymbol);
            const Samples signal = shapePulses(modulation.map(bits), rootRaisedCosine(0.35), 0.25, 2100, 10);
            QCOMPARE(decide(matchedFilter(signal, rootRaisedCosine(0.35), 4, 40, 500), modulation), bits);
        }
    }

    void singleCarrierHasALineAtItsSymbolRate() {
        constexpr double symbolRate = 0.1837;
        const std::vector<float> power =
            powers(shapePulses(qam16.draw(random_, 13000), rootRaisedCosine(0.3), symbolRate, 65536));
        const std::vector<float> spectrum = powers(fft({power.begin(), power.end()}));
        CHECK_NEAR((1000 + argMax(std::span(spectrum).subspan(1000, 30000))) / 65536.0, symbolRate, 1e-4);
    }

    void ofdmAndScFdmaGiveTheirBitsBack() {
        for (const bool spreading : {false, true}) {
            const Bits bits = randomBits(random_, 48 * 4);
            MulticarrierModulator modulator(128, spreading, 4);
            modulator.add(qam16.draw(random_, 48), 16);
            modulator.add(spreading ? spread(qam16.map(bits)) : qam16.map(bits), 16);
            Samples body(modulator.samples().end() - 128, modulator.samples().end());
            shiftFrequency(body, (24 - (spreading ? 0.5 : 0)) / 128);
            Samples carriers = fft(body);
            carriers.resize(48);
            carriers = spreading ? fft(carriers, Direction::Inverse) : carriers;
            scale(carriers, 1 / (128 * (spreading ? std::sqrt(48.0F) : 1)));
            QCOMPARE(decide(carriers, qam16), bits);
        }
    }

    void prefixRepeatsAfterOnePeriodAndOnlySpreadingTamesThePeaks() {
        for (const bool spreading : {false, true}) {
            const Samples signal =
                multicarrier(random_, {.subcarriers = 64, .prefix = 0.25, .spread = spreading}, 200000, 0.25);
            CHECK_NEAR(likeness(signal, 256), 0.2, 0.02); // a fifth of each symbol is prefix
            QVERIFY(likeness(signal, 200) < 0.02);
            CHECK_NEAR(kurtosis(signal), spreading ? 1.33 : 2, 0.06);
        }
    }

    void sweepRisesLinearlyAndKeepsItsDuty() {
        const Samples signal = sweep(random_, {.width = 0.4, .length = 1000, .duty = 0.25}, 40000);
        CHECK_NEAR(meanPower(signal), 0.25, 1e-3);
        for (const Index at : {100, 500, 900, 4700}) {
            CHECK_NEAR(std::arg(signal[at + 1] * std::conj(signal[at])) / twoPi, 0.4 * (at % 1000 / 1000.0 - 0.5),
                       1e-3);
        }
    }

    void fmHasASteadyEnvelopeAndAmASymmetricSpectrum() {
        CHECK_NEAR(kurtosis(family("fm").make(random_, 20000, 0.3)), 1, 1e-3);
        int symmetric = 0;
        for (int draw = 0; draw < 20; ++draw) {
            const Samples signal = family("am").make(random_, 20000, 0.3);
            symmetric += std::abs(shareIn(signal, {-0.5, -0.005}) - shareIn(signal, {0.005, 0.5})) < 1e-3 &&
                                 kurtosis(signal) > 1.01
                             ? 1
                             : 0;
        }
        QVERIFY(symmetric >= 12); // the rest have one sideband
    }

    void bluetoothLeGivesItsBitsBackAndDeviates250Khz() {
        Bits bits = randomBits(random_, 200);
        std::fill_n(bits.begin() + 100, 8, 1);
        const Samples signal = bluetoothGfsk(bits, bluetoothLeIndex, 0.1, 2000);
        const auto frequencyAt = [&](Index symbol) {
            return std::arg(signal[10 * symbol + 6] * std::conj(signal[10 * symbol + 5])) / twoPi * 10e6;
        };
        for (Index k = 0; k < 199; ++k) {
            QCOMPARE(frequencyAt(k) > 0, bits[k] == 1);
        }
        CHECK_NEAR(frequencyAt(104), 250e3, 1e3);
    }

    void bluetoothEdrTurnsThePhaseAsTheStandardSays() {
        const Samples symbols = matchedFilter(bluetoothDpsk({0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0}, 2, 0.125, 48),
                                              rootRaisedCosine(0.4), 8, 4, 5);
        const std::array eighths{1, 3, -3, -1};
        for (std::size_t k = 0; k < eighths.size(); ++k) {
            CHECK_NEAR(std::arg(symbols[k + 1] * std::conj(symbols[k])), eighths[k] * pi / 4, 0.15);
        }
    }

    void ieee802154HasTheStandardChipsAndGivesItsBitsBack() {
        const auto text = [](int symbol) {
            std::string chips;
            std::ranges::transform(ieee802154Chips(symbol), std::back_inserter(chips),
                                   [](float chip) { return chip > 0 ? '1' : '0'; });
            return chips;
        };
        QCOMPARE(text(1), "11101101100111000011010100100010");
        QCOMPARE(text(8), "10001100100101100000011101111011");
        QCOMPARE(text(15), "11001001011000000111011110111000");

        const Bits bits = randomBits(random_, 80);
        const Samples signal = ieee802154(bits, 0.25, 2600);
        CHECK_NEAR(kurtosis(SampleSpan(signal).subspan(10, 2500)), 1, 1e-3);
        for (Index k = 0; k < 20; ++k) {
            std::vector<float> matches(16);
            for (int symbol = 0; symbol < 16; ++symbol) {
                for (Index chip = 0; chip < 32; ++chip) {
                    const Complex peak = signal[4 * (32 * k + chip + 1)];
                    matches[symbol] += ieee802154Chips(symbol)[chip] * (chip % 2 == 0 ? peak.real() : peak.imag());
                }
            }
            QCOMPARE(argMax(matches), bits[4 * k] + 2 * bits[4 * k + 1] + 4 * bits[4 * k + 2] + 8 * bits[4 * k + 3]);
        }
    }

    void wifiDsssDespreadsToItsBits() {
        const Bits bits = randomBits(random_, 100);
        const Samples chips = wifiChips(WifiCoding::Dsss1, bits);
        const Samples code(barkerCode.begin(), barkerCode.end());
        Complex before = 11;
        for (Index k = 0; k < 100; ++k) {
            const Complex symbol = correlate(SampleSpan(chips).subspan(11 * k, 11), code.data());
            CHECK_NEAR((symbol * std::conj(before)).real(), bits[k] == 1 ? -121 : 121, 1e-2);
            before = symbol;
        }
    }

    void wifiCodesCarryTheirRatesAndCckIsComplementary() {
        for (const auto& [coding, megabits] : {std::pair(WifiCoding::Dsss2, 2.0),
                                               {WifiCoding::Cck5, 5.5},
                                               {WifiCoding::Cck11, 11},
                                               {WifiCoding::Pbcc5, 5.5},
                                               {WifiCoding::Pbcc11, 11},
                                               {WifiCoding::Pbcc22, 22}}) {
            CHECK_NEAR(8800 * 11.0 / wifiChips(coding, randomBits(random_, 8800)).size(), megabits, 0.01);
        }
        // Two words that differ only in the sign of their first half have sidelobes that cancel.
        const Samples first = wifiChips(WifiCoding::Cck11, {0, 1, 1, 0, 1, 1, 0, 1});
        const Samples second = wifiChips(WifiCoding::Cck11, {0, 1, 1, 0, 1, 1, 1, 1});
        for (Index lag = 1; lag < 8; ++lag) {
            QVERIFY(std::abs(correlate(SampleSpan(first).subspan(lag), first.data()) +
                             correlate(SampleSpan(second).subspan(lag), second.data())) < 1e-4);
        }
    }

    void wifiOfdmHasItsTrainingFieldsPrefixAndWidth() {
        const Samples packet = wifiOfdmPacket(random_, qam16, false, 40000, 20e6);
        QVERIFY(likeness(SampleSpan(packet).subspan(8, 144), 16) > 0.87);
        CHECK_NEAR(likeness(SampleSpan(packet).subspan(164, 152), 64), 88.0 / 152, 0.05);
        CHECK_NEAR(likeness(packet, 64), 0.2, 0.03);
        QVERIFY(shareIn(packet, Band::around(0, 16.8 / 20)) > 0.99);
    }

    void everyVariantHasTheWidthOfItsTechnology() {
        QVERIFY(std::ranges::count_if(variants(), &Variant::inPaper) >= 19);
        for (const Variant& variant : variants()) {
            const Samples packet = variant.make(random_, 40000, 40e6);
            const double width = occupiedWidthHz(variant.technology) / 40e6 * (variant.name == "LE 2M" ? 2 : 1);
            QVERIFY2(shareIn(packet, Band::around(0, 1.2 * width)) > 0.95 &&
                         shareIn(packet, Band::around(0, 0.25 * width)) < 0.7,
                     qPrintable(QString::fromUtf8(variant.name)));
        }
    }

    void protocolFramesHaveTheStatedSnr() {
        for (const double snrDb : {-10.0, 0.0, 10.0}) {
            constexpr int frames = 8; // one alone measures -10 dB only to about 0.3 dB
            double ratio = 0;
            for (int i = 0; i < frames; ++i) {
                const Samples frame = waveform::protocolExample(random_, family("ofdm"), {snrDb}).samples;
                ratio += (0.2 / (1 - shareIn(frame, Band::around(0, 0.8))) - 1) / frames;
            }
            CHECK_NEAR(toDb(ratio), snrDb, 0.5);
        }
    }

    void snapshotsLieOnTheirChannelsAndMixAtZeroDb() {
        using namespace occupancy;
        const ExampleMaker maker(1, Purpose::Test, ExampleMaker::Variants::Paper);
        for (Index index = 0; index < paperClasses; ++index) {
            const Band band = Band::around(snapshotClasses[index].offsetHz / 10e6,
                                           1.3 * occupiedWidthHz(snapshotClasses[index].technology) / 10e6);
            double share = 0;
            for (int draw = 0; draw < 50; ++draw) {
                share += shareIn(maker.single(random_, index, 20).samples, band) / 50;
            }
            QVERIFY2(share > 0.93, snapshotClasses[index].name().c_str());
        }
        double power = 0;
        for (int draw = 0; draw < 2000; ++draw) {
            const Example example = maker.mixture(random_);
            QVERIFY(example.present.count() >= 2 && example.present.count() <= 7 && example.present[example.utilized]);
            power += meanPower(example.samples) / 2000;
        }
        CHECK_NEAR(power, 2.02, 0.04);
    }

    void oneSeedGivesOneExampleAndPurposesShareNone() {
        const auto example = [](Purpose purpose, Index number) {
            return waveform::trainingMix(7, purpose, 10, 0).make(number).samples;
        };
        QVERIFY(example(Purpose::Training, 3) == example(Purpose::Training, 3));
        QVERIFY(example(Purpose::Training, 3) != example(Purpose::Training, 4));
        QVERIFY(example(Purpose::Training, 3) != example(Purpose::Test, 3));
    }
};

QTEST_GUILESS_MAIN(GeneratorTest)
#include "generator_test.moc"
