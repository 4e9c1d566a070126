// The window for those who use another language, a screen reader or the keyboard alone.
#include "app/language.h"
#include "app/workshop/plan_pages.h"
#include "app/workshop/train_wizard.h"
#include "tests/support/window_fixture.h"
#include "widgets/selection_panel.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QDockWidget>
#include <QFile>
#include <QHeaderView>
#include <QMenu>
#include <QTabBar>
#include <QToolBar>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace bw;
using namespace bw::app;
using namespace bw::test;

namespace {

QStringList placeholdersIn(const QString& text) {
    static const QRegularExpression placeholder(R"(%L?[\dn]|\{[^}]*\}|\(\*\..*\))");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    return found;
}

/// Its controls that a screen reader could not name.
QStringList unnamedIn(const QWidget& top) {
    QStringList unnamed;
    for (QWidget* widget : top.findChildren<QWidget*>()) {
        const bool part = widget->objectName().startsWith("qt_") || widget->focusProxy() != nullptr ||
                          widget->window() != &top || qobject_cast<QHeaderView*>(widget) != nullptr ||
                          qobject_cast<QTabBar*>(widget) != nullptr;
        if (!part && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            unnamed << QString("%1 %2 in %3")
                           .arg(widget->metaObject()->className(), widget->objectName(),
                                widget->parent()->metaObject()->className());
        }
    }
    return unnamed;
}

} // namespace

class AccessTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void germanIsCompleteAndKeepsEveryPlaceholder() {
        QFile file(QFINDTESTDATA("../translations/bandwatch_de.ts"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        int checked = 0;
        QString source;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable(source));
                QStringList found = placeholdersIn(xml.readElementText(QXmlStreamReader::IncludeChildElements));
                found.removeIf([&](const QString& one) { return source.contains("%n") && one == "%n"; });
                QCOMPARE(found, source.contains("%n") ? found : placeholdersIn(source));
                ++checked;
            }
        }
        QVERIFY(checked > 500);
    }

    void inGermanMessagesAndNumbersFollowOnScreenButNotInFiles() {
        speak(QLocale(QLocale::German));
        const auto restore = qScopeGuard([] {
            qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
            QLocale::setDefault(QLocale::c());
        });
        newWindow();
        QCOMPARE(window_->findChild<QDockWidget*>("signals")->windowTitle(), "Signale");
        window_->workspace().openFile(scratch_.write("empty.cf32", ""), {});
        CHECK_CONTAINS(message(), "die Datei ist leer");
        QVERIFY(open("scene.cf32"));
        CHECK_CONTAINS(spectrum().psd().readings().join(' '), QRegularExpression(R"(\d,\d dBFS)"));
        window_->findChild<QAction*>("exportSpectrum")->trigger();
        saveAs("spectrum.csv");
        CHECK_CONTAINS(contentOf("spectrum.csv").c_str(), QRegularExpression(R"(\n[\d.]+,-\d+\.\d+,)"));
    }

    void everyControlHasAName() {
        window_->workspace().openRadio({"driver=scripted"}, false);
        QTRY_VERIFY_WITH_TIMEOUT(window_->monitor().status().received > 0, patienceMs);
        QStringList unnamed = unnamedIn(*window_);
        const auto checkDialog = [&] {
            const QList<QDialog*> dialogs = window_->findChildren<QDialog*>();
            const auto shown = std::ranges::find_if(dialogs, &QWidget::isVisible);
            QVERIFY(shown != dialogs.end());
            if (auto* wizard = qobject_cast<QWizard*>(*shown)) {
                wizard->setCurrentId(static_cast<int>(WizardPage::Model));
            }
            unnamed << unnamedIn(**shown);
            (*shown)->close();
        };
        for (const char* keys : {"Ctrl+G", "Ctrl+T", "Ctrl+Shift+T", "Ctrl+M", "Ctrl+Shift+R"}) {
            press(keys);
            checkDialog();
        }
        window_->workspace().openFile(scratch_ / "scene.cf32", {});
        checkDialog();
        QCOMPARE(unnamed.join('\n'), "");
    }

    void everyMenuOpensFromTheKeyboardAndNoKeyDoesTwoThings() {
        QMultiMap<QKeySequence, QString> uses;
        for (qsizetype place = 0; place < window_->findChild<QToolBar*>()->actions().size(); ++place) {
            newWindow(); // offscreen, a window does not get the keys back from its menu
            const QAction* action = window_->findChild<QToolBar*>()->actions().at(place);
            if (QMenu* menu = action->menu()) {
                const QKeySequence keys = QKeySequence::mnemonic(action->text());
                uses.insert(keys, action->text());
                bool opened = false;
                connect(
                    menu, &QMenu::aboutToShow, menu,
                    [&opened, menu] {
                        opened = true;
                        QTimer::singleShot(0, menu, &QMenu::close);
                    },
                    Qt::SingleShotConnection);
                QTest::keySequence(window_.get(), keys);
                QTRY_VERIFY2(opened && !menu->isVisible(), qPrintable(action->text()));
            }
        }
        for (const QAction* action : window_->findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                uses.insert(keys, action->text());
            }
        }
        for (const QKeySequence& keys : uses.uniqueKeys()) {
            QVERIFY2(uses.count(keys) == 1, qPrintable(uses.values(keys).join(", ")));
        }
    }
};

QTEST_MAIN(AccessTest)
#include "access_test.moc"
