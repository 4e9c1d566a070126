// Measures speed beside the baselines. Run it on a quiet machine; it is not a test.
//
//   benchmark [models] [peers] [window] [training] [commands] [actions]
//
// With no arguments it runs every part. GNURADIO_PYTHON names a Python that has GNU Radio.
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/memory.h"
#include "tests/benchmark/bench.h"
#include "widgets/theme.h"

#include <QApplication>

#include <iostream>
#include <map>

using namespace bw;
using namespace bw::bench;

int main(int argc, char** argv) try {
    keepBuffersMapped();
    const test::Scratch scratch;
    qputenv("XDG_CONFIG_HOME", (scratch / "config").c_str());
    qputenv("XDG_DATA_HOME", (scratch / "data").c_str());
    qputenv("SOAPY_SDR_PLUGIN_PATH", installedPath("tests/radios").c_str());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("bandwatch");
    theme::apply();

    const std::map<QString, std::function<void()>> parts{
        {"models", timeModels},
        {"peers", [] { timeAgainstPeers(qEnvironmentVariable("GNURADIO_PYTHON", "python3")); }},
        {"window", timeLiveWindow},
        {"training", timeTraining},
        {"commands", timeCommandsAtTwoSizes},
        {"actions", timeWindowAtTwoSizes},
        {"first-row", showFirstRow}};
    for (const QString& name : argc > 1 ? QApplication::arguments().mid(1)
                                        : QStringList{"models", "peers", "window", "training", "commands", "actions"}) {
        if (!parts.contains(name)) {
            throw Error(name.toStdString(), "the parts are models, peers, window, training, commands and actions");
        }
        parts.at(name)();
    }
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
