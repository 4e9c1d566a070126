// Times the quick models, and how long a cancel could have to wait while they train.
#include "core/workshop/plan.h"
#include "tests/benchmark/bench.h"

#include <QElapsedTimer>

namespace bw::bench {

void timeTraining() {
    printHeading("Training, with the data's generation", "takes", "");
    for (const std::string task : {"waveform", "occupancy"}) {
        QElapsedTimer sinceAsked;
        qint64 longestMs = 0;
        const Progress progress = [&](std::string_view, double) {
            longestMs = std::max(longestMs, sinceAsked.restart());
        };
        sinceAsked.start();
        printRow("The quick " + task + " model", "s", secondsFor([&] {
                     workshop::train({learn::Recipe::preset(task, "quick")}, {progress});
                     progress({}, 1);
                 }));
        printRow("    at most between two chances to cancel", "ms", longestMs);
    }
}

} // namespace bw::bench
