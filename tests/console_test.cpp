// An operator's work in the window, on the scripted radio.
#include "app/preferences.h"
#include "core/base/files.h"
#include "core/dsp/vector_ops.h"
#include "tests/support/window_fixture.h"
#include "widgets/frequency_ribbon.h"
#include "widgets/rules_dialog.h"
#include "widgets/selection_panel.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QSettings>
#include <QTableView>

using namespace bw;
using namespace bw::app;
using namespace bw::test;

class ConsoleTest : public WindowFixture {
    Q_OBJECT

    template <typename Widget = QWidget>
    Widget* find(const QString& name) const {
        return window_->findChild<Widget*>(name);
    }
    const Status& state() const { return window_->monitor().status(); }
    QString readings() const { return spectrum().psd().readings().join('\n'); }

    /// At a rate that leaves time for a test on a busy machine.
    bool listen(const std::string& script) const {
        window_->workspace().openRadio({"driver=scripted," + script, 4e6}, false);
        return QTest::qWaitFor([&] { return state().received > 0; }, patienceMs);
    }
    std::string scene() const { return "file=" + (scratch_ / "scene.cf32").string(); }

    void enter(const QString& name, const QString& text) const {
        type(find(name), text);
        work(find(name), Qt::Key_Return);
    }

private Q_SLOTS:
    void controlsComeFromTheRadioAndShowWhatItReallySet() {
        QVERIFY(listen("rates=1e6-3e6:4e6:8e6"));
        auto* lna = find<QDoubleSpinBox>("gain-LNA");
        QVERIFY(!lna->isEnabled() && find<QDoubleSpinBox>("gain-ATT")->minimum() == -20);
        work(find("automaticGain"), Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(lna->isEnabled(), patienceMs);
        enter("gain-LNA", "37");
        QTRY_COMPARE_WITH_TIMEOUT(lna->value(), 32.0, patienceMs);
        for (const bool automatic : {true, false}) {
            work(find("automaticGain"), Qt::Key_Space);
            QTRY_COMPARE_WITH_TIMEOUT(state().health.report.automaticGain, automatic, patienceMs);
        }
        QCOMPARE(lna->value(), 32.0);
        work(find("antenna"), Qt::Key_Down);
        QTRY_COMPARE_WITH_TIMEOUT(state().health.report.antenna, "TX/RX", patienceMs);
        work(find("setting-bias"), Qt::Key_Down);
        QTRY_COMPARE_WITH_TIMEOUT(state().health.report.driverSettings[0].value, "true", patienceMs);

        enter("rate", "3,2");
        QTRY_VERIFY_WITH_TIMEOUT(message().contains("refused 3.2 MS/s") && state().received > 0, patienceMs);
        QVERIFY(find<QLineEdit>("rate")->text() == "3 MS/s" && spectrum().spanHz().width() == 3e6);
        QVERIFY(preferences::lastRadio().value_or(radio::Settings()).gainsDb.at("LNA") == 37);
    }

    void itIsTunedByTypingWheelAxisAndBookmark() {
        QVERIFY(listen(""));
        const auto centerHz = [&] { return spectrum().viewHz().center(); };
        enter("center", "2437,000001");
        QTRY_COMPARE_WITH_TIMEOUT(centerHz(), 2437000001.0, patienceMs);
        QWheelEvent wheel({9, 9}, {}, {}, {0, 240}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(find("center"), &wheel);
        QTRY_COMPARE_WITH_TIMEOUT(centerHz(), 2439000001.0, patienceMs);

        auto* axis = spectrum().findChild<FrequencyRibbon*>();
        const QPoint to(400 - spectrum().psd().canvas()->width() / 4, 9);
        QTest::mousePress(axis, Qt::LeftButton, {}, {400, 9});
        QTest::mouseMove(axis, to);
        QTest::mouseRelease(axis, Qt::LeftButton, {}, to);
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(centerHz() - 2440e6) < 2e4, patienceMs);

        preferences::setBookmarks({{"R&D", 5.8e9}});
        find<QMenu>("bookmarks")->popup({});
        work(find("bookmarks"), Qt::Key_Down);
        work(find("bookmarks"), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(centerHz(), 5.8e9, patienceMs);
        const auto& traces = spectrum().psd().traces().sets();
        QTRY_VERIFY_WITH_TIMEOUT(!traces.empty() && traces.rbegin()->first > 5e9, patienceMs);
        QCOMPARE(traces.size(), 1); // nothing is left of the earlier tunings
    }

    void anUnpluggedRadioSaysSoComesBackAndCanAlwaysBeStopped() {
        QVERIFY(listen("throw_at=2e6,away_s=1"));
        QTRY_VERIFY_WITH_TIMEOUT(status().contains("NO DATA, reconnecting"), patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(state().received > 3e6, patienceMs);
        QTest::qWait(1500);
        QVERIFY(listen("block_at=1e5"));
        QTRY_VERIFY_WITH_TIMEOUT(status().contains("NO DATA"), patienceMs);
        press("Ctrl+W");
        QVERIFY(window_->monitor().session() == nullptr);
        QVERIFY(open("scene.cf32"));
    }

    void aRateChosenDuringAnOutageIsWaitedFor() {
        QVERIFY(listen("throw_at=2e6,away_s=2"));
        QTRY_VERIFY_WITH_TIMEOUT(status().contains("NO DATA, reconnecting"), patienceMs);
        enter("rate", "0,25");
        QTRY_VERIFY_WITH_TIMEOUT(state().received > 0 && window_->monitor().rateHz() == 250e3, patienceMs);
    }

    void startingWithTheLastRadioKeepsItsSettings() {
        preferences::setLastRadio({.arguments = "driver=scripted", .rateHz = 4e6, .centerHz = 868e6, .ppm = 7});
        Options options;
        options.input.device = "driver=scripted";
        options.input.overrides.centerHz = 433e6;
        window_->start(options);
        QTRY_COMPARE_WITH_TIMEOUT(state().tuning, (Tuning{4e6, 433e6}), patienceMs);
        QCOMPARE(window_->workspace().radio().ppm, 7);
    }

    void zoomingALivePictureDoesNotHastenItsRows() {
        QVERIFY(listen(""));
        const auto zoomIn = [&] { window_->monitor().steer([](Timeline& timeline) { timeline.zoom(1e-9, 0); }); };
        const Index usual = window_->monitor().frameSamples();
        press("Space");
        zoomIn();
        QCOMPARE(window_->monitor().frameSamples(), usual);
        press("Space");
        QVERIFY(window_->monitor().timeline().shown().length() < 1000 && window_->monitor().frameSamples() > 4000);
        QVERIFY(RowSettings::forLiveSpan(256, 900, 65536, hann, 20e6).samplesPerRow > 20e6 / 40);
    }

    void whatComesDuringAPauseCanBeMeasured() {
        QVERIFY(listen(""));
        press("Space");
        const Index later = state().received + 2000000;
        QTRY_VERIFY_WITH_TIMEOUT(state().analysed > later + 100, patienceMs);
        QCOMPARE(window_->monitor().reader()({later, later + 100}).samples.size(), 100);
        QCOMPARE(std::ssize(window_->monitor().reader()({0, later}).samples), later);
    }

    void thePausedPictureOutlastsTheRowsThatFollow() {
        WaterfallImage image;
        QImage canvas(20, 20, QImage::Format_RGB32);
        QPainter painter(&canvas);
        for (Index at = 0; at < 600; ++at) {
            image.add({{at, at + 1}, {0, 1}, std::vector<float>(65536, 1)});
            if (at == 20) {
                image.draw(painter, canvas.rect(), {10, 20}, {0, 1});
            }
        }
        QVERIFY(!image.levelAt(5, 0.5) && image.levelAt(15, 0.5) && !image.levelAt(25, 0.5) && image.levelAt(599, 0.5));
    }

    void pausedRowsKeepTheirTimeTuningAndBoxesThroughARetune() {
        QVERIFY(listen(scene()));
        QTRY_VERIFY_WITH_TIMEOUT(boxOf("unknown") != nullptr && state().received > 2e6, patienceMs);
        press("Space");
        const Mark mark = boxOf("unknown")->mark;
        const auto level = [&] { return spectrum().waterfall().image().levelAt(750000, 2438e6); };
        const std::optional<double> before = level();
        window_->workspace().tune(2442e6);
        QTRY_VERIFY_WITH_TIMEOUT(state().tuning == (Tuning{4e6, 2442e6}) && state().received > 22e6, patienceMs);
        window_->resize(1200, 700);
        QVERIFY(before > -70 && level() == before && boxOf("unknown")->mark.bandHz.overlap(mark.bandHz) > 0);
        drawBox({550000, 950000}, {2437.7e6, 2438.3e6}); // its samples were kept by the pause
        QTRY_VERIFY_WITH_TIMEOUT(window_->views().selection->summary().contains("unknown at 2.43"), patienceMs);

        press("Space");
        CHECK_NEAR(spectrum().viewHz().center(), 2442e6, 1);
        press("Home");
        QVERIFY(!window_->monitor().timeline().playing() && spectrum().viewHz().contains(2436e6) &&
                boxOf("ofdm") != nullptr);
        QCOMPARE(spectrum().waterfall().image().breaksDuring({0, Index{1} << 40}).size(), 1);
    }

    void markersChannelPowerCalibrationAndClippingReadTrue() {
        Samples samples = noise(1 << 20, 1e-8);
        addAt(samples, 0, tone(1 << 20, 0.125, 0.1F));
        addAt(samples, 0, tone(1 << 20, -0.25, 0.01F));
        addSignal(samples, "ofdm", {{0, 1 << 20}, Band::around(0.35, 0.1)}, -20);
        scratch_.write("tones.cf32", samples);
        QVERIFY(open("tones.cf32"));
        press("M");
        press("D");
        CHECK_CONTAINS(readings(), "Marker 2.4395 GHz, -20.0 dBFS\nΔ -7.5 MHz, -20.0 dB");
        press("Shift+M");
        PsdPlot& psd = spectrum().psd();
        for (const auto& [frequencyHz, keys] : {std::pair(2442e6, Qt::NoModifier), {2446e6, Qt::ShiftModifier}}) {
            QTest::mouseClick(psd.canvas(), Qt::LeftButton, keys,
                              QPoint(qRound(psd.transform(QwtAxis::XBottom, frequencyHz)), 50));
        }
        work(find("calibrated"), Qt::Key_Space);
        enter("offset", "-12");
        QVERIFY2(readings().contains(QRegularExpression(R"(Channel -42\.[01] dBm, 99% in (1\.9|2\.0))")),
                 qPrintable(readings()));

        QVERIFY(!status().contains("CLIP"));
        QVERIFY(listen("file=" + scratch_.write("loud.cf32", tone(800, 0.125)).string()));
        QTRY_VERIFY_WITH_TIMEOUT(status().contains("CLIPPING"), patienceMs);
    }

    void aWatchedChannelGetsAVerdictOnEveryFrame() {
        QVERIFY(listen(scene()));
        QTRY_VERIFY_WITH_TIMEOUT(boxOf("unknown") != nullptr, patienceMs);
        press("U");
        press("W");
        for (const char* verdict : {"unknown", "noise"}) {
            QTRY_COMPARE_WITH_TIMEOUT(window_->monitor().watchedVerdict(), verdict, patienceMs);
        }
        window_->workspace().tune(2600e6);
        QTRY_VERIFY_WITH_TIMEOUT(window_->monitor().watchedVerdict().empty(), patienceMs);
        const double usual = window_->workspace().models().waveform->regions()[0].high;
        work(find("falseAlarms"), Qt::Key_End);
        QVERIFY(window_->workspace().models().waveform->regions()[0].high < usual && state().received > 0);
    }

    void aRuleAlertsOnceAndRecordsAndTheLogOpensThatAfterARestart() {
        press("Ctrl+Shift+R");
        auto* rules = window_->findChild<RulesDialog*>();
        QTest::mouseClick(rules->findChild<QWidget*>("add"), Qt::LeftButton);
        work(rules->findChild<QCheckBox*>(), Qt::Key_Space);
        QTest::keyClick(rules, Qt::Key_Return);
        QCOMPARE(preferences::policy().rules.size(), 1);
        QVERIFY(listen(scene()));
        QTRY_VERIFY_WITH_TIMEOUT(message().contains("Alert") && state().analysed > 5e6, patienceMs);
        QCOMPARE(window_->findChild<QListWidget*>()->count(), 1);

        newWindow();
        press("Ctrl+L");
        auto* table = find<QTableView>("logTable");
        QTRY_VERIFY_WITH_TIMEOUT(table->model()->rowCount() >= 8, patienceMs);
        const int all = table->model()->rowCount();
        work(find("logVerdict"), Qt::Key_End);
        QTRY_VERIFY_WITH_TIMEOUT(table->model()->rowCount() < all, patienceMs);
        QTest::mouseClick(find("exportLog"), Qt::LeftButton);
        saveAs("log");
        QTRY_VERIFY_WITH_TIMEOUT(message().startsWith("Saved"), patienceMs);
        QCOMPARE(std::ranges::count(contentOf("log.csv"), '\n'), table->model()->rowCount() + 1);
        type(find("logTo"), "24o0");
        QVERIFY(!find("deleteLog")->isEnabled());
        type(find("logTo"), "2450");
        QVERIFY(find("deleteLog")->isEnabled());
        table->setFocus();
        QTest::qWait(300); // leaving the field loads the rows again
        table->selectRow(2);
        work(table, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(window_->views().selection->summary().contains("unknown at 2.43"), patienceMs);
    }

    void aFullQuotaStaysAmongTheAlerts() {
        QVERIFY(listen(scene()));
        window_->workspace().keeper()->setPolicy({{{.record = true}}, scratch_ / "full", 1, 1, 1});
        const auto listed = [&] {
            return window_->findChild<QListWidget*>()->findItems("quota", Qt::MatchContains).size();
        };
        QTRY_COMPARE_WITH_TIMEOUT(listed(), 1, patienceMs);
    }

    void recordingByHandFollowsARetune() {
        QVERIFY(listen(""));
        press("Ctrl+R");
        saveAs("mine");
        QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(scratch_ / "mine.sigmf-data"), patienceMs);
        window_->workspace().tune(2412e6);
        QTRY_COMPARE_WITH_TIMEOUT(state().tuning, (Tuning{4e6, 2412e6}), patienceMs);
        QTest::qWait(100);
        press("Ctrl+R");
        QTRY_VERIFY_WITH_TIMEOUT(message().contains("recording has ended"), patienceMs);
        window_.reset();
        QCOMPARE(io::Recording(scratch_ / "mine.sigmf-meta").segments().at(1).tuning.centerHz, 2412e6);
    }

    void aGainCanBeTypedDuringASweep() {
        window_->workspace().openRadio({.arguments = "driver=scripted", .rateHz = 4e6, .gainDb = 0}, true);
        QTRY_VERIFY_WITH_TIMEOUT(state().received > 0 && find("gain-LNA")->isEnabled(), patienceMs);
        type(find("gain-LNA"), "24");
        const Index reports = state().health.report.number;
        QTRY_VERIFY_WITH_TIMEOUT(state().health.report.number > reports + 2, patienceMs);
        work(find("gain-LNA"), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(state().health.report.gains[0].valueDb, 24.0, patienceMs);
    }

    void settingsComeBackAndBrokenOnesGiveWay() {
        QVERIFY(open("scene.cf32"));
        work(find("automaticLevels"), Qt::Key_Space);
        const double bottomDb = find<QDoubleSpinBox>("bottom")->value();
        work(find("theme"), Qt::Key_Down);
        work(find("persistence"), Qt::Key_Space);
        newWindow();
        QVERIFY(bottomDb != Levels().lowDb && find<QDoubleSpinBox>("bottom")->value() == bottomDb);
        QVERIFY(find<QCheckBox>("persistence")->isChecked() &&
                window_->grab().toImage().pixelColor(600, 60).lightness() > 200);
        work(find("theme"), Qt::Key_Up);

        window_.reset();
        QSettings().sync();
        writeFile(QSettings().fileName().toStdString(),
                  "[display]\nfftSize=-4\nwindow=99\nautomaticLevels=0\ntop=-50\nbottom=-50\nminHold=1\n[window]\n"
                  "docks=@ByteArray(\\0\\0\\0\\xff\\0\\0\\0\\x1\\xfd\\xff\n[models]\nchosen={\\\"waveform\\\":\\\"/"
                  "gone\\\"}\n"
                  "[evidence]\npolicy={\\\"rules\\\":[3\n[radio\nlast");
        QSettings().sync();
        newWindow();
        window_->start({});
        CHECK_CONTAINS(message(), "/gone");
        QVERIFY(find<QCheckBox>("minHold")->isChecked() && find<QComboBox>("fftSize")->currentIndex() == 0);
        QTRY_VERIFY_WITH_TIMEOUT(boxOf("ofdm") != nullptr, patienceMs);
    }
};

QTEST_MAIN(ConsoleTest)
#include "console_test.moc"
