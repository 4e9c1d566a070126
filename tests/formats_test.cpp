// Recordings as other programs save them: names, sidecars, archives and dialects.
#include "core/base/files.h"
#include "core/io/annotating.h"
#include "core/io/checksum.h"
#include "tests/support/encoding.h"
#include "tests/support/helpers.h"

#include <QCryptographicHash>
#include <QProcess>
#include <QStringEncoder>

#include <fstream>

using namespace bw;
using namespace bw::test;

class FormatsTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    const Samples signal_ = tone(1000, 0.125, 0.5F);
    const std::string data_ = encode(signal_, shorts);

    bool holdsSignal(const io::Recording& recording) const {
        return std::ranges::equal(recording.read({0, recording.samples()}), signal_,
                                  [](Complex read, Complex written) { return std::abs(read - written) < 1e-4; });
    }

    /// As 24 bits in 32.
    std::string wideData() const {
        Samples small = signal_;
        std::ranges::transform(small, small.begin(), [](Complex sample) { return sample / 256.0F; });
        return encode(small, {true, io::DataType::Number::Signed, 32});
    }

    /// Packs with CMake, which writes every kind of archive.
    std::filesystem::path pack(const std::string& name, const QString& flags, const QStringList& members) const {
        QProcess packer;
        packer.setWorkingDirectory((scratch_ / "").c_str());
        packer.start(CMAKE_COMMAND, QStringList{"-E", "tar", flags, name.c_str(),
                                                name.ends_with("zip") ? "--format=zip" : "--format=pax"} +
                                        members);
        packer.waitForFinished();
        return scratch_ / name;
    }

