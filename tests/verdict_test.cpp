// The shipped waveform models, on frames that they have never met.
#include "core/dsp/vector_ops.h"
#include "core/learn/model_file.h"
#include "core/synth/impairments.h"
#include "core/synth/modulate.h"
#include "core/synth/symbols.h"
#include "core/waveform/examples.h"
#include "tests/support/helpers.h"

using namespace bw;
using namespace bw::test;
using namespace bw::waveform;

class VerdictTest : public QObject {
    Q_OBJECT

    const Model& model_ = *shippedModels().waveform;
    const Channel middle_{Band::around(0, 0.5)};

    /// How many of twenty protocol frames get that verdict.
    int countOf(std::string_view label, const std::string& family, double snrDb) const {
        const ExampleSource source = protocolSet(11, Purpose::Test, 20, {family}, {snrDb}, snrDb);
        int count = 0;
        for (Index number = 0; number < source.count; ++number) {
            const Verdict verdict = model_.judge(source.make(number).samples, {middle_.band, true});
            count +=
                verdict.label() == label && (verdict.outcome != Outcome::Known || verdict.region.holds(verdict.rmse))
                    ? 1
                    : 0;
        }
        return count;
    }

private Q_SLOTS:
    void knownWaveformsAreNamedWithTheirErrorInsideTheirRegion() {
        for (const std::string family : {"sc", "sc-fdma", "ofdm", "lfm"}) {
            QVERIFY2(countOf(family, family, 10) >= 19 && countOf(family, family, -5) >= 17, family.c_str());
        }
    }

    void exactlyTwoSamplesASymbolAreNamedAtAnyTiming() {
        Random random(4, Purpose::Test);
        for (int step = 0; step < 8; ++step) {
            Samples samples = synth::shapePulses(synth::qam16.draw(random, 20002), synth::rootRaisedCosine(0.4), 0.5,
                                                 40000, step / 16.0);
            random.addNoise(samples, 0.3);
            QCOMPARE(model_.judge(samples, middle_).label(), "sc");
        }
    }

    void otherSignalsAreUnknownAndNoiseIsNoise() {
        for (const std::string family : {"am", "ssb", "fm", "ble", "fsk", "noise-band"}) {
            QVERIFY2(countOf("unknown", family, 10) >= 18, family.c_str());
        }
        QCOMPARE(countOf("noise", "noise", 10), 20);
    }

    void overdrivenAndClutteredNoiseIsStillNoise() {
        Random random(2, Purpose::Test);
        for (int draw = 0; draw < 20; ++draw) {
            Samples samples = noise(20000, 1, draw);
            draw % 2 == 0 ? synth::quantize(samples, 0.7, 8) : synth::addClutter(random, samples, 1);
            QVERIFY(model_.judge(samples, {wholeSpan}).outcome != Outcome::Known);
        }
    }

    void withoutAChannelTheStrongestSignalIsJudged() {
        Samples samples = noise(60000);
        addSignal(samples, "sc", {{0, 60000}, Band::around(-0.3, 0.1)}, 12);
        addSignal(samples, "ofdm", {{0, 60000}, Band::around(0.2, 0.15)}, 22);
        QCOMPARE(model_.judge(samples).label(), "ofdm");
        QCOMPARE(model_.judge(samples, {Band::around(-0.3, 0.1)}).label(), "sc");
    }

    void framesThatCannotBeJudgedSaySo() {
        Samples samples = noise(5000);
        QCOMPARE(model_.judge(SampleSpan(samples).first(60), middle_).label(), "unjudged");
        QCOMPARE(model_.judge(SampleSpan(samples).first(1)).label(), "unjudged");
        QCOMPARE(model_.judge(Samples(5000)).label(), "noise");
        QCOMPARE(model_.judge(Samples(5000, 0.3F), middle_).label(), "noise");
        samples[4999] = std::numeric_limits<float>::infinity();
        QCOMPARE(model_.judge(samples).label(), "invalid");
    }

    void levelDoesNotMatter() {
        Samples samples = noise(8192);
        addSignal(samples, "sc-fdma", {{0, 8192}, middle_.band}, 15);
        const Verdict loud = model_.judge(samples, middle_);
        scale(samples, 1e-6F);
        CHECK_NEAR(model_.judge(samples, middle_).rmse, loud.rmse, 0.01);
    }

    void theErrorIsThatBetweenTheShownInputAndReconstruction() {
        for (const char* name : {"waveform", "waveform-paper"}) {
            const Verdict verdict = Model::load(learn::shippedModelPath(name))->judge(noise(30000), middle_);
            QVERIFY(verdict.rmse > 0);
            QCOMPARE(learn::rmse(verdict.input, verdict.reconstruction), verdict.rmse);
        }
    }

    void aModelWithNoOutputForNoiseNeverRulesItOut() {
        Samples samples = noise(30000);
        addSignal(samples, "sc", {{0, 30000}, middle_.band}, 15);
        QVERIFY(model_.judge(samples, middle_).rulesOutNoise(0.01));
        QVERIFY(!Model::load(learn::shippedModelPath("waveform-paper"))->judge(samples, middle_).rulesOutNoise(0.01));
    }

    void regionDesignsMergeTheClassesRegions() {
        const auto regions = [](RegionDesign design) {
            return Model::load(learn::shippedModelPath("waveform-paper"), {design})->regions();
        };
        const std::vector<KnownRegion> five = regions(RegionDesign::Five);
        const std::vector<KnownRegion> three = regions(RegionDesign::Three);
        QCOMPARE(five.size(), 4);
        QCOMPARE(three.size(), 2);
        QCOMPARE(three[0].high, std::max({five[0].high, five[1].high, five[2].high}));
        QCOMPARE(three[1].low, five[3].low);
        QCOMPARE(regions(RegionDesign::Two).at(0).low, std::min(three[0].low, three[1].low));
    }
};

QTEST_GUILESS_MAIN(VerdictTest)
#include "verdict_test.moc"
