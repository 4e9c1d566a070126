// Times each command and action on an input, and on one ten times as large.
#include "app/window/export_menu.h"
#include "app/window/main_window.h"
#include "core/base/files.h"
#include "core/evidence/signal_log.h"
#include "tests/benchmark/bench.h"
#include "tests/support/encoding.h"
#include "widgets/selection_panel.h"
#include "widgets/spectrum_view.h"
#include "widgets/waterfall_plot.h"

#include <QApplication>
#include <QDockWidget>

namespace bw::bench {
namespace {

constexpr Index smallSamples = 12000000;

/// In each, %n is the size: 1 or 10.
constexpr std::array commands{
    "info %n.ci16 --rate 20M",
    "spectrum %n.ci16 --rate 20M --fft 256",
    "spectrum %n.ci16 --rate 20M",
    "spectrum %n.ci16 --rate 20M --fft 65536",
    "spectrum %n.ci16 --rate 20M --fft 1000000",
    "spectrum %n.ci16 --rate 20M --fft 1048576",
    "spectrum %n.ci16 --rate 20M --format cu8",
    "spectrum %n.ci16 --rate 20M --format ci32_be",
    "spectrum %n.wav",
    "spectrum %n.sdriq",
    "extract %n.ci16 --rate 20M --out %n.sigmf-meta",
    "spectrum %n.sigmf-meta",
    "extract %n.ci16 --rate 20M --bandwidth 1M --out x.sigmf-meta",
    "classify %n.ci16 --rate 20M --frame 100k",
    "analyze %n.sigmf-meta --annotate %n.sigmf-meta",
    "occupancy %n.ci16 --rate 20M --center 2437M",
    "occupancy %n.ci16 --rate 10M --snapshots --json",
    "record x.sigmf-meta --seconds %ne-1",
    "generate --task waveform --count %n00 --out x.sigmf-meta",
    "generate --task occupancy --count %n0000 --out x.sigmf-meta",
    "train --task waveform --preset quick --count %n000 --out x",
    "train --task occupancy --preset quick --count %n0000 --out x",
    "evaluate --task waveform --study snr --count %n --out e",
    "evaluate --task occupancy --count %n --out e",
    "log %n.sqlite",
};

void fillLog(const std::filesystem::path& path, Index rows) {
    evidence::SignalLog log(path);
    std::vector<std::pair<Emission, UtcClock::time_point>> heard(rows);
    for (Index row = 0; row < rows; ++row) {
        heard[row] = {{row, {1000 * row, 1000 * row + 500}, Band::around(2402e6 + row % 79 * 1e6, 1e6)},
                      UtcClock::now()};
    }
    log.add(log.beginRun("benchmark", tuning.rateHz), heard);
}

double secondsUntil(const std::function<void()>& action, const std::function<bool()>& done) {
    return secondsFor([&] {
        action();
        while (!done()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QApplication::processEvents();
    });
}

std::vector<std::pair<std::string, double>> timeActions(const test::Scratch& scratch, Index size) {
    const Index samples = size * smallSamples;
    writeShorts(scratch / "file.ci16", busyScene(), samples);
    std::filesystem::remove_all(userDataPath(""));
    fillLog(evidence::SignalLog::usualPath(), size * 100000);
    app::MainWindow window;
    window.resize(1920, 1080);
    window.show();
    app::Monitor& monitor = window.monitor();
    const Status& status = monitor.status();
    std::vector<std::pair<std::string, double>> times;
    const auto time = [&](const char* what, const std::function<void()>& action, const std::function<bool()>& done) {
        times.emplace_back(what, secondsUntil(action, done));
    };
    const auto drawn = [&] { return status.rowsComplete; };
    const auto steer = [&](const char* what, const std::function<void(app::Timeline&)>& change) {
        time(what, [&] { monitor.steer(change); }, drawn);
    };
    time(
        "Open, to the first screen",
        [&] {
            window.workspace().openFile(scratch / "file.ci16", {.rateHz = tuning.rateHz, .centerHz = tuning.centerHz});
        },
        [&] { return window.views().spectrum->waterfall().image().kept().length() > 0; });
    steer("Seek while the analysis runs", [&](app::Timeline& timeline) { timeline.step(samples / 2); });
    time("The rest of the overview and the analysis", [] {}, [&] { return monitor.settled(); });
    steer("Seek", [&](app::Timeline& timeline) { timeline.centerOn(samples / 4); });
    steer("Zoom out to the whole file", [](app::Timeline& timeline) { timeline.zoom(1e6, 0); });
    steer("Zoom in to single transforms", [&](app::Timeline& timeline) { timeline.zoom(1e-6, samples / 2); });
    time("Next unknown", [&] { monitor.selectNext(1, unknownLabel); }, drawn);
    const SelectionPanel& selection = *window.views().selection;
    time(
        "Measure a box round the whole file",
        [&] { Q_EMIT window.views().spectrum->boxDrawn({{0, samples}, Band::around(2440e6, 2e6)}); },
        [&] { return selection.summary().contains("dB"); });
    for (const char* name : {"Export a PNG.png", "Export an SVG.svg", "Export a PDF.pdf"}) {
        time(
            std::filesystem::path(name).stem().c_str(), [&] { app::pictureOf(window.views(), 0).save(scratch / name); },
            drawn);
    }
    time("Show the log of 100,000 or a million rows", [&] { window.findChild<QDockWidget*>("log")->show(); }, drawn);
    const evidence::SignalLog log(evidence::SignalLog::usualPath());
    time("Filter it so that nothing is left", [&] { log.find({.bandHz = {0, 1}}, 1); }, drawn);
    return times;
}

} // namespace

void timeCommandsAtTwoSizes() {
    const test::Scratch scratch;
    std::filesystem::current_path(scratch / "");
    const std::string sdriq =
        QByteArray::fromHex("80841e00 40ab419100000000 0068e5cf8b010000 10000000 00000000 fc5f0b97").toStdString();
    for (const Index size : {1, 10}) {
        const std::string name = std::to_string(size);
        writeShorts(name + ".ci16", busyScene(), size * smallSamples);
        writeShorts(name + ".wav", busyScene(), size * smallSamples,
                    test::wav(test::shorts, test::chunk("data", "", 4 * size * smallSamples)));
        writeShorts(name + ".sdriq", busyScene(), size * smallSamples, sdriq);
        fillLog(scratch / (name + ".sqlite"), size * 100000);
    }
    printHeading("The commands, with start-up; %n=1 is 12 million samples", "%n=10", "%n=1");
    for (const char* command : commands) {
        const auto at = [&](const char* size) {
            return run(QString(command).replace("%n", size).split(' ') << "--force");
        };
        const Run small = at("1");
        const Run large = at("10");
        printRow(command, "s", large.seconds, small.seconds);
        if (small.peakMegabytes > 0) {
            printRow("    at its peak", "MB", large.peakMegabytes, small.peakMegabytes);
        }
    }
    std::filesystem::current_path("/");
}

void timeWindowAtTwoSizes() {
    const test::Scratch scratch;
    const auto small = timeActions(scratch, 1);
    const auto large = timeActions(scratch, 10);
    printHeading("The window, on 120 and 12 million samples", "large", "small");
    for (std::size_t i = 0; i < small.size(); ++i) {
        printRow(small[i].first, "s", large[i].second, small[i].second);
    }
}

} // namespace bw::bench
