// Third-party recordings, from the folder that BANDWATCH_CAPTURES names. Nothing was trained on them.
#include "core/base/json.h"
#include "core/pipeline/selection.h"
#include "core/source/file_source.h"
#include "core/waveform/teaching.h"
#include "tests/support/helpers.h"

#include <format>
#include <map>

using namespace bw;
using namespace bw::test;

class CapturesTest : public QObject {
    Q_OBJECT

    const std::filesystem::path folder_ = qEnvironmentVariable("BANDWATCH_CAPTURES").toStdString();
    std::vector<Json> entries_;

    Results analyze(const Json& entry, std::optional<double> centerHz) const {
        const double rateHz = entry["rate_hz"].is_number() ? entry["rate_hz"].get<double>() : 1e6;
        const io::Recording recording(folder_ / entry["file"].get<std::string>(),
                                      {.rateHz = rateHz, .centerHz = centerHz});
        FileSource source(std::make_shared<io::Recording>(recording));
        Analyzer analyzer(shippedModels());
        Results all;
        analyzeSource(source, analyzer, [&](Results results, Index) { all.add(std::move(results)); });
        return all;
    }

private Q_SLOTS:
    void initTestCase() {
        if (folder_.empty()) {
            QSKIP("BANDWATCH_CAPTURES is not set");
        }
        for (const Json& entry : readJson(folder_ / "index.json")) {
            entries_.push_back(entry);
        }
    }

    void theVerdictWithMostEnergyIsRight() {
        int right = 0;
        int judged = 0;
        for (const Json& entry : entries_) {
            std::map<std::string, double> energies{{"noise", 0}};
            for (const Emission& emission : analyze(entry, std::nullopt).emissions) {
                energies[std::string(emission.verdict.label())] += fromDb(emission.powerDbfs) * emission.time.length();
            }
            const std::string verdict =
                std::ranges::max_element(energies, {}, [](const auto& pair) { return pair.second; })->first;
            const std::string file = entry["file"];
            const bool accepted = std::ranges::count(entry["verdicts"], Json(verdict)) > 0;
            qInfo("%s: %s%s", file.c_str(), verdict.c_str(), accepted || entry["verdicts"].empty() ? "" : " (wrong)");
            QVERIFY(accepted || (file != "wifi-11a-6m-cabled.cs16" && file != "fsk-wmbus.cu8"));
            right += accepted ? 1 : 0;
            judged += entry["verdicts"].empty() ? 0 : 1;
        }
        qInfo("%d of %d are right", right, judged);
        QVERIFY(judged > 0 && right >= judged - 2);
    }

    void wifiShowsOnWhicheverChannelItIsSaidToBeAndOnNoOther() {
        int checked = 0;
        for (const Json& entry : entries_) {
            for (int number = 1; number <= 14 && entry["file"].get<std::string>().starts_with("wifi"); ++number) {
                const std::size_t own = channelIndex(Technology::Wifi, number);
                occupancy::Usage usage;
                for (const TimedUsage& slice : analyze(entry, channelPlan()[own].centerHz).usage) {
                    usage.add(slice.usage);
                }
                for (std::size_t i = 0; i < usage.channels.size(); ++i) {
                    QVERIFY2(i == own ? usage.channels[i].duty() > 0.5 : usage.channels[i].duty() < 0.15,
                             qPrintable(QString("%1 on %2: %3 at %4")
                                            .arg(entry["file"].get<std::string>().c_str())
                                            .arg(number)
                                            .arg(usage.channels[i].duty())
                                            .arg(channelPlan()[i].centerHz)));
                }
                ++checked;
            }
        }
        QVERIFY(checked > 0);
    }

    /// The model that this makes is thrown away.
    void aClassTaughtFromTheFirstHalfOfARecordingIsFoundInTheSecond() {
        const auto recording = std::make_shared<io::Recording>(folder_ / "nxdn-4fsk-wav.wav", io::Overrides());
        const Index piece = recording->samples() / 20;
        const auto boxAt = [&](Index number) { return Selection{{number * piece, (number + 1) * piece}, {-6e3, 6e3}}; };
        std::vector<Lesson> lessons(10);
        for (Index number = 0; number < std::ssize(lessons); ++number) {
            lessons[number] = lessonOf(readerOf(recording), shippedModels().waveform, boxAt(number), "nxdn");
        }
        const waveform::Taught taught =
            waveform::teach(learn::ModelFile::load(learn::shippedModelPath("waveform"), waveform::task),
                            cutLessons(lessons, quietly), {quietly});
        QVERIFY(taught.afterPercent >= taught.beforePercent - 1);

        Models models = shippedModels();
        models.waveform = waveform::Model::from(taught.model);
        FileSource secondHalf(recording, 10 * piece);
        Analyzer analyzer(models);
        Index frames = 0;
        Index named = 0;
        analyzeSource(secondHalf, analyzer, [&](const Results& results, Index) {
            frames += std::ssize(results.frames);
            named += std::ranges::count(results.frames, "nxdn", &FrameVerdict::label);
        });
        Index boxes = 0;
        for (Index number = 10; number < 20; ++number) {
            boxes += inspect(readerOf(recording), *models.waveform, boxAt(number)).emission.verdict.label() == "nxdn"
                         ? 1
                         : 0;
        }
        qInfo("%s", std::format("nxdn: {} of 10 boxes and {} of {} frames; old classes {}%, then {}%", boxes, named,
                                frames, taught.beforePercent, taught.afterPercent)
                        .c_str());
        QVERIFY(boxes >= 9 && named > 0 && named >= 0.9 * frames);
    }
};

QTEST_GUILESS_MAIN(CapturesTest)
#include "captures_test.moc"
