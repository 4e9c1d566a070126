// Reading and writing recordings.
#include "core/base/files.h"
#include "core/io/annotating.h"
#include "core/io/sigmf_writer.h"
#include "core/pipeline/selection.h"
#include "core/source/file_source.h"
#include "tests/support/encoding.h"
#include "tests/support/helpers.h"

#include <format>
#include <fstream>

using namespace bw;
using namespace bw::test;

class FilesTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    const Samples signal_ = tone(1000, 0.125, 0.5F);

    std::filesystem::path sigmf(const std::string& global, const std::string& rest, const std::string& data) const {
        scratch_.write("x.y.sigmf-data", data);
        return scratch_.write("x.y.sigmf-meta",
                              std::format(R"({{"global": {{"core:version": "1.0.0", {}}}{}}})", global, rest));
    }

    bool holdsSignal(const io::Recording& recording, float tolerance = 0.005F) const {
        return std::ranges::equal(recording.read({0, recording.samples()}), signal_,
                                  [&](Complex read, Complex written) {
                                      return std::abs(read - (recording.type().complex ? written : written.real())) <
                                             tolerance * std::numbers::sqrt2;
                                  });
    }

private Q_SLOTS:
    void aNumberThatIsNoSuchIntegerIsRefused() {
        for (const char* text : {"1e30", "-1e30", "4294967297", "-2147483649", "1.5"}) {
            QVERIFY_THROWS_EXCEPTION(Json::out_of_range, std::ignore = parseJson(text, {}).get<int>());
        }
        QVERIFY_THROWS_EXCEPTION(Json::out_of_range, std::ignore = parseJson("-1", {}).get<std::uint64_t>());
        QCOMPARE(parseJson("2e5", {}).get<int>(), 200000);
        QCOMPARE(parseJson("18446744073709551615", {}).get<std::uint64_t>(), ~std::uint64_t{0});
    }

    void allTwentyEightDatatypesReadAlike() {
        QCOMPARE(io::dataTypeNames().size(), 28);
        for (const std::string& name : io::dataTypeNames()) {
            const io::DataType type = io::DataType::parse(name).value_or(io::DataType());
            const io::Recording recording(sigmf(std::format(R"("core:datatype": "{}", "core:sample_rate": 1e6)", name),
                                                "", encode(signal_, type)));
            QCOMPARE(recording.type().name(), name);
            QVERIFY2(holdsSignal(recording), name.c_str());
        }
    }

    void rawFilesTakeTheirTypeFromTheExtensionAndNeverGuessTheRate() {
        const std::filesystem::path path = scratch_.write("my capture é.CS16", encode(signal_, shorts) + "x");
        QVERIFY(holdsSignal(io::Recording(path, {.rateHz = 1e6})));
        CHECK_CONTAINS(errorOf([&] { io::Recording{path}; }), "give --rate");
        CHECK_CONTAINS(errorOf([&] { io::Recording(scratch_.write("x.bin", "1234"), {.rateHz = 1e6}); }),
                       "give --format");
    }

    void overridesWinOverTheFile() {
        const auto path = sigmf(R"("core:datatype": "cf64_le", "core:sample_rate": 1)",
                                R"(, "captures": [{"core:frequency": 5}])", encode(signal_, shorts));
        const io::Recording recording(path, {shorts, 2e6, 5800000001.0});
        QVERIFY(holdsSignal(recording));
        QVERIFY(recording.segments().front().tuning == (Tuning{2e6, 5800000001.0}));
    }

    void capturesKeepTheirOwnHeadersAndFrequencies() {
        const std::string data = encode(signal_, shorts);
        const io::Recording recording(sigmf(
            R"("core:datatype": "ci16_le", "core:sample_rate": 1e6, "core:offset": 1000, "core:trailing_bytes": 4)",
            R"(, "captures": [{"core:sample_start": 1000, "core:header_bytes": 3, "core:frequency": 2412e6},
                              {"core:sample_start": 1500, "core:header_bytes": 5, "core:frequency": 2437e6},
                              {"core:sample_start": 9000}],
                 "annotations": [{"core:sample_start": 1100, "core:label": "x"}])",
            "abc" + data.substr(0, 2000) + "defgh" + data.substr(2000) + "tail"));
        QVERIFY(holdsSignal(recording));
        QCOMPARE(recording.segments().size(), 2);
        QCOMPARE(recording.segmentAt(499).tuning.centerHz, 2412e6);
        QCOMPARE(recording.segmentAt(500).tuning.centerHz, 2437e6);
        QCOMPARE(recording.layout().annotations[0].time.begin, 100);
        QCOMPARE(recording.layout().annotations[0].time.end, 500);
    }

    void eitherFileOfAPairOpensAndChannelsAreKeptApart() {
        Samples interleaved;
        for (const Complex sample : signal_) {
            interleaved.insert(interleaved.end(), {Complex(), sample});
        }
        std::filesystem::path path =
            sigmf(R"("core:datatype": "ci16", "core:sample_rate": 1e6, "core:num_channels": 2)", "",
                  encode(interleaved, shorts));
        QVERIFY(holdsSignal(io::Recording(path.replace_extension(".sigmf-data"), {.channel = 1})));
        CHECK_CONTAINS(errorOf([&] { io::Recording(path, {.channel = 2}); }), "no channel 2");
    }

    void wavFilesOfEveryDepthReadAlikeWhateverChunksSurroundThem() {
        using Number = io::DataType::Number;
        for (const io::DataType& type : {io::DataType{true, Number::Unsigned, 8},
                                         shorts,
                                         {true, Number::Signed, 24},
                                         {true, Number::Signed, 32},
                                         io::DataType()}) {
            const std::string auxi = std::string(32, '\0') + bytesOf<std::uint32_t>(2437000000) + std::string(32, '\0');
            const io::Recording recording(scratch_.write(
                "x.wav",
                wav(type, chunk("auxi", auxi) + chunk("data", encode(signal_, type)) + chunk("LIST", "INFO"))));
            QVERIFY(holdsSignal(recording));
            QVERIFY(recording.segments().front().tuning == (Tuning{48000, 2437e6}));
        }
    }

    void wavFilesWithWrongSizesGiveEveryWholeSample() {
        for (const std::uint32_t claimed : {0U, 400U, 999999U}) {
            QVERIFY(holdsSignal(io::Recording(
                scratch_.write("x.wav", wav(shorts, chunk("data", encode(signal_, shorts), claimed) + "x")))));
        }
    }

    void samplesBeyondFourBillionAreWhereTheyBelong() {
        const std::filesystem::path path = scratch_.write("huge.cs16", "x");
        constexpr Index far = (Index{1} << 32) + 5;
        std::ofstream(path, std::ios::binary).seekp(4 * far) << encode(signal_, shorts);
        const io::Recording recording(path, {.rateHz = 1e6});
        QCOMPARE(recording.samples(), far + 1000);
        CHECK_NEAR(recording.read({far + 2, far + 3})[0].imag(), 0.5, 1e-4);
        std::filesystem::resize_file(path, 100);
        CHECK_CONTAINS(errorOf([&] { recording.read({far, far + 1}); }), "has shrunk");
    }

    void badFilesAreRefusedByNameAndCause_data() {
        QTest::addColumn<QString>("meta");
        QTest::addColumn<QString>("cause");
        const QString good = R"({"global": {"core:datatype": "ci8", "core:sample_rate": 1%1}%2})";
        QTest::newRow("empty") << "" << "the file is empty";
        QTest::newRow("cut short") << R"({"global": {)" << "not valid UTF-8 JSON";
        QTest::newRow("a list") << "[]" << "no global object";
        QTest::newRow("too deep") << QString(100000, '[') << "nests deeper";
        QString keys;
        for (int key = 0; key <= maxJsonKeys; ++key) {
            keys += QString(R"(, "x:%1": 0)").arg(key);
        }
        QTest::newRow("too wide") << good.arg(keys, "") << "more than the limit of 4096 keys";
        QTest::newRow("no samples") << good.arg(R"(, "core:metadata_only": true)", "") << "metadata only";
        QTest::newRow("extension") << good.arg(R"(, "core:extensions": [{"name": "zipped", "optional": false}])", "")
                                   << R"(extension "zipped")";
        QTest::newRow("datatype") << R"({"global": {"core:datatype": "cf24_le"}})"
                                  << R"("cf24_le" is not a SigMF datatype)";
        QTest::newRow("rate as text") << R"({"global": {"core:sample_rate": "fast"}})"
                                      << "core:sample_rate must be a number";
        QTest::newRow("rate of zero") << R"({"global": {"core:datatype": "ci8", "core:sample_rate": 0}})"
                                      << "not possible";
        QTest::newRow("channels") << good.arg(R"(, "core:num_channels": 0)", "") << "core:num_channels";
        QTest::newRow("a path") << good.arg(R"(, "core:dataset": "../other")", "") << "same folder";
        QTest::newRow("negative") << good.arg("", R"(, "captures": [{"core:header_bytes": -1}])") << "not negative";
        QTest::newRow("order") << good.arg("", R"(, "captures": [{"core:sample_start": 2}, {"core:sample_start": 1}])")
                               << "not in order";
        QTest::newRow("all header") << good.arg("", R"(, "captures": [{"core:header_bytes": 4e18}])")
                                    << "one whole sample";
    }

    void badFilesAreRefusedByNameAndCause() {
        QFETCH(QString, meta);
        QFETCH(QString, cause);
        scratch_.write("bad.sigmf-data", "12345678");
        const QString message = errorOf([&] { io::Recording{scratch_.write("bad.sigmf-meta", meta.toStdString())}; });
        CHECK_CONTAINS(message, "bad.sigmf-");
        CHECK_CONTAINS(message, cause);
    }

    void missingFilesAndFoldersAreRefused() {
        CHECK_CONTAINS(errorOf([&] { io::Recording{scratch_ / "absent.cf32"}; }), "absent.cf32: No such file");
        CHECK_CONTAINS(errorOf([&] { io::Recording{scratch_ / ""}; }), "Is a directory");
        CHECK_CONTAINS(errorOf([&] { io::Recording{scratch_.write("lone.sigmf-data", "12")}; }),
                       "lone.sigmf-meta: No such file");
        CHECK_CONTAINS(errorOf([&] { io::Recording{scratch_.write("text.wav", "hello")}; }), "not a WAV file");
    }

    void whatIsWrittenReadsBackAndNothingAppearsBeforeItIsWhole() {
        const std::filesystem::path path = scratch_ / "out.sigmf-meta";
        io::SigmfWriter writer(path, {1e6, 433.92e6});
        const Interval time = writer.append(signal_);
        QVERIFY(!std::filesystem::exists(io::dataPathFor(path)));
        writer.annotate(io::toJson({time, Band{433e6, 434e6}, "a", {"b"}}));
        writer.finish();
        const io::Recording recording(path);
        QVERIFY(holdsSignal(recording, 1e-9F));
        QCOMPARE(recording.layout().annotations[0].label, "a");
        QCOMPARE(recording.layout().annotations[0].moreLabels, std::vector<std::string>{"b"});
    }

    void annotatingKeepsOtherProgramsWorkAndReplacesItsOwn() {
        const auto path =
            sigmf(R"("core:datatype": "ci16_le", "core:sample_rate": 1e6, "core:offset": 50, "theirs:key": 7)",
                  R"(, "captures": [], "annotations": [{"core:sample_start": 90, "core:label": "theirs"}])",
                  encode(signal_, shorts));
        for (const char* label : {"first", "second"}) {
            io::annotate(io::Recording(path), path, Json::array({io::toJson({.time = {10, 20}, .label = label})}));
        }
        const io::Recording recording(path);
        QVERIFY(holdsSignal(recording));
        QCOMPARE(readJson(path)["global"]["theirs:key"].get<int>(), 7);
        QCOMPARE(recording.layout().annotations.size(), 2);
        QCOMPARE(recording.layout().annotations[0].label, "second");
        QCOMPARE(recording.layout().annotations[0].time.begin, 10);
    }

    void annotationsOfRawAndWavFilesOpenAsRecordings() {
        const std::string data = encode(signal_, shorts);
        for (const auto& source :
             {scratch_.write("raw.cs16", data),
              scratch_.write("sound.wav", wav(shorts, chunk("data", data) + chunk("LIST", "INFO")))}) {
            const std::filesystem::path meta = scratch_ / (source.stem().string() + "-notes.sigmf-meta");
            io::annotate(io::Recording(source, {.rateHz = 2e6, .centerHz = 1e9}), meta, Json::array());
            QVERIFY(holdsSignal(io::Recording(meta)));
            QVERIFY(io::Recording(meta).segments().front().tuning == (Tuning{2e6, 1e9}));
        }
    }

    void labelsAreSavedBesideAFileOfAnyKindAndOpenWithIt() {
        const io::DataType triples{true, io::DataType::Number::Signed, 24};
        const std::string data = encode(signal_, shorts);
        const io::Annotation label{{10, 20}, Band{1e9, 1.0001e9}, "mine"};
        for (const auto& source : {scratch_.write("same.cs16", data), scratch_.write("same.c16", data),
                                   scratch_.write("labelled.wav", wav(shorts, chunk("data", data))),
                                   scratch_.write("deep.wav", wav(triples, chunk("data", encode(signal_, triples))))}) {
            const std::string before = readFile(source, 1 << 20);
            const io::Recording first(source, {.rateHz = 2e6, .centerHz = 1e9});
            QVERIFY(first.layout().annotations.empty());
            io::saveLabels(first, {}, {label});
            const io::Recording again(source);
            QVERIFY(holdsSignal(again) && again.segments().front().tuning == (Tuning{2e6, 1e9}));
            QVERIFY(again.layout().annotations.size() == 1 && again.layout().annotations[0].matches(label));
            QVERIFY(readFile(source, 1 << 20) == before);
        }
    }

    void aRawFilesLabelsCountFromItsMetadatasOffset() {
        const auto source = scratch_.write("offset.cs16", encode(signal_, shorts));
        scratch_.write("offset.sigmf-meta", R"({"global": {"core:datatype": "ci16_le", "core:sample_rate": 1e6,
            "core:dataset": "offset.cs16", "core:offset": 50}, "captures": [{"core:sample_start": 50}]})");
        io::saveLabels(io::Recording(source), {}, {{.time = {100, 200}, .label = "mine"}});
        QCOMPARE(io::Recording(source).layout().annotations.at(0).time.begin, 100);
    }

    void savingLabelsKeepsWhatAnotherProgramWroteMeanwhile() {
        const std::string global = R"("core:datatype": "ci16_le", "core:sample_rate": 1e6)";
        const std::string theirs = R"({"core:sample_start": 500, "core:label": "old", "their:note": [1]})";
        const io::Recording recording(sigmf(global, R"(, "annotations": [)" + theirs + "]", encode(signal_, shorts)));
        const auto path =
            sigmf(global, R"(, "annotations": [{"core:sample_start": 900}, )" + theirs + "]", encode(signal_, shorts));
        io::Annotation renamed = recording.layout().annotations[0];
        renamed.label = "new";
        io::saveLabels(recording, recording.layout().annotations, {renamed, {.time = {1, 2}, .label = "first"}});
        QCOMPARE(
            readJson(path)["annotations"].dump(),
            R"([{"core:sample_start":1,"core:sample_count":1,"core:label":"first"},)"
            R"({"core:sample_start":500,"core:sample_count":500,"core:label":"new","their:note":[1]},{"core:sample_start":900}])");
    }

    void aCorrectedCentreShiftsEveryCaptureAndSavingKeepsWhatWasSaid() {
        const auto path = sigmf(
            R"("core:datatype": "ci16_le", "core:sample_rate": 1e6)",
            R"(, "captures": [{"core:sample_start": 0, "core:frequency": 1e9}, {"core:sample_start": 500, "core:frequency": 2e9}])",
            encode(signal_, shorts));
        for (const double rateHz : {2e6, 3e6}) {
            io::saveLabels(io::Recording(path, {.rateHz = rateHz, .centerHz = 1.5e9}), {}, {});
        }
        QVERIFY(io::Recording(path).segmentAt(500).tuning == (Tuning{3e6, 2.5e9}));
        const Json document = readJson(path);
        QVERIFY(document["global"]["bandwatch:replaced"] == (Json{{"core:sample_rate", 1e6}}));
        QVERIFY(document["captures"][1]["bandwatch:replaced"]["core:frequency"] == 2e9);
        CHECK_CONTAINS(errorOf([&] {
                           exportSelection(readerOf(std::make_shared<io::Recording>(path)),
                                           {{0, 900}, Band::around(1.5e9, 3e6)}, {}, scratch_ / "across.sigmf-meta",
                                           quietly);
                       }),
                       "retune at sample 500");
    }

    void annotationsThatCouldNotBeReadBackAreRefused() {
        const auto path = sigmf(R"("core:datatype": "ci16_le", "core:sample_rate": 1e6)", "", encode(signal_, shorts));
        const Json large = io::toJson({{0, 1}, {}, std::string(maxJsonBytes / 2, 'x')});
        CHECK_CONTAINS(errorOf([&] { io::annotate(io::Recording(path), path, {large, large}); }), "limit of 64 MiB");
        QVERIFY(holdsSignal(io::Recording(path)));
    }

    void aNewRecordingIsNeverWrittenThroughALinkToAnother() {
        const std::filesystem::path raw = scratch_.write("precious.cs16", encode(signal_, shorts));
        io::saveLabels(io::Recording(raw, {.rateHz = 1e6}), {}, {});
        io::SigmfWriter(scratch_ / "precious.sigmf-meta", {1e6}).append(noise(10)); // and never finished
        QVERIFY(holdsSignal(io::Recording(scratch_ / "precious.sigmf-meta")));
        io::SigmfWriter writer(scratch_ / "precious.sigmf-meta", {1e6});
        writer.append(noise(10));
        writer.finish();
        QVERIFY(holdsSignal(io::Recording(raw, {.rateHz = 1e6})));
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
