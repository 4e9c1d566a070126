// Generating, training, teaching and managing models from the window.
#include "app/workshop/generate_dialog.h"
#include "app/workshop/model_manager.h"
#include "app/workshop/plan_pages.h"
#include "app/workshop/teach_dialog.h"
#include "app/workshop/train_wizard.h"
#include "core/base/files.h"
#include "tests/support/window_fixture.h"
#include "widgets/job_bar.h"
#include "widgets/message_bar.h"
#include "widgets/selection_panel.h"

#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>

using namespace bw;
using namespace bw::app;
using namespace bw::test;

namespace {

constexpr int trainingMs = 300000;

void click(const QWidget* parent, const char* name) {
    work(parent->findChild<QAbstractButton*>(name), Qt::Key_Space);
}

void next(QWizard* wizard) {
    QTest::mouseClick(wizard->button(QWizard::NextButton), Qt::LeftButton);
}

QString progressOf(const QWidget* parent) {
    return parent->findChild<JobBar*>()->text();
}

} // namespace

class WorkshopTest : public WindowFixture {
    Q_OBJECT

    template <typename Dialog>
    Dialog* bringUp(const QString& keys) {
        press(keys);
        return window_->findChild<Dialog*>();
    }

    Index savedModels() const {
        std::error_code absent;
        return std::distance(std::filesystem::directory_iterator(userDataPath("models"), absent), {});
    }

    /// From the page on models to the run.
    static void runSmall(QWizard* wizard, const QString& count) {
        click(wizard, "advanced");
        next(wizard);
        type(wizard->findChild<QLineEdit*>("/count"), "many");
        next(wizard);
        QCOMPARE(wizard->currentId(), static_cast<int>(WizardPage::Advanced));
        type(wizard->findChild<QLineEdit*>("/count"), count);
        next(wizard);
        QCOMPARE(wizard->currentId(), static_cast<int>(WizardPage::Run));
    }

private Q_SLOTS:
    void aSetIsGeneratedTrainedOnComparedExportedAndUsed() {
        auto* generating = bringUp<GenerateDialog>("Ctrl+G");
        type(generating->findChild<QDoubleSpinBox*>("count"), "160\r");
        const auto* estimate = generating->findChild<QLabel*>("estimate");
        QTRY_VERIFY2(estimate->text().contains("42.0 MB"), qPrintable(estimate->text()));
        click(generating, "saveSamples");
        saveAs("set");
        QTRY_VERIFY_WITH_TIMEOUT(progressOf(generating).startsWith("Saved"), patienceMs);
        generating->close();

        auto* wizard = bringUp<TrainWizard>("Ctrl+T");
        next(wizard);
        wizard->findChild<DataPage*>()->addFiles({(scratch_ / "set.sigmf-meta").c_str()});
        next(wizard);
        runSmall(wizard, "1500");
        QTRY_VERIFY2_WITH_TIMEOUT(wizard->currentPage()->isComplete(), qPrintable(progressOf(wizard)), trainingMs);
        next(wizard);
        const auto* figures = wizard->findChild<QTableWidget*>();
        for (const int model : {0, 1}) {
            QVERIFY(figures->item(model, 0)->text().chopped(1).toDouble() > 50);
        }
        for (const char* name : {"confusion.csv", "confusion.svg"}) {
            click(wizard, "exportResult");
            saveAs(name);
            CHECK_CONTAINS(contentOf(name).c_str(),
                           QRegularExpression("sc.?fdma", QRegularExpression::CaseInsensitiveOption));
        }
        next(wizard);
        QTest::mouseClick(wizard->button(QWizard::FinishButton), Qt::LeftButton);
        QCOMPARE(window_->workspace().modelPaths().waveform.parent_path(), userDataPath("models"));
        QVERIFY(open("scene.cf32") && boxOf("ofdm") != nullptr);
    }

    void aRunThatWasClosedLeavesNoModelAndIsResumed() {
        auto* wizard = bringUp<TrainWizard>("Ctrl+T");
        next(wizard);
        next(wizard);
        runSmall(wizard, "1000");
        click(wizard, "stop");
        CHECK_CONTAINS(progressOf(wizard), "Stopped");
        click(wizard, "stop"); // which now resumes
        QTRY_VERIFY_WITH_TIMEOUT(workshop::Plan::interruptedIn(wizardCheckpoints()).has_value(), patienceMs);
        click(wizard, "pause");
        newWindow();
        QCOMPARE(savedModels(), 0);

        wizard = bringUp<TrainWizard>("Ctrl+T");
        next(wizard);
        QCOMPARE(wizard->currentId(), static_cast<int>(WizardPage::Run));
        QTRY_VERIFY2_WITH_TIMEOUT(wizard->currentPage()->isComplete(), qPrintable(progressOf(wizard)), trainingMs);
        QCOMPARE(savedModels(), 1);
        QVERIFY(!workshop::Plan::interruptedIn(wizardCheckpoints()));
        QCOMPARE(window_->workspace().modelPaths().waveform, ModelPaths::shipped().waveform);
    }

    void aBoxedUnknownIsNamedAndThenRecognised() {
        std::filesystem::copy_file(scratch_ / "scene.cf32", scratch_ / "lesson.cf32");
        QVERIFY(open("lesson.cf32") && boxOf("unknown") != nullptr);
        drawBox({550000, 950000}, {2440.5e6, 2443.5e6});
        QTRY_VERIFY_WITH_TIMEOUT(window_->views().selection->summary().contains("unknown at"), patienceMs);
        press("L");
        type(QApplication::focusWidget(), "pager\r");
        press("Ctrl+S");
        auto* teaching = bringUp<TeachDialog>("Ctrl+Shift+T");
        CHECK_CONTAINS(teaching->findChild<QListWidget*>()->item(0)->text(), "a new class");
        click(teaching, "teach");
        QTRY_VERIFY2_WITH_TIMEOUT(teaching->findChild<QPushButton*>("use")->isEnabled(),
                                  qPrintable(progressOf(teaching)), trainingMs);
        click(teaching, "use");
        QVERIFY(open("scene.cf32")); // which has no labels
        QVERIFY(boxOf("pager") != nullptr && boxOf("ofdm") != nullptr && boxOf("unknown") == nullptr);
    }

    void theManagerImportsSwitchesAndRefuses() {
        QVERIFY(open("scene.cf32"));
        const std::string good = readFile(ModelPaths::shipped().waveform, learn::maxModelBytes);
        auto* manager = bringUp<ModelManager>("Ctrl+M");
        manager->import(scratch_.write("torn.safetensors", good.substr(0, good.size() / 2)));
        CHECK_CONTAINS(manager->findChild<MessageBar*>()->message(), "torn.safetensors: ");
        QCOMPARE(savedModels(), 0);

        manager->import(scratch_.write("mine.safetensors", good));
        click(manager, "use");
        QCOMPARE(window_->workspace().modelPaths().waveform, userDataPath("models") / "mine.safetensors");
        QVERIFY(settle() && boxOf("ofdm") != nullptr);
        click(manager, "export");
        saveAs("copy.safetensors");
        QVERIFY(contentOf("copy.safetensors") == good);
        click(manager, "shipped");
        QCOMPARE(window_->workspace().modelPaths().waveform, ModelPaths::shipped().waveform);
    }
};

QTEST_MAIN(WorkshopTest)
#include "workshop_test.moc"
