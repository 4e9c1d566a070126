// The main window, driven by mouse and keys.
#include "core/dsp/vector_ops.h"
#include "tests/support/window_fixture.h"
#include "widgets/file_details_dialog.h"
#include "widgets/occupancy_map.h"
#include "widgets/occupancy_panel.h"
#include "widgets/overview_bar.h"
#include "widgets/psd_plot.h"
#include "widgets/signal_list.h"
#include "widgets/spectrum_view.h"
#include "widgets/verdict_panel.h"
#include "widgets/watchdog_plot.h"
#include "widgets/waterfall_plot.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QTableView>

using namespace bw;
using namespace bw::app;
using namespace bw::test;

class WindowTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void withNoArgumentsTheSimulatedBandRunsWithVerdicts() {
        window_->start({});
        CHECK_CONTAINS(window_->windowTitle(), "Simulated band");
        QTRY_VERIFY_WITH_TIMEOUT(boxOf("ofdm") != nullptr && window_->views().verdicts->watchdog().frameCount() > 0,
                                 patienceMs);
        QTest::keyClick(window_.get(), Qt::Key_Space);
        const Index paused = window_->monitor().timeline().shown().end;
        const Index received = window_->monitor().status().received;
        QTRY_VERIFY_WITH_TIMEOUT(window_->monitor().status().received > received + 2000000, patienceMs);
        QCOMPARE(window_->monitor().timeline().shown().end, paused);
    }

    void aScriptedRadioFeedsEveryView() {
        Options options;
        options.input.device = "driver=scripted,overflow_at=3000000,file=" + (scratch_ / "scene.cf32").string();
        window_->start(options);
        QTRY_VERIFY_WITH_TIMEOUT(
            boxOf("ofdm") != nullptr && boxOf("unknown") != nullptr && status().contains("1 overflows"), patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(
            window_->views().occupancy->usage().channels[channelIndex(Technology::Wifi, 6)].busyS > 0, patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(window_->views().list->table().rowCount() > 0, patienceMs);
    }

    void clickingABoxSelectsItEverywhereAndExplainsIt() {
        QVERIFY(open("scene.cf32"));
        QCOMPARE(window_->views().list->table().rowCount(), 2);
        QVERIFY(boxOf("unknown") != nullptr);
        QTest::mouseClick(spectrum().waterfall().canvas(), Qt::LeftButton, {},
                          boxOf("unknown")->rect.center().toPoint());
        auto* table = window_->views().list->findChild<QTableView*>();
        QCOMPARE(table->selectionModel()->selectedRows().value(0).row(), 1);
        CHECK_CONTAINS(window_->views().verdicts->explanation(), "Unknown: its RMSE");

        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 1)).center());
        QVERIFY(boxOf("ofdm")->selected && !boxOf("unknown")->selected);
        CHECK_CONTAINS(window_->views().verdicts->explanation(), "inside the OFDM region");

        QTest::keyClick(window_->views().list->findChild<QComboBox*>(), Qt::Key_Down);
        QCOMPARE(table->model()->rowCount(), 1);
        CHECK_CONTAINS(table->model()->index(0, SignalTable::Judgement).data().toString(), "unknown");
    }

    void occupancyNamesWhatDisturbsMyChannelOrSaysWhyItIsEmpty() {
        QVERIFY(open("scene.cf32"));
        OccupancyPanel& panel = *window_->views().occupancy;
        QTest::mouseClick(&panel.map(), Qt::LeftButton, {},
                          panel.map().columnOf(channelIndex(Technology::LowRate, 17)).center().toPoint());
        CHECK_CONTAINS(panel.advice(), "Shares with 802.11 ch 6 (20%)");
        window_->workspace().openFile(scratch_ / "scene.cf32", {.rateHz = 20e6, .centerHz = 868e6});
        QTRY_VERIFY_WITH_TIMEOUT(panel.map().accessibleDescription().contains("868 MHz lies outside"), patienceMs);
    }

    void aCarrierIsDrawnAtItsFrequencyBeforeAndAfterZoomingAndPanning() {
        Samples samples = noise(2000000, 1e-6);
        addAt(samples, 0, tone(2000000, 0.15, 0.1F));
        scratch_.write("tone.cf32", samples);
        work(window_->findChild<QComboBox*>("fftSize"), Qt::Key_End);
        QVERIFY(open("tone.cf32"));
        QVERIFY(window_->monitor().resolutionHz() < 500);
        QWidget* canvas = spectrum().waterfall().canvas();
        const auto toneX = [&] { return spectrum().waterfall().transform(QwtAxis::XBottom, 2440e6); };
        const auto brightestX = [&] {
            const QImage image = canvas->grab().toImage();
            const int y = qRound(100 * image.devicePixelRatio());
            int best = 0;
            for (int x = 0; x < image.width(); ++x) {
                best = qBlue(image.pixel(x, y)) > qBlue(image.pixel(best, y)) ? x : best;
            }
            return (best + 0.5) / image.devicePixelRatio();
        };
        CHECK_NEAR(brightestX(), toneX(), 1);
        QCOMPARE(spectrum().psd().canvas()->mapTo(window_.get(), QPoint()).x(),
                 canvas->mapTo(window_.get(), QPoint()).x());
        QCOMPARE(spectrum().psd().canvas()->width(), canvas->width());

        const QPointF at(toneX(), 100);
        QWheelEvent wheel(at, canvas->mapToGlobal(at), {}, {0, 720}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(canvas, &wheel);
        CHECK_NEAR(spectrum().viewHz().width(), 20e6 * std::pow(0.8, 6), 1);
        CHECK_NEAR(toneX(), at.x(), 1);
        QTest::mousePress(canvas, Qt::RightButton, {}, {300, 100});
        QTest::mouseMove(canvas, {200, 100});
        QTest::mouseRelease(canvas, Qt::RightButton, {}, {200, 100});
        CHECK_NEAR(brightestX(), at.x() - 100, 1.5);
        QCOMPARE(spectrum().psd().transform(QwtAxis::XBottom, 2440e6), toneX());
        QTest::keyClick(window_.get(), Qt::Key_0);
        QCOMPARE(spectrum().viewHz().width(), 20e6);
    }

    void withNoSourceNothingCanBeBoxedOrExported() {
        press("B");
        press("Ctrl+Shift+E");
        CHECK_CONTAINS(message(), "Drag a box");
    }

    void moreSignalsThanAScreenHoldsAreThinnedEvenly() {
        constexpr Index count = 70000;
        ResultStore store;
        Results results;
        for (Index id = 0; id < count; ++id) {
            results.emissions.push_back({id, {100 * id, 100 * id + 50}});
        }
        store.add(results);
        const std::deque<Mark>& all = store.around({0, 100 * count}).marks;
        QVERIFY(std::ssize(all) < count / 2 && all.back().id > count - 10);
        QCOMPARE(
            std::ranges::count_if(store.around({0, 100000}).marks, [](const Mark& mark) { return mark.id < 1000; }),
            1000);
    }

    void filesPlayPauseAndSeek() {
        QVERIFY(open("scene.cf32"));
        const Timeline& timeline = window_->monitor().timeline();
        auto* play = window_->findChild<QWidget*>("play");
        QTest::mouseClick(play, Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(timeline.playing() && timeline.shown().begin > 0, patienceMs);
        QTest::mouseClick(play, Qt::LeftButton);
        QVERIFY(!timeline.playing());
        OverviewBar& overview = spectrum().overview();
        QTest::mouseClick(&overview, Qt::LeftButton, {}, {overview.width() * 3 / 4, 20});
        CHECK_NEAR(timeline.shown().begin + timeline.shown().length() / 2.0, 750000, 2000);
        QTRY_VERIFY_WITH_TIMEOUT(window_->monitor().settled(), patienceMs);
        QVERIFY(boxOf("unknown") != nullptr && boxOf("ofdm") == nullptr);
        QVERIFY(spectrum().waterfall().image().levelAt(750000, 2442e6).has_value());
    }

    void aRawFileAsksForItsRateAndInheritsNothing() {
        QVERIFY(open("scene.cf32"));
        window_->workspace().openFile(scratch_.write("other.cf32", noise(50000)), {});
        auto* dialog = window_->findChild<FileDetailsDialog*>();
        QVERIFY(dialog != nullptr && !dialog->overrides().rateHz && !dialog->overrides().centerHz);
        type(dialog->findChild<QLineEdit*>("rate"), "250k");
        QTest::keyClick(dialog, Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(spectrum().spanHz().width(), 250e3, patienceMs);
    }

    void badFilesAndModelsGetOneMessageAndLeaveTheViewAsItWas() {
        QVERIFY(open("scene.cf32"));
        window_->workspace().openFile(scratch_.write("broken.sigmf-meta", "{"), {});
        CHECK_CONTAINS(message(), "broken.sigmf-meta: not valid");
        window_->workspace().setModels({scratch_.write("model.safetensors", ""), ModelPaths::shipped().occupancy});
        CHECK_CONTAINS(message(), "model.safetensors: the file is empty");
        QVERIFY(boxOf("ofdm") != nullptr &&
                window_->workspace().modelPaths().waveform == ModelPaths::shipped().waveform);
    }

    void thePapersModelAndItsRegionDesignsCanBeChosen() {
        QVERIFY(open("scene.cf32"));
        QTest::mouseClick(window_->findChild<QWidget*>("models"), Qt::LeftButton);
        auto* manager = window_->findChild<QDialog*>();
        QTest::keyClick(manager->findChild<QListWidget*>(), Qt::Key_Down);
        QTest::keyClick(manager, Qt::Key_Return);
        QTest::keyClick(manager, Qt::Key_Escape);
        QTest::keyClick(window_->findChild<QComboBox*>("regions"), Qt::Key_Up);
        QTRY_VERIFY_WITH_TIMEOUT(window_->monitor().settled(), patienceMs);
        window_->monitor().select(window_->views().list->table().ids().at(0));
        QVERIFY(window_->workspace().modelPaths().waveform == ModelPaths::shippedPaper());
        QVERIFY(window_->views().verdicts->explanation().contains(QRegularExpression("communications|radar")));
    }

    void closedDocksStayClosedNextTime() {

        window_->findChild<QDockWidget*>("occupancy")->close();
        window_->close();
        const MainWindow next;
        QVERIFY(next.findChild<QDockWidget*>("occupancy")->isHidden() &&
                !next.findChild<QDockWidget*>("signals")->isHidden());
    }

    void labelsNeverOverlap() {
        BoxLayout layout;
        Random random(1, Purpose::Test);
        for (Index id = 0; id < 500; ++id) {
            layout.add(
                {.id = id, .label = id % 2 == 0 ? "unknown" : "sc", .known = id % 2 == 1},
                QRectF(random.uniform(0, 580), random.uniform(0, 390), random.uniform(1, 20), random.uniform(0, 10)),
                false);
        }
        layout.placeLabels({0, 0, 600, 400});
        int labelled = 0;
        for (const PlacedBox& box : layout.boxes()) {
            labelled += box.textRect.isEmpty() ? 0 : 1;
            QVERIFY(std::ranges::count_if(layout.boxes(), [&](const PlacedBox& other) {
                        return other.textRect.intersects(box.textRect);
                    }) <= 1);
        }
        QVERIFY(labelled >= 10);
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
