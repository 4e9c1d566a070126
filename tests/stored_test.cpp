// What users have stored still opens. The folder `stored` has a file of each format and version, and none is ever
// rewritten.
#include "app/preferences.h"
#include "core/dataset/request.h"
#include "core/evidence/signal_log.h"
#include "core/learn/model_file.h"
#include "core/learn/recipe.h"
#include "tests/support/helpers.h"

#include <QSettings>

using namespace bw;
using namespace bw::test;

class StoredTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    const std::filesystem::path stored_ = QFINDTESTDATA("stored").toStdString();

private Q_SLOTS:
    void models() {
        const Tuning tuning{20e6, 2437e6};
        Samples air = noise(1 << 19);
        addPacket(air, tuning, "OFDM 24", 2437e6, {0, 1 << 17});
        addPacket(air, tuning, "O-QPSK", 2440e6, {1 << 18, 3 << 17});
        Models models = shippedModels();
        models.waveform = waveform::Model::load(stored_ / "waveform-1.safetensors");
        models.occupancy = std::make_shared<occupancy::Model>(
            learn::ModelFile::load(stored_ / "occupancy-1.safetensors", "occupancy"));
        const Results results = analyzeSamples(air, tuning, Analyzer(models));
        QCOMPARE(results.emissions.at(0).verdict.label(), "ofdm");
        occupancy::Usage usage;
        for (const TimedUsage& slice : results.usage) {
            usage.add(slice.usage);
        }
        CHECK_NEAR(usage.channels[channelIndex(Technology::Wifi, 6)].duty(), 0.25, 0.03);
        CHECK_NEAR(usage.channels[channelIndex(Technology::LowRate, 18)].duty(), 0.25, 0.03);
    }

    void recipes() {
        for (const std::string task : {"waveform", "occupancy"}) {
            QCOMPARE(errorOf([&] { learn::Recipe::load(stored_ / (task + "-recipe-1.json"), task).check(); }),
                     "no error");
        }
        const auto request = dataset::Request::load(stored_ / "dataset-1.json");
        QVERIFY(request.count == 12 && request.seed == 5 &&
                request.classes == (std::vector<std::string>{"ofdm", "lfm"}));
    }

    void log() {
        std::filesystem::copy_file(stored_ / "log-1.sqlite", scratch_ / "log.sqlite");
        const std::vector<evidence::LogEntry> entries =
            evidence::SignalLog(scratch_ / "log.sqlite").find({"ofdm"}, 100);
        QVERIFY(!entries.empty());
        CHECK_NEAR(entries.front().bandHz.center(), 2432.86e6, 0.01e6);
        CHECK_CONTAINS(entries.front().source.c_str(), "scripted");
    }

    void settings() {
        scratch_.makeItHome();
        const std::filesystem::path path = QSettings().fileName().toStdString();
        std::filesystem::create_directories(path.parent_path());
        std::filesystem::copy_file(stored_ / "settings-1.conf", path);
        QSettings().sync();
        QCOMPARE(app::preferences::bookmarks().at("Channel 6"), 2437e6);
        QCOMPARE(app::preferences::policy().rules.at(0).label, "lfm");
        QCOMPARE(app::preferences::lastRadio().value_or(radio::Settings()).gainDb, 20);
        QCOMPARE(app::preferences::models().regions.falseAlarmPercent, 2);
    }
};

QTEST_GUILESS_MAIN(StoredTest)
#include "stored_test.moc"
