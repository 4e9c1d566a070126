#include "tests/support/window_fixture.h"

#include "app/window/status_line.h"
#include "core/base/files.h"
#include "widgets/message_bar.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace bw::test {

void work(QWidget* control, Qt::Key key) {
    control->setFocus();
    QTest::keyClick(control, key);
}

void type(QWidget* field, const QString& text) {
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

void WindowFixture::initTestCase() {
    scratch_.makeItHome();
    theme::apply();
    scratch_.write("scene.cf32", knownAndUnknown());
}

void WindowFixture::init() {
    QSettings().clear();
    std::filesystem::remove_all(scratch_ / "data");
    newWindow();
}

void WindowFixture::newWindow() {
    window_.reset();
    window_ = std::make_unique<app::MainWindow>();
    window_->show();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
}

QString WindowFixture::message() const {
    return window_->findChild<MessageBar*>()->message();
}

QString WindowFixture::status() const {
    return window_->findChild<app::StatusLine*>()->text();
}

const PlacedBox* WindowFixture::boxOf(std::string_view label) const {
    spectrum().waterfall().grab();
    const std::vector<PlacedBox>& boxes = spectrum().waterfall().boxes().boxes();
    const auto found = std::ranges::find_if(boxes, [&](const PlacedBox& box) { return box.mark.label == label; });
    return found != boxes.end() ? &*found : nullptr;
}

bool WindowFixture::settle() const {
    return QTest::qWaitFor([&] { return window_->monitor().settled(); }, patienceMs);
}

bool WindowFixture::open(const std::string& name) const {
    window_->workspace().openFile(scratch_ / name, {.rateHz = tuning_.rateHz, .centerHz = tuning_.centerHz});
    return settle();
}

void WindowFixture::press(const QString& keys) const {
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    QWidget* focus = QApplication::focusWidget();
    QTest::keySequence(focus != nullptr ? focus : window_.get(), QKeySequence(keys));
}

void WindowFixture::drawBox(const Interval& time, const Band& bandHz) const {
    WaterfallPlot& waterfall = spectrum().waterfall();
    const auto pointOf = [&](Index sample, double frequencyHz) {
        return QPointF(waterfall.transform(QwtAxis::XBottom, frequencyHz),
                       waterfall.transform(QwtAxis::YLeft, sample / window_->monitor().rateHz()))
            .toPoint();
    };
    const QPoint corner = pointOf(time.end, bandHz.high);
    QTest::mousePress(waterfall.canvas(), Qt::LeftButton, {}, pointOf(time.begin, bandHz.low));
    QTest::mouseMove(waterfall.canvas(), corner);
    QTest::mouseRelease(waterfall.canvas(), Qt::LeftButton, {}, corner);
}

void WindowFixture::saveAs(const std::string& name) const {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    auto* dialog = window_->findChild<QFileDialog*>();
    QVERIFY(dialog != nullptr);
    dialog->findChild<QLineEdit*>()->setText((scratch_ / name).c_str());
    QTest::mouseClick(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save), Qt::LeftButton);
}

std::string WindowFixture::contentOf(const std::string& name) const {
    return readFile(scratch_ / name, 1 << 28);
}

} // namespace bw::test
