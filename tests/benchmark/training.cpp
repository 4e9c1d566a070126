// Times training, its memory, and how long a cancel could have to wait.
#include "core/workshop/plan.h"
#include "tests/benchmark/bench.h"

#include <QElapsedTimer>

#include <format>
#include <fstream>
#include <malloc.h>

namespace bw::bench {
namespace {

struct Enough : std::exception {};

/// With checkpoints and curves, as in the wizard. It is cancelled after `mostS`.
void measure(const std::string& title, const learn::Recipe& recipe, double mostS = 1e6) {
    const test::Scratch scratch;
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << 5; // the peak starts afresh
    QElapsedTimer sinceStart;
    QElapsedTimer sinceAsked;
    qint64 longestMs = 0;
    std::string longestBefore;
    const auto ask = [&](std::string_view stage) {
        if (const qint64 ms = sinceAsked.restart(); ms > longestMs) {
            longestMs = ms;
            longestBefore = stage;
        }
    };
    const Progress progress = [&](std::string_view stage, double) {
        ask(stage);
        if (sinceStart.elapsed() > 1000 * mostS) {
            throw Enough();
        }
    };
    sinceStart.start();
    sinceAsked.start();
    try {
        workshop::train({recipe}, {progress, [](const learn::EpochScore&) {}, scratch / "checkpoints"});
        ask("the end");
    } catch (const Enough&) {
        ask("the cancel");
    }
    printRow(title, "s", sinceStart.elapsed() / 1e3);
    printRow("    peak memory", "MB", peakMegabytes(QCoreApplication::applicationPid()).value_or(0));
    printRow(std::format("    longest wait to cancel ({})", longestBefore), "ms", longestMs);
}

} // namespace

void timeTraining() {
    printHeading("Training, with the data's generation", "takes", "");
    for (const std::string task : {"waveform", "occupancy"}) {
        measure("The quick " + task + " model", learn::Recipe::preset(task, "quick"));
    }
}

void timeLargeTraining() {
    printHeading("Training on all of a preset's data, for two epochs", "takes", "");
    const auto shortened = [](std::string_view task, std::string_view preset) {
        learn::Recipe recipe = learn::Recipe::preset(task, preset);
        recipe.setEpochs(2);
        return recipe;
    };
    learn::Recipe paperOccupancy = shortened("occupancy", "paper");
    measure("paper, occupancy, cancelled in its first epoch", paperOccupancy, 40);
    paperOccupancy.set("/count", 512);
    measure("paper, occupancy, to the end on 512 snapshots", paperOccupancy);
    measure("paper, waveforms", shortened("waveform", "paper"));
    measure("full, occupancy", shortened("occupancy", "full"));
    measure("full, waveforms", shortened("waveform", "full"));
}

} // namespace bw::bench
