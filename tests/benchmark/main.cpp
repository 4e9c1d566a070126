// Measures speed beside the baselines. Run it on a quiet machine; it is not a test.
//
//   benchmark [models] [peers] [window] [training] [commands] [actions] [large-training]
//
// With no arguments it runs all but the last, which takes a quarter of an hour.
// GNURADIO_PYTHON names a Python that has GNU Radio.
#include "core/base/error.h"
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
    scratch.makeItHome();
    const QApplication application(argc, argv);
    theme::apply();

    const std::map<QString, std::function<void()>> parts{
        {"models", timeModels},
        {"peers", [] { timeAgainstPeers(qEnvironmentVariable("GNURADIO_PYTHON", "python3")); }},
        {"window", timeLiveWindow},
        {"training", timeTraining},
        {"large-training", timeLargeTraining},
        {"commands", timeCommandsAtTwoSizes},
        {"actions", timeWindowAtTwoSizes},
        {"first-row", showFirstRow}};
    for (const QString& name : argc > 1 ? QApplication::arguments().mid(1)
                                        : QStringList{"models", "peers", "window", "training", "commands", "actions"}) {
        if (!parts.contains(name)) {
            throw Error(name.toStdString(),
                        "the parts are models, peers, window, training, commands, actions and large-training");
        }
        parts.at(name)();
    }
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
