// The executable, as a script uses it: no display, and another working folder.
#include "core/base/files.h"
#include "core/base/json.h"
#include "tests/support/encoding.h"
#include "tests/support/helpers.h"

#include <QFileInfo>
#include <QProcess>

using namespace bw;
using namespace bw::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Run {
        int status;
        QString out;
        QString error;

        std::vector<Json> lines() const {
            std::vector<Json> parsed;
            for (const QString& line : out.split('\n', Qt::SkipEmptyParts)) {
                parsed.push_back(Json::parse(line.toStdString()));
            }
            return parsed;
        }
    };

    Scratch scratch_;

    Run run(const QString& arguments, const std::string& input = {}) const {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory((scratch_ / "").c_str());
        process.start(installedPath("bin/bandwatch").c_str(), QProcess::splitCommand(arguments));
        process.write(input.data(), std::ssize(input));
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    std::string contentOf(const std::string& name) const { return readFile(scratch_ / name, 1 << 28); }
    bool isPng(const std::string& name) const {
        return contentOf(name).starts_with("\x89PNG") && contentOf(name).size() > 3000;
    }

private Q_SLOTS:
    void initTestCase() {
        Samples samples = noise(200000);
        addPacket(samples, {20e6, 2437e6}, "OFDM 24", 2437e6, {50000, 100000});
        scratch_.write("wifi.cf32", samples);
        scratch_.write("tone.cf32", tone(10000, 0.125));
        scratch_.write("empty.cf32", "");
    }

    void infoDescribesAFile() {
        const Json info = run("info tone.cf32 --rate 20M --json").lines().at(0);
        QVERIFY(info["format"] == "cf32_le" && info["rate_hz"] == 20e6 && info["center_hz"].is_null() &&
                info["samples"] == 10000);
        QVERIFY(run("info tone.cf32 --format ci16_le --rate 1e6 --center 2.437GHz --json").lines().at(0)["center_hz"] ==
                2437e6);
        CHECK_CONTAINS(run("info tone.cf32 --rate 20M").out, "20 MS/s");
    }

    void spectrumIsCsvRisingInFrequency() {
        const QStringList lines =
            run("spectrum tone.cf32 --rate 1M --center 2437M --fft 16 --window flat-top --overlap 0.25")
                .out.split('\n');
        QCOMPARE(lines.size(), 18);
        QCOMPARE(lines[0], "frequency_hz,mean_dbfs,max_dbfs,density_dbfs_hz");
        QVERIFY(lines[1].startsWith("2436500000,"));
        QCOMPARE(lines[11].section(',', 0, 0), "2437125000");
        CHECK_NEAR(lines[11].section(',', 1, 1).toDouble(), 0, 0.01);
    }

    void eachCapturesSpectrumHasItsOwnRate() {
        scratch_.write("rates.sigmf-data", tone(2000, 0.125));
        scratch_.write("rates.sigmf-meta",
                       R"({"global": {"core:datatype": "cf32_le", "core:sample_rate": 8000}, "captures": [
            {"core:sample_start": 0, "sdrangel:sample_rate": 8000}, {"core:sample_start": 1000, "sdrangel:sample_rate": 24000}]})");
        const QString table = run("spectrum rates.sigmf-meta --fft 16").out;
        for (const QString hertz : {"1000", "3000"}) {
            CHECK_CONTAINS(table, QRegularExpression('\n' + hertz + ",-?0.00"));
        }
    }

    void snapshotsOfTwoClassesAreGenerated() {
        QCOMPARE(
            run(R"(generate --task occupancy --classes "802.15.4 2425,802.15.4 2430" --count 5 --out two.sigmf-meta)")
                .error,
            "");
        QCOMPARE(readJson(scratch_ / "two.sigmf-meta")["annotations"][0]["bandwatch:labels"].size(), 1);
    }

    void classifyJudgesEachFrameAlone() {
        for (const QString hint : {"", " --bandwidth 16.6M --offset 0 --threads 1"}) {
            const std::vector<Json> lines = run("classify wifi.cf32 --rate 20M --frame 50k --json" + hint).lines();
            QCOMPARE(lines.size(), 4);
            const Json& frame = lines[1];
            QVERIFY(lines[0]["verdict"] == "noise" && frame["verdict"] == "ofdm" && frame["nearest"] == "ofdm");
            QVERIFY(frame["sample_start"] == 50000 && frame["sample_count"] == 50000 && frame["confidence"] > 0.9);
            QVERIFY(frame["region"][0] <= frame["rmse"] && frame["rmse"] <= frame["region"][1]);
        }
    }

    void analyzeFindsTheEmissionAndAnnotatesIt() {
        const std::vector<Json> lines =
            run("analyze wifi.cf32 --rate 20M --center 2437M --json --annotate found.sigmf-meta").lines();
        QCOMPARE(lines.size(), 1);
        QVERIFY(lines[0]["verdict"] == "ofdm");
        CHECK_NEAR(lines[0]["freq_lower_hz"].get<double>(), 2428.7e6, 0.3e6);
        CHECK_NEAR(lines[0]["snr_db"].get<double>(), 20, 1);
        QVERIFY(readJson(scratch_ / "found.sigmf-meta")["annotations"][0]["core:label"] == "ofdm");
        CHECK_CONTAINS(run("analyze found.sigmf-meta").out, "ofdm");
    }

    void occupancyMapsChannelsAndSnapshots() {
        const std::vector<Json> lines = run("occupancy wifi.cf32 --rate 20M --center 2437M --json").lines();
        const Json busiest = std::ranges::max(lines, {}, [](const Json& line) { return line["duty"].get<double>(); });
        QVERIFY(busiest["technology"] == "802.11" && busiest["channel"] == 6 && busiest["coverage"] == "full" &&
                busiest["center_hz"] == 2437e6);
        CHECK_NEAR(busiest["duty"].get<double>(), 0.25, 0.01);
        CHECK_CONTAINS(run("occupancy wifi.cf32 --rate 20M --center 2437M --csv").out, "802.11,6,2437000000,full,0.2");

        const std::vector<Json> snapshots = run("occupancy wifi.cf32 --rate 10M --snapshots --json").lines();
        QCOMPARE(snapshots.size(), 200000 / 128);
        QVERIFY(snapshots[2]["sample_start"] == 256 && snapshots[2]["scores"].size() == 15 &&
                snapshots[2]["active"].is_array());

        const Run outside = run("occupancy wifi.cf32 --rate 20M --center 868M --json");
        QVERIFY(outside.status == 0 && outside.out.isEmpty());
        CHECK_CONTAINS(outside.error, "outside the 2.4 GHz band");
    }

    void radiosAreListedAndAnalysed() {
        CHECK_CONTAINS(run("devices --device driver=scripted").out, "Scripted radio");
        QCOMPARE(run("analyze --device driver=scripted,file=wifi.cf32 --seconds 0.03 --json").lines().size(), 3);
    }

    void oneSeedGeneratesTheSameBytesOnAnyNumberOfThreads() {
        for (const QString task : {"waveform", "occupancy"}) {
            for (const QString threads : {"1", "2"}) {
                QCOMPARE(run(QString("generate --task %1 --count 12 --seed 4 --out g%2.sigmf-meta --threads %2 --force")
                                 .arg(task, threads))
                             .status,
                         0);
            }
            QVERIFY(contentOf("g1.sigmf-data") == contentOf("g2.sigmf-data"));
            QCOMPARE(readJson(scratch_ / "g1.sigmf-meta")["annotations"].size(), 12);
        }
    }

    void aModelLearnsAUsersOwnClassesFromAnnotations() {
        QCOMPARE(run("generate --task waveform --count 120 --seed 1 --frame 8192 --snr-min 10 --families fsk,ofdm "
                     "--out own.sigmf-meta")
                     .status,
                 0);
        const std::string meta = contentOf("own.sigmf-meta");
        scratch_.write("own.sigmf-meta",
                       QString::fromStdString(meta).replace("\"unknown\"", "\"=my, pager\"").toStdString());
        QCOMPARE(run("train --task waveform --preset quick --seed 1 --data own.sigmf-meta --out own.safetensors").error,
                 "");
        const std::vector<Json> lines =
            run("classify own.sigmf-meta --frame 8192 --bandwidth 50M --model own.safetensors --json").lines();
        QVERIFY(lines.at(0)["nearest"] == "=my, pager" && lines.at(1)["nearest"] == "ofdm");

        QCOMPARE(run("evaluate --task waveform --model own.safetensors --data own.sigmf-meta --out own").error, "");
        QVERIFY(readJson(scratch_ / "own/metrics.json")["accuracy"] > 0.9);
        CHECK_CONTAINS(contentOf("own/confusion.csv").c_str(), "\n\"'=my, pager\",");
        QVERIFY(isPng("own/confusion.png"));
    }

    void everyPresetTrainsAModelThatRuns() {
        QCOMPARE(run("generate --task occupancy --count 300 --seed 2 --out snapshots.sigmf-meta").status, 0);
        for (const QString recipe :
             {"waveform --preset full --count 60", "waveform --preset paper --count 16 --set /watchdog/bins=256",
              "occupancy --preset quick --count 500", "occupancy --preset paper --count 8",
              "occupancy --preset full --data snapshots.sigmf-meta"}) {
            QCOMPARE(run("train --epochs 1 --seed 2 --out m.safetensors --force --task " + recipe).error, "");
            const Run used = run(recipe.startsWith("waveform")
                                     ? "classify tone.cf32 --rate 10M --frame 5000 --json --model m.safetensors"
                                     : "occupancy tone.cf32 --rate 10M --snapshots --json --model m.safetensors");
            QCOMPARE(used.lines().size(), recipe.startsWith("waveform") ? 2 : 78);
        }
    }

    void evaluationsWriteTheirMetricsAndPictures() {
        QCOMPARE(run("evaluate --task waveform --count 1 --compare paper --out w").error, "");
        const Json waveforms = readJson(scratch_ / "w/metrics.json");
        QVERIFY(waveforms["snr"].back()["classifier_percent"] == 100 && waveforms["scenes"]["emissions"] == 5 &&
                waveforms["compare"].size() == 2);
        QCOMPARE(run("evaluate --task occupancy --count 1 --out o").error, "");
        QVERIFY(readJson(scratch_ / "o/metrics.json")["mixtures"]["802.15.1"]["true_positives_same_percent"] > 95);
        for (const char* picture : {"w/confusion.png", "w/accuracy_by_snr.png", "w/rmse_by_class.png",
                                    "o/confusion.png", "o/same_technology.png"}) {
            QVERIFY2(isPng(picture), picture);
        }
    }

    void standardInputGivesWhatTheFileGives() {
        for (const QString command :
             {"info", "spectrum --fft 64", "classify --frame 30000", "analyze --csv", "occupancy"}) {
            const QString options = " --format cf32_le --rate 20M --center 2437M";
            const Run piped = run(command + " -" + options, contentOf("wifi.cf32") + "odd");
            QVERIFY2(piped.status == 0 && piped.out.size() > 100, qPrintable(command + piped.error));
            QCOMPARE(piped.out, run(command + " wifi.cf32" + options).out);
        }
        const std::string sound = wav(shorts, chunk("data", encode(tone(1000, 0.125, 0.5F), shorts)));
        QVERIFY(run("info - --json", sound).lines().at(0)["samples"] == 1000);
        QVERIFY(run("classify - --frame 500 --json", sound).lines().size() == 2);
        CHECK_CONTAINS(run("analyze -", "12345678").error, "standard input: the sample format and rate are not known");
    }

    void aRecordingHoldsTheSecondsAskedForAndIsNeverReplacedUnasked() {
        QCOMPARE(run("record band.sigmf-meta --seconds 0.02").error, "");
        QVERIFY(run("info band.sigmf-meta --json").lines().at(0)["samples"] == 400000);
        CHECK_CONTAINS(run("record band.sigmf-meta --seconds 0.02").error, "already exists");
        QCOMPARE(run("record band.sigmf-meta --force --device driver=scripted,file=wifi.cf32 --center 5.800000001G "
                     "--seconds 0.01")
                     .error,
                 "");
        QVERIFY(contentOf("band.sigmf-data") == contentOf("wifi.cf32"));
        QVERIFY(run("info band.sigmf-meta --json").lines().at(0)["center_hz"] == 5800000001.0);
    }

    void aRecordingOpensAfterAKillOrAFullDisk() {
        const QString record = "exec '%1' record %2.sigmf-meta --device driver=scripted --rate 2M --sweep";
        for (const QString name : {"killed", "full"}) {
            QProcess process;
            process.setWorkingDirectory((scratch_ / "").c_str());
            process.start("bash", {"-c", (name == "full" ? "ulimit -f 3001; " : "") +
                                             record.arg(installedPath("bin/bandwatch").c_str(), name)});
            const QFileInfo data((scratch_ / (name.toStdString() + ".sigmf-data")).c_str());
            QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(data.filePath()).size() > 3000000, 30000);
            name == "full" ? void() : process.kill();
            QVERIFY(process.state() == QProcess::NotRunning || process.waitForFinished());
            QCOMPARE(process.readAllStandardError().contains("all that came before kept"), name == "full");
            const Json info = run("info --json " + name + ".sigmf-meta").lines().at(0);
            QVERIFY(info["samples"] == QFileInfo(data.filePath()).size() / 8 && info["segments"] >= 4);
        }
    }

    void aSensorWithNoScreenLogsWhatItHears() {
        const Run heard =
            run("analyze --device driver=scripted,file=wifi.cf32 --seconds 0.05 --json --log sensor.sqlite");
        QVERIFY(heard.lines().size() == 5 && heard.lines()[4]["verdict"] == "ofdm");
        QCOMPARE(run("log sensor.sqlite --verdict ofdm --from 2.43G").out.count('\n'), 6);
        QCOMPARE(run("log sensor.sqlite --to 2.42G").out.count('\n'), 1);
        const std::vector<Json> duties =
            run("occupancy --device driver=scripted,file=wifi.cf32 --seconds 0.1 --every 0.04 --json").lines();
        QVERIFY(duties.front()["start_s"] == 0 && duties.back()["start_s"] > 0.04);
    }

    void anExtractedBoxIsARecordingOfItsOwn() {
        QCOMPARE(run("extract tone.cf32 --rate 1M --center 1G --start 2k --count 5k --offset 120k --bandwidth 80k "
                     "--out box.sigmf-meta")
                     .error,
                 "");
        const Json info = run("info box.sigmf-meta --json").lines().at(0);
        QVERIFY(info["rate_hz"] == 1e5 && info["center_hz"] == 1000120e3 && info["samples"] == 500);
        CHECK_CONTAINS(run("spectrum box.sigmf-meta --fft 20").out, "\n1000125000,0.000");
        CHECK_CONTAINS(run("extract tone.cf32 --rate 1M --out box.sigmf-meta").error, "already exists");
    }

    void screenshotNeedsNoDisplay() {
        QCOMPARE(
            run("wifi.cf32 --rate 20M --center 2437.123M --zoom 2439M:2441M --plot waterfall --screenshot zoomed.svg")
                .error,
            "");
        CHECK_CONTAINS(contentOf("zoomed.svg").c_str(), ">2440.0<");
        QCOMPARE(run("wifi.cf32 --rate 20M --screenshot shot.png").error, "");
        QVERIFY(isPng("shot.png"));
    }

    void failuresAreOneLineWithTheRightStatus_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* arguments, int status, const char* cause) {
            QTest::newRow(arguments) << arguments << status << cause;
        };
        row("info absent.cf32", 1, "absent.cf32: No such file");
        row("analyze empty.cf32 --rate 1M", 1, "empty.cf32: the file is empty");
        row("spectrum tone.cf32", 1, "give --rate");
        row("occupancy tone.cf32 --rate 20M", 1, "give --center");
        row("classify tone.cf32 --rate 1M --frame 100 --model tone.cf32", 1, "tone.cf32: not a model");
        row("tone.cf32 --screenshot new.png", 1, "give --rate");
        row("tone.cf32 --rate 1M --model absent --screenshot new.png", 1, "absent: No such file");
        row("tone.cf32 --rate 1M --screenshot wifi.cf32", 1, "already exists");
        row("train --task waveform --out no/such/folder", 1, "cannot be written");
        row("train --task waveform --data tone.cf32 --rate 1M --out new", 1, "no annotation");
        row("train --task occupancy --set /false_positives/802.11=7 --out new", 1, "must be from 0 to 1");
        row("train --task waveform --set /classifier/hidden=[4096,4096,4096] --out new", 1, "weights");
        row("--device driver=absent --screenshot new.png", 1, "radio 'driver=absent'");
        row("occupancy --device driver=scripted,stall_at=0 --seconds 1", 1, "stopped sending");
        row("analyze --device driver=scripted,block_at=0 --seconds 1 --json", 1, "stopped sending");
        row("record new.sigmf-meta --device driver=scripted --center 9G", 1, "out of range");
        row("log tone.cf32", 1, "tone.cf32: file is not a database");
        row("tone.cf32", 1, "no display");
        row("info", 2, "FILE is required");
        row("analyze", 2, "FILE or --device");
        row("info tone.cf32 --rate fast", 2, "--rate");
        row("info tone.cf32 --format cf24_le", 2, "cf24_le");
        row("spectrum tone.cf32 --fft 0", 2, "--fft");
        row("evaluate --task waveform --study nonsense --out e", 2, "nonsense");
    }

    void failuresAreOneLineWithTheRightStatus() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, cause);
        const Run failed = run(arguments);
        CHECK_CONTAINS(failed.error, cause);
        QCOMPARE(failed.error.count('\n'), 1);
        QCOMPARE(failed.status, status);
        QCOMPARE(failed.out, "");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
