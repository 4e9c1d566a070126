#include "app/commands/application.h"

#include "core/base/error.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QLoggingCategory>

namespace bw::app {
namespace {

template <typename Application>
Application* start() {
    static int count = 1;
    static std::string name = "bandwatch";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    return new Application(count, arguments.data()); // main deletes it
}

} // namespace

void startDatabases() {
    QLoggingCategory::setFilterRules("default.warning=false"); // it remarks on a locale that is not UTF-8
    start<QCoreApplication>();
}

void startGraphics(bool needsDisplay) {
    const bool hasDisplay = !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
    if (!needsDisplay) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // That platform warns about each feature of a real screen that it lacks.
        QLoggingCategory::setFilterRules("default.warning=false");
    } else if (!hasDisplay && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        throw Error(
            "there is no display for the window; --screenshot draws it without one, and --help lists the commands");
    }
    start<QApplication>();
    QApplication::setApplicationVersion(BANDWATCH_VERSION);
    QApplication::setOrganizationName("bandwatch");
    QApplication::setDesktopFileName("org.bandwatch.Bandwatch");
    theme::apply();
}

} // namespace bw::app