private Q_SLOTS:
    void initTestCase() {
        std::filesystem::create_directories(scratch_ / "folder é");
        for (const std::string name : {"first.take", "second"}) {
            scratch_.write("folder é/" + name + ".sigmf-data", name == "second" ? data_ + data_ : data_);
            scratch_.write(
                "folder é/" + name + ".sigmf-meta",
                R"({"global": {"core:datatype": "ci16_le", "core:sample_rate": 1e6, "core:sha512": ")" +
                    QCryptographicHash::hash(data_, QCryptographicHash::Sha512).toHex().toStdString() +
                    R"("}, "captures": [{"core:frequency": 5e8}], "annotations": [{"core:sample_start": 3, "core:label": "a"}]})");
        }
    }

    void recordersNamesGiveRateCentreAndType_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<double>("rateHz");
        QTest::addColumn<double>("centerHz");
        const auto row = [](const char* name, const char* format, double rateHz, double centerHz) {
            QTest::newRow(name) << format << rateHz << centerHz;
        };
        row("gqrx_20240131_120000_2437000000_20000000_fc.raw", "cf32_le", 20e6, 2437e6);
        row("gqrx_20240131_120000_5800000001_2400000_fc (copy).RAW", "cf32_le", 2.4e6, 5800000001);
        row("sigdigger_20240131_120000Z_20000000_2437000000_float32_iq.raw", "cf32_le", 20e6, 2437e6);
        row("sigdigger_250000_433920000_float32_iq.raw", "cf32_le", 250e3, 433.92e6);
        row("g001_433.92M_250k.cu8", "cu8", 250e3, 433.92e6);
        row("g002_868,3M_1024k.cs16", "ci16_le", 1024e3, 868.3e6);
        row("g003_915M_1000k.data", "cu8", 1e6, 915e6);
        row("HackRF-20240131_120000-433_92MHz-2MSps-2MHz.complex16s", "ci8", 2e6, 433.92e6);
        row("RTL-SDR-20240131_120000-2_402GHz-250KSps.complex32u", "cu16_le", 250e3, 2402e6);
        row("name-f2.411200e+09-s5.000000e+06-t20160807180210.cfile", "cf32_le", 5e6, 2411.2e6);
        row("door bell 433.92MHz 2.4Msps.CS8", "ci8", 2.4e6, 433.92e6);
        row("lte_20MHz_30.72Msps.cf32", "cf32_le", 30.72e6, 0); // that is its bandwidth
        row("from_100MHz_to_120MHz_20Msps.cf32", "cf32_le", 20e6, 0);
    }

    void recordersNamesGiveRateCentreAndType() {
        QFETCH(QString, format);
        QFETCH(double, rateHz);
        QFETCH(double, centerHz);
        const io::Recording recording(scratch_.write(QTest::currentDataTag(), data_));
        QCOMPARE(recording.type().name(), format.toStdString());
        QCOMPARE(recording.segments()[0].tuning.rateHz, rateHz);
        QVERIFY(recording.segments()[0].tuning.centerHz.value_or(0) == centerHz);
        QCOMPARE(recording.layout().origins.rate, io::Origin::Name);
    }

    void otherNumbersInNamesAndFoldersAreNotTaken() {
        std::filesystem::create_directories(scratch_ / "g001_433.92M_250k");
        for (const char* name :
             {"wifi-11a-6m-cabled.cs16", "bpsk_9k6_48k.cf32", "g001_433.92M_250k/my capture é.cu8"}) {
            const io::Layout layout = io::readLayout(scratch_.write(name, data_));
            QVERIFY2(!layout.rateHz && !layout.captures[0].centerHz, name);
        }
    }

    void wavNamesGiveTheCentre() {
        for (const char* name :
             {"baseband_2437000000Hz_12-00-00_31-01-2024.wav", "SDRSharp_20240131_120000Z_2437000000Hz_IQ.wav",
              "HDSDR_20240131_120000Z_2437000kHz_RF.WAV", "HackRF_20240131_120000Z_2437000kHz_IQ.wav",
              "renamed_2437000kHz_IQ.iq"}) {
            const io::Recording recording(scratch_.write(name, wav(shorts, chunk("data", data_))));
            QVERIFY2(holdsSignal(recording) && recording.segments()[0].tuning == (Tuning{48000, 2437e6}), name);
        }
    }

    void auxiChunksOfEveryKindGiveTheCentre() {
        const std::string binary = std::string(32, '\0') + bytesOf<std::uint32_t>(2437000000);
        const QString xml =
            R"(<?xml version="1.0"?><SDR-XML-Root><Definition UTCSeconds="1" RadioCenterFreq="2437000000"/></SDR-XML-Root>)";
        const std::string wide = QByteArray(QStringEncoder(QStringConverter::Utf16LE)(xml)).toStdString();
        for (const std::string& auxi : {binary + std::string(32, '\0'), binary + std::string(128, '\0'),
                                        xml.toStdString(), wide, "\xFF\xFE" + wide}) {
            const io::Recording recording(
                scratch_.write("x.wav", wav(shorts, chunk("auxi", auxi) + chunk("data", data_))));
            QCOMPARE(recording.segments()[0].tuning.centerHz, 2437e6);
        }
        QVERIFY(
            !io::Recording(scratch_.write("x.wav", wav(shorts, chunk("data", data_)))).segments()[0].tuning.centerHz);
    }

    void aHeaderWinsOverANameUnlessItHasWrapped() {
        const auto opened = [&](const char* name, std::uint32_t centerHz) {
            return io::Recording(scratch_.write(
                name, wav(shorts, chunk("auxi", std::string(32, '\0') + bytesOf(centerHz)) + chunk("data", data_))));
        };
        QCOMPARE(opened("a_5800000kHz_IQ.wav", 1505032705).segments()[0].tuning.centerHz, 5800000001.0);
        const io::Recording disputed = opened("a_100000kHz_IQ.wav", 433920000);
        QCOMPARE(disputed.segments()[0].tuning.centerHz, 433.92e6);
        CHECK_CONTAINS(disputed.layout().notes.at(0).c_str(), "name says 100 MHz");
    }

    void wavFilesBeyondFourGibibytesKeepTheirEnd() {
        constexpr Index dataBytes = (Index{1} << 32) + 4000;
        std::string rf64 = wav(shorts, chunk("ds64", bytesOf(dataBytes) + bytesOf(dataBytes) + std::string(12, '\0')) +
                                           chunk("data", "", 0xFFFFFFFF));
        for (const std::string& header : {wav(shorts, chunk("data", "", 4000)), rf64.replace(0, 4, "RF64")}) {
            const std::filesystem::path path = scratch_.write("long.wav", header);
            std::fstream(path, std::ios::binary | std::ios::in | std::ios::out)
                    .seekp(std::ssize(header) + dataBytes - 4000)
                << data_;
            const io::Recording recording(path);
            QCOMPARE(recording.samples(), dataBytes / 4);
            CHECK_NEAR(recording.read({recording.samples() - 998, recording.samples()})[0].imag(), 0.5, 1e-4);
            QCOMPARE(recording.layout().notes.size(), header.starts_with("RIFF") ? 1 : 0);
        }
    }

    void portaPackSidecarsAreReadHoweverTheyWereSaved() {
        const std::filesystem::path path = scratch_.write("BBD_0010.C16", data_);
        for (const char* text : {"center_frequency=433920000\nsample_rate=500000\n",
                                 "\xEF\xBB\xBFsample_rate = 500000\r\ncenter_frequency=433920000"}) {
            scratch_.write("BBD_0010.TXT", text);
            const io::Recording recording(path);
            QVERIFY(holdsSignal(recording) && recording.segments()[0].tuning == (Tuning{5e5, 433.92e6}));
            QCOMPARE(recording.layout().origins.center, io::Origin::Sidecar);
        }
        scratch_.write("BBD_0010.TXT", "sample_rate=500,000");
        CHECK_CONTAINS(errorOf([&] { io::Recording{path}; }), "BBD_0010.TXT: sample_rate must be a number");
    }

    void sdriqFilesOfBothSizesReadAlikeAndABadHeaderIsNotBelieved() {
        const std::string start = QByteArray::fromHex("80841e00 40ab419100000000 0068e5cf8b010000").toStdString();
        const std::string narrow = start + QByteArray::fromHex("10000000 00000000 fc5f0b97").toStdString();
        const std::string wide = start + QByteArray::fromHex("18000000 00000000 4944ee44").toStdString();
        for (const std::string& bytes : {narrow + data_, wide + wideData()}) {
            const io::Recording recording(scratch_.write("x.2024-01-31T12_00_00_000.sdriq", bytes));
            QVERIFY(holdsSignal(recording) && recording.segments()[0].tuning == (Tuning{2e6, 2437e6}));
        }
        const std::filesystem::path bad = scratch_.write("bad.sdriq", "\x01" + narrow.substr(1) + data_);
        CHECK_CONTAINS(errorOf([&] { io::Recording{bad}; }), "fails its checksum");
        QVERIFY(holdsSignal(io::Recording(bad, {shorts, 2e6})));
    }

    void sdrangelsSigmfHasItsTrueLevelAndSense() {
        const auto opened = [&](const std::string& rate) {
            scratch_.write("angel.sigmf-data", wideData());
            return io::Recording(
                scratch_.write("angel.sigmf-meta", R"({"global": {"core:datatype": "ci32_le", "sdrangel:version": "7"},
                                                                        "captures": [{"sdrangel:sample_rate": )" +
                                                       rate + "}]}"));
        };
        QVERIFY(holdsSignal(opened("48000")));
        QCOMPARE(opened("-48000").segments()[0].tuning.rateHz, 48000.0);
        CHECK_NEAR(opened("-48000").read({0, 1})[0].imag(), 0.5, 1e-4);
    }

    void metadataMayHaveAnyByteOrderMarkAndCase() {
        const QString text = "{\"global\":\r\n{\"core:datatype\": \"ci16_le\", \"core:sample_rate\": 1e6}}\r\n";
        scratch_.write("LOUD.SIGMF-DATA", data_);
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
            QVERIFY(holdsSignal(io::Recording(scratch_.write("LOUD.SIGMF-META", bytes.toStdString()))));
        }
        io::saveLabels(io::Recording(scratch_ / "LOUD.SIGMF-DATA"), {}, {{.time = {0, 9}, .label = "a"}});
        QCOMPARE(io::Recording(scratch_ / "LOUD.SIGMF-META").layout().annotations.size(), 1);
    }

    void archivesOfEveryKindOpenAndTakeLabels() {
        for (const auto& [name, flags] :
             {std::pair("a.sigmf", "cf"), {"b.sigmf.gz", "czf"}, {"c.SIGMF.xz", "cJf"}, {"d.sigmf.zip", "cf"}}) {
            const std::filesystem::path path =
                pack(name, flags, {"folder é/first.take.sigmf-data", "folder é/first.take.sigmf-meta"});
            const io::Recording recording(path);
            QVERIFY2(holdsSignal(recording) && recording.segments()[0].tuning == (Tuning{1e6, 5e8}), name);
            QCOMPARE(recording.layout().dataPath == path, std::string(name) == "a.sigmf"); // read in place
            QCOMPARE(errorOf([&] { io::verifyChecksum(recording, quietly); }), "no error");
            io::saveLabels(recording, {}, {{.time = {5, 9}, .label = "b"}});
            const io::Recording again(path);
            QVERIFY2(holdsSignal(again) && again.layout().annotations.size() == 2, name);
        }
        QVERIFY(holdsSignal(io::Recording(scratch_ / "a.sigmf-meta")));
    }

    void anArchiveOfSeveralRecordingsOffersEach() {
        const std::filesystem::path path = pack("many.sigmf", "cf", {"folder é"});
        QCOMPARE(io::Recording(path).layout().members.size(), 2);
        const io::Recording second(path, {.member = "second"});
        QCOMPARE(second.samples(), 2000);
        CHECK_CONTAINS(errorOf([&] { io::verifyChecksum(second, quietly); }), "do not match");
        CHECK_CONTAINS(errorOf([&] { io::Recording(path, {.member = "third"}); }), "no recording 'third'");
    }

    void anArchiveThatWasCutShortGivesEveryWholeSample() {
        const std::filesystem::path path =
            pack("cut.sigmf", "cf", {"folder é/first.take.sigmf-meta", "folder é/first.take.sigmf-data"});
        std::filesystem::resize_file(path, readFile(path, 1 << 20).find(data_) + 2001);
        QCOMPARE(io::Recording(path).samples(), 500);
        CHECK_CONTAINS(errorOf([&] { io::Recording{scratch_.write("text.sigmf", "hello")}; }), "SigMF archive");
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
