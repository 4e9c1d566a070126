// Spectra and resampling against physics.
#include "core/base/quantity.h"
#include "core/dsp/resampler.h"
#include "core/dsp/vector_ops.h"
#include "core/pipeline/file_spectrum.h"
#include "core/pipeline/rows.h"
#include "tests/support/helpers.h"

extern "C" const char fftwf_version[]; // NOLINT(modernize-avoid-c-arrays, readability-identifier-naming): FFTW's own

using namespace bw;
using namespace bw::test;

class DspTest : public QObject {
    Q_OBJECT

    static FileSpectrum spectrumOfSamples(SampleSpan samples, const SpectrumSettings& settings) {
        const Scratch scratch;
        const io::Recording recording(scratch.write("x.cf32", samples), {.rateHz = 1e6, .centerHz = 100e6});
        return spectrumOf(recording, settings, quietly);
    }

private Q_SLOTS:
    void transformsComeFromFftwAndNotFromMkl() { QVERIFY(std::string_view(fftwf_version).starts_with("fftw-3")); }

    void unitToneReadsZeroDbfsThroughEveryWindowAndSize() {
        const Samples samples = tone(greatestFftSize + 1000, 0.125);
        for (const Window& window : windows) {
            for (const Index size : {Index{16}, Index{256}, Index{1000}, Index{4096}, Index{65536}, greatestFftSize}) {
                const SampleSpan some = SampleSpan(samples).first(std::min(std::ssize(samples), 5 * size + 3));
                const SpectrumPoint peak = std::ranges::max(
                    spectrumOfSamples(some, {size, window, window.overlap}).points, {}, &SpectrumPoint::meanDbfs);
                CHECK_NEAR(peak.meanDbfs, 0, 0.01);
                CHECK_NEAR(peak.maxDbfs, 0, 0.01);
                QCOMPARE(peak.frequencyHz, 100.125e6);
            }
        }
    }

    void everyBinIsThatOfTheDefinitionFromFloatsAndFromShorts() {
        Random random(1, Purpose::Test);
        for (const Index size : {21, 100, 4096, 4160, 8192}) {
            std::vector<PackedShorts> shorts(size);
            Samples samples(size);
            Samples weighted(size);
            const std::vector<float> weights = hann.weights(size);
            for (Index i = 0; i < size; ++i) {
                const Index real = random.between(-32768, 32767);
                const Index imag = random.between(-32768, 32767);
                shorts[i] = static_cast<PackedShorts>(imag * 65536 + (real & 0xFFFF));
                samples[i] = Complex(real, imag) / 32768.0F;
                weighted[i] = samples[i] * weights[i];
            }
            std::vector<float> expected = powers(fft(weighted));
            std::ranges::rotate(expected, expected.end() - size / 2);
            SpectrumAnalyzer analyzer({.size = size});
            analyzer.add(shorts);
            const PowerSpectrum fromShorts = analyzer.take();
            const PowerSpectrum fromFloats = analyzer.analyze(samples);
            for (Index bin = 0; bin < size; ++bin) {
                CHECK_NEAR(fromShorts.peak[bin], expected[bin], 1e-4 / size);
                CHECK_NEAR(fromFloats.total[bin], expected[bin], 1e-4 / size);
            }
        }
    }

    void flatTopReadsAToneBetweenBinsTrue() {
        const FileSpectrum spectrum = spectrumOfSamples(tone(9000, 100.5 / 1024), {1024, windows[2], 0.5});
        CHECK_NEAR(std::ranges::max(spectrum.points, {}, &SpectrumPoint::meanDbfs).meanDbfs, 0, 0.02);
    }

    void noiseDensityIsRightThroughEveryWindowAndSize() {
        const Samples samples = noise(1 << 19, fromDb(-30));
        for (const Window& window : windows) {
            for (const Index size : {16, 333, 4096, 65536, 1 << 20}) { // the last is longer than the file
                double total = 0;
                for (const SpectrumPoint& point : spectrumOfSamples(samples, {size, window, window.overlap}).points) {
                    total += fromDb(point.densityDbfsHz);
                }
                CHECK_NEAR(toDb(total / size), -90, 0.05);
            }
        }
    }

    void notANumberSpoilsOnlyItsOwnTransforms() {
        Samples samples = tone(20000, 0.125);
        samples[5000] = {std::nanf(""), 0};
        samples[9000] = {1e38F, 0};
        const FileSpectrum spectrum = spectrumOfSamples(samples, {.size = 256});
        QCOMPARE(spectrum.spoiled, 4);
        CHECK_NEAR(std::ranges::max(spectrum.points, {}, &SpectrumPoint::meanDbfs).maxDbfs, 0, 0.01);
    }

    void rowsShowEveryShortBurstAtFullLevelWhateverTheBlockSize() {
        Samples samples = noise(400000, 1e-6);
        for (const Index at : {7000, 79900, 160031, 333333}) {
            addAt(samples, at, tone(400, 0.125));
        }
        std::vector<std::vector<Row>> results;
        for (const Index blockSize : {357, 131072}) {
            RowBuilder builder({{.size = 256}, 40960});
            std::vector<Row>& rows = results.emplace_back();
            for (Index first = 0; first < std::ssize(samples); first += blockSize) {
                const SampleSpan some =
                    slice(samples, Interval{first, first + blockSize}.within({0, std::ssize(samples)}));
                builder.add({first, {some.begin(), some.end()}}, rows);
            }
            builder.flush(rows);
            QCOMPARE(rows.size(), 10);
            QCOMPARE(rows.back().time.end, 400000);
            QCOMPARE(
                std::ranges::count_if(rows, [](const Row& row) { return toDb(std::ranges::max(row.peak)) > -0.1; }), 4);
        }
        QCOMPARE(results[0][3].peak, results[1][3].peak);
    }

    void resamplerMovesAToneAndKeepsItsLevelAndPhase() {
        for (const double ratio : {0.013, 0.25, 125.0 / 768, 1.9}) {
            const double offset = 0.1 * std::min(ratio, 1.0);
            const Resampler resampler(ratio, 1e-3, 0.2137);
            CHECK_NEAR(resampler.ratio() / ratio, 1, 1e-3);
            const Samples out = resampler(tone(200000, 0.2137 + offset));
            const Samples expected = tone(std::ssize(out), offset / resampler.ratio());
            for (Index i = 200; i < std::ssize(out) - 200; ++i) {
                CHECK_NEAR(out[i].real(), expected[i].real(), 2e-3);
            }
        }
    }

    void resamplerRejectsWhatWouldAlias() {
        const Samples out = Resampler(0.1, 0.01)(tone(100000, 0.07));
        QVERIFY(toDb(meanPower(SampleSpan(out).subspan(500, 9000))) < -60);
    }

    void quantitiesAreReadAsPeopleWriteThem() {
        QCOMPARE(parseQuantity("20e6"), 20e6);
        QCOMPARE(parseQuantity("20M"), 20e6);
        QCOMPARE(parseQuantity("250 kS/s"), 250e3);
        QCOMPARE(parseQuantity("-1.5MHz"), -1.5e6);
        QVERIFY(parseQuantity("2.437000001GHz") == 2437000001.0);
        for (const char* wrong : {"", "M", "2,5M", "nan", "1e999", "20 bananas"}) {
            QVERIFY2(!parseQuantity(wrong), wrong);
        }
    }
};

QTEST_GUILESS_MAIN(DspTest)
#include "dsp_test.moc"
