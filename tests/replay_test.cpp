// An analyst's work in the window: opening, finding, measuring, labelling and exporting.
#include "core/dsp/vector_ops.h"
#include "core/io/sigmf_writer.h"
#include "tests/support/window_fixture.h"
#include "widgets/file_details_dialog.h"
#include "widgets/overview_bar.h"
#include "widgets/selection_panel.h"
#include "widgets/verdict_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QXmlStreamReader>

using namespace bw;
using namespace bw::app;
using namespace bw::test;

class ReplayTest : public WindowFixture {
    Q_OBJECT

    const Timeline& timeline() const { return window_->monitor().timeline(); }
    QString summary() const { return window_->views().selection->summary(); }
    void trigger(const QString& name) const { window_->findChild<QAction*>(name)->trigger(); }

    void label(const QString& text) const {
        press("L");
        type(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    }

    /// Presses a button of the next message box.
    void answerWith(QMessageBox::StandardButton button) {
        QTimer::singleShot(0, this, [button] {
            qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(button)->click();
        });
    }

    bool openCopy(const std::string& name) {
        std::filesystem::copy_file(scratch_ / "scene.cf32", scratch_ / name);
        return open(name);
    }

private Q_SLOTS:
    void anUnknownIsFoundBoxedLabelledSavedReopenedAndExported() {
        const std::string name = "=cmd|<b>x</b>\"; DROP TABLE emissions";
        QVERIFY(openCopy("job.cf32"));
        press("U");
        CHECK_CONTAINS(window_->views().verdicts->explanation(), "Unknown");

        drawBox({550000, 950000}, {2440.5e6, 2443.5e6});
        QTRY_VERIFY_WITH_TIMEOUT(summary().contains("unknown at 2.44"), patienceMs);
        QVERIFY2(summary().contains(QRegularExpression(R"(\b15(\.[012])? ms long)")), qPrintable(summary()));
        label(name.c_str());
        QVERIFY(window_->isWindowModified() && boxOf(name) != nullptr);
        press("Ctrl+Z");
        QVERIFY(boxOf(name) == nullptr && !window_->isWindowModified());
        press("Ctrl+Shift+Z");
        press("Ctrl+S");
        QVERIFY(!window_->isWindowModified() && contentOf("job.cf32") == contentOf("scene.cf32"));

        newWindow();
        window_->workspace().openFile(scratch_ / "job.cf32", {}); // its rate and centre were saved too
        QVERIFY(settle() && boxOf(name) != nullptr);
        QTest::mouseClick(spectrum().waterfall().canvas(), Qt::LeftButton, {},
                          boxOf(name)->textRect.center().toPoint());
        press("Ctrl+Shift+E");
        saveAs("cut");
        QTRY_VERIFY_WITH_TIMEOUT(message().startsWith("Saved"), patienceMs);
        const io::Recording cut(scratch_ / "cut.sigmf-meta");
        CHECK_NEAR(cut.segments()[0].tuning.toHz(0.0), 2442e6, 3e4);
        CHECK_NEAR(cut.samples() / cut.segments()[0].tuning.rateHz, 0.02, 2e-4);
        QVERIFY(cut.segments()[0].tuning.rateHz < 5e6 && cut.layout().annotations.at(0).label == name);

        trigger("save-waterfall");
        saveAs("labelled.svg");
        QStringList texts;
        QXmlStreamReader svg(QByteArray::fromStdString(contentOf("labelled.svg")));
        while (!svg.atEnd()) {
            texts << (svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : QString());
        }
        QVERIFY(!svg.hasError() && texts.contains("2440") && texts.join("").contains("<b>x</b>"));
    }

    void aVerdictIsCorrectedAndUnsavedLabelsAreAskedAbout() {
        QVERIFY(openCopy("correct.cf32"));
        press("N");
        label("SC-FDMA");
        answerWith(QMessageBox::Cancel);
        QVERIFY(!window_->close());
        answerWith(QMessageBox::Save);
        QVERIFY(open("scene.cf32"));
        const io::Annotation saved = io::Recording(scratch_ / "correct.cf32").layout().annotations.at(0);
        QCOMPARE(saved.label, "sc-fdma");
        CHECK_NEAR(saved.time.begin, 100000, 1000);

        QVERIFY(open("correct.cf32"));
        press("N");
        press("Del");
        press("Ctrl+S");
        QVERIFY(io::Recording(scratch_ / "correct.cf32").layout().annotations.empty());
    }

    void aLiveSourcesLabelsAreAskedAbout() {
        window_->workspace().openSimulated();
        QVERIFY(settle());
        window_->monitor().steer([](app::Timeline& timeline) { timeline.setPlaying(false); });
        const Interval shown = window_->monitor().timeline().shown();
        drawBox({shown.end - shown.length() / 8, shown.end - shown.length() / 16}, {2436e6, 2438e6});
        QTRY_VERIFY2_WITH_TIMEOUT(summary().contains("long"), qPrintable(summary()), patienceMs);
        label("pager");
        answerWith(QMessageBox::Cancel);
        window_->workspace().close();
        QVERIFY(boxOf("pager") != nullptr);
        answerWith(QMessageBox::Discard);
        QVERIFY(open("scene.cf32") && boxOf("pager") == nullptr);
    }

    void aBoxIsMeasuredAndExportedTrue() {
        Samples samples = noise(3000000, 1e-6);
        addAt(samples, 1000000, tone(1500000, 0.15, 0.1F));
        const auto recording =
            std::make_shared<io::Recording>(scratch_.write("tone.cf32", samples), io::Overrides{.rateHz = 20e6});
        const SampleReader read = [&](const Interval& time) {
            return Block{time.begin, recording->read(time.within({0, 3000000})), {20e6}};
        };
        const Inspection found = inspect(read, *shippedModels().waveform, {{900000, 2900000}, {2.5e6, 4e6}});
        CHECK_NEAR(found.emission.powerDbfs, -20, 0.1);
        CHECK_NEAR(found.emission.time.length(), 1500000, 8000);
        CHECK_NEAR(found.emission.bandHz.center(), 3e6, 2e3);
        CHECK_NEAR(found.emission.snrDb, 40 - toDb(found.emission.bandHz.width() / 20e6), 0.7);

        exportSelection(read, {{1000000, 2500000}, {2.5e6, 4e6}}, "", scratch_ / "tone.cut.sigmf-meta", quietly);
        const io::Recording cut(scratch_ / "tone.cut.sigmf-meta");
        const double rateHz = cut.segments()[0].tuning.rateHz;
        QCOMPARE(rateHz, 20e6 / 12);
        const Samples expected = tone(cut.samples(), -0.25e6 / rateHz, 0.1F);
        // One unbroken tone, although it was made in pieces.
        CHECK_NEAR(std::abs(correlate(cut.read({0, cut.samples()}), expected.data())) / cut.samples(), 0.01, 2e-5);
    }

    void keysStepSeekLoopAndZoom() {
        QVERIFY(open("scene.cf32"));
        press("Right");
        const Interval first = timeline().shown();
        press("Right");
        QCOMPARE(timeline().shown().begin - first.begin, window_->monitor().frameSamples());
        press("End");
        QCOMPARE(timeline().shown().end, 1000000);
        press("Home");
        press("N");
        press("N");
        QVERIFY(timeline().shown().overlap({700000, 800000}) > 0);
        press("N");
        CHECK_CONTAINS(message(), "no further signal");
        press("P");
        CHECK_CONTAINS(window_->views().verdicts->explanation(), "OFDM");

        for (const char* key : {"O", "]", "]", "]", "End", ",", "Space"}) {
            press(key);
        }
        QTRY_VERIFY_WITH_TIMEOUT(timeline().playing() && timeline().shown().begin < 300000, patienceMs);
        press("Space");
        for (int times = 0; times < 12; ++times) {
            press("Ctrl+=");
        }
        QVERIFY(timeline().shown().length() <= 4 * window_->monitor().frameSamples());
        QVERIFY(settle() && spectrum().waterfall().image().levelAt(timeline().shown().begin + 9, 2437e6));
        press("Ctrl+0");
        QCOMPARE(timeline().shown().length(), 1000000);
    }

    void oneMillisecondInAMinuteShowsInTheOverviewAndAClickGoesThere() {
        Samples samples = noise(15000000, 1e-4);
        addAt(samples, 11250000, tone(250, 0.125, 0.05F));
        window_->workspace().openFile(scratch_.write("minute.cf32", samples), {.rateHz = 250e3});
        QVERIFY(settle());
        press("Ctrl+=");
        press("Ctrl+=");
        press("Home");
        OverviewBar& overview = spectrum().overview();
        const QImage image = overview.grab().toImage();
        QPoint brightest(overview.width() / 2, 40);
        for (int x = overview.width() / 2; x < overview.width() - 2; ++x) {
            for (int y = 14; y < overview.height() - 2; ++y) {
                brightest = qGray(image.pixel(x, y)) > qGray(image.pixel(brightest)) ? QPoint(x, y) : brightest;
            }
        }
        QTest::mouseClick(&overview, Qt::LeftButton, {}, brightest);
        CHECK_NEAR(timeline().shown().begin + timeline().shown().length() / 2.0, 11250000, 50000);
    }

    void aHugeFileShowsAtOnceAndSaysSoIfItShrinks() {
        const std::filesystem::path path = scratch_ / "huge.cf32";
        std::filesystem::copy_file(scratch_ / "scene.cf32", path);
        std::filesystem::resize_file(path, Index{100} << 30);
        window_->workspace().openFile(path, {.rateHz = tuning_.rateHz, .centerHz = tuning_.centerHz});
        QTRY_VERIFY_WITH_TIMEOUT(spectrum().waterfall().image().levelAt(200000, 2439e6) > -70, patienceMs);
        QVERIFY(!window_->monitor().status().finished);
        std::filesystem::resize_file(path, 1000);
        QTRY_VERIFY_WITH_TIMEOUT(message().contains("has shrunk"), patienceMs);
    }

    void aDroppedFileOpensSaysWhereItsValuesCameFromAndIsRemembered() {
        const std::filesystem::path path =
            scratch_.write("gqrx_20240131_120000_2437000000_20000000_fc.raw", noise(50000));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path.c_str())});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window_.get(), &enter);
        QApplication::sendEvent(window_.get(), &drop);
        QVERIFY(settle());
        CHECK_CONTAINS(window_->findChild<QLabel*>("origins")->text(), "Rate: from its name");

        newWindow();
        auto* recent = window_->findChild<QMenu*>("recent");
        recent->popup({});
        QTest::keyClick(recent, Qt::Key_Down);
        QTest::keyClick(recent, Qt::Key_Return);
        QVERIFY(settle());
        CHECK_NEAR(spectrum().spanHz().center(), 2437e6, 1);
    }

    void thePreviewFollowsTheAnswersAndCommasChangeNothingInFiles() {
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::C); });
        window_->workspace().openFile(scratch_.write("what.iq", tone(50000, 0.125)), {});
        auto* dialog = window_->findChild<FileDetailsDialog*>();
        const QWidget* preview = dialog->findChild<QWidget*>("preview");
        CHECK_CONTAINS(preview->accessibleDescription(), "Choose a format");
        QTest::keyClicks(dialog->findChild<QComboBox*>("format"), "cf32");
        type(dialog->findChild<QLineEdit*>("rate"), "2,5");
        CHECK_CONTAINS(preview->accessibleDescription(), "-1,25 MHz to 1,25 MHz; the first 20 ms");
        QTest::keyClick(dialog, Qt::Key_Return);
        QVERIFY(settle());
        trigger("exportSpectrum");
        saveAs("spectrum");
        CHECK_CONTAINS(contentOf("spectrum.csv").c_str(), "\n312500.000,");
    }

    void picturesTablesAndVerdictsAreExportedAndNothingIsReplacedUnasked() {
        QVERIFY(open("scene.cf32"));
        press("Ctrl+Shift+S");
        saveAs("shot");
        QCOMPARE(QImage((scratch_ / "shot.png").c_str()).size(), window_->size());
        trigger("save-spectrum");
        saveAs("spectrum.pdf");
        QVERIFY(contentOf("spectrum.pdf").starts_with("%PDF") && contentOf("spectrum.pdf").size() > 5000);
        press("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->image().size(), window_->size());

        press("Ctrl+E");
        saveAs("signals");
        QTRY_VERIFY_WITH_TIMEOUT(message().endsWith("signals.csv"), patienceMs);
        const QStringList lines = QString::fromStdString(contentOf("signals.csv")).split('\n');
        QVERIFY(lines.size() == 4 && lines[1].contains(",ofdm,ofdm,") && lines[2].contains(",unknown,"));
        trigger("exportVerdicts");
        saveAs("verdicts");
        QCOMPARE(io::Recording(scratch_ / "verdicts.sigmf-data").layout().annotations.at(1).label, "unknown");

        scratch_.write("kept.csv", "mine");
        press("Ctrl+E");
        answerWith(QMessageBox::No);
        saveAs("kept");
        QCOMPARE(contentOf("kept.csv"), "mine");
    }
};

QTEST_MAIN(ReplayTest)
#include "replay_test.moc"
