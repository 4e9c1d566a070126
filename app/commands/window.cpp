// Opens the window, or draws it once into a file.
#include "app/commands/application.h"
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/language.h"
#include "app/window/export_menu.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QSettings>

namespace bw::app {
namespace {

void takeScreenshot(MainWindow& window, const Options& options) {
    std::optional<QString> failure;
    QObject::connect(&window, &MainWindow::failed,
                     [&](const QString& message) { failure = failure.value_or(message); });

    window.show();
    window.start(options);
    if (!options.input.file.empty()) { // the first screen, and not wherever playing has got to
        QObject::connect(
            &window.monitor(), &Monitor::retuned, &window,
            [&] { window.monitor().steer([](Timeline& timeline) { timeline.setPlaying(false); }); },
            Qt::QueuedConnection);
    }
    const QDeadlineTimer forOpening(std::chrono::seconds(15)); // some radios load their firmware first
    while (!failure && !window.monitor().settled()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        const Status& status = window.monitor().status();
        if (status.stalled && (status.received > 0 || forOpening.hasExpired())) {
            failure = "the radio has stopped sending samples";
        }
    }
    if (failure) {
        throw Error(failure->toStdString());
    }
    QApplication::processEvents();
    pictureOf(window.views(), options.plot).save(options.screenshot);
}

} // namespace

void runWindow(const Options& options) {
    const bool attended = options.screenshot.empty();
    if (!attended) {
        checkWritable(options.screenshot, options);
    }
    startGraphics(attended);
    speak(QLocale());
    if (options.resetSettings) {
        QSettings().clear();
    }
    MainWindow window(attended);
    if (options.size.first > 0) {
        window.resize(options.size.first, options.size.second);
    }
    if (!attended) {
        takeScreenshot(window, options);
        return;
    }
    window.show();
    window.start(options);
    QApplication::exec();
}

} // namespace bw::app
