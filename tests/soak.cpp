// Runs the window on a busy 20 MS/s scripted radio with retunes, overflows and unplugging, and checks that nothing is
// lost and nothing grows.
//
//   soak [MINUTES]
#include "app/preferences.h"
#include "app/window/main_window.h"
#include "core/base/memory.h"
#include "core/dsp/vector_ops.h"
#include "tests/support/helpers.h"
#include "widgets/spectrum_view.h"
#include "widgets/waterfall_plot.h"

#include <QApplication>
#include <QCheckBox>
#include <QDockWidget>

#include <format>
#include <fstream>
#include <iostream>
#include <set>

using namespace bw;
using namespace bw::test;

namespace {

constexpr Tuning tuning{20e6, 2437e6};
constexpr Index burstPeriod = 2000000;
constexpr Index burstSamples = 60000;
constexpr double burstOffsetHz = -9.3e6;
constexpr double retuneStepHz = 25e6;
constexpr Index overflowEvery = 470000000;
constexpr Index unplugAfter = 3000000000;

/// Half a second in which Wi-Fi, 802.15.4 and Bluetooth are each busy about a quarter of the time, with the bursts
/// that are counted at the band's edge.
Samples busyBand() {
    Samples air = noise(5 * burstPeriod);
    Random random(1, Purpose::Test);
    for (const auto& [variant, centerHz, length] :
         {std::tuple("OFDM 24", 2437e6, 16000), {"O-QPSK", 2440e6, 40000}, {"LE 1M", 2432e6, 8000}}) {
        for (Index at = 0; (at += random.between(length, 5 * length)) + length < std::ssize(air); at += length) {
            addPacket(air, tuning, variant, centerHz, {at, at + length});
        }
    }
    for (Index at = burstPeriod / 2; at < std::ssize(air); at += burstPeriod) {
        addSignal(air, "sc", {{at, at + burstSamples}, Band::around(burstOffsetHz / tuning.rateHz, 0.02)}, 25);
    }
    scale(air, 0.0014F);
    return air;
}

struct Footprint {
    double megabytes = 0;
    Index threads = 0;
    Index descriptors = 0;

    static Footprint now() {
        const auto entries = [](const char* folder) {
            return std::distance(std::filesystem::directory_iterator(folder), {});
        };
        Index pages = 0;
        std::ifstream("/proc/self/statm") >> pages >> pages;
        return {pages * 4096e-6, entries("/proc/self/task"), entries("/proc/self/fd")};
    }
    void raiseTo(const Footprint& other) {
        *this = {std::max(megabytes, other.megabytes), std::max(threads, other.threads),
                 std::max(descriptors, other.descriptors)};
    }
};

/// The bursts that lie whole in what was received between breaks, and how many of them have no verdict in the log.
std::pair<Index, Index> countBursts(const std::set<Index>& breaks, const std::map<Index, Index>& ends) {
    std::set<Index> logged;
    for (const evidence::LogEntry& entry : evidence::SignalLog(evidence::SignalLog::usualPath()).find({}, 1 << 30)) {
        const double offsetHz = std::remainder(entry.bandHz.center() - tuning.toHz(0.0), retuneStepHz);
        if (std::abs(offsetHz - burstOffsetHz) < 0.2e6 && entry.inRecording.length() > burstSamples / 2 &&
            entry.verdict != "unjudged") {
            logged.insert(entry.inRecording.begin);
        }
    }
    constexpr Index slack = 25000;
    Index bursts = 0;
    Index missed = 0;
    for (const Index begin : breaks) {
        const Index end = ends.at(begin);
        // Their phase in this stretch is that of its second, since its first may have been cut.
        const auto second = logged.lower_bound(begin + burstSamples);
        const Index first = second != logged.end() && *second < end ? begin + (*second - begin) % burstPeriod : begin;
        for (Index at = first; at + burstSamples + slack < end; at += burstPeriod) {
            const auto found = logged.lower_bound(at - slack);
            bursts += 1;
            missed += found == logged.end() || *found > at + slack ? 1 : 0;
        }
    }
    return {bursts, missed};
}

bool report(bool holds, const std::string& line) {
    std::cout << (holds ? "ok      " : "FAILED  ") << line << '\n';
    return holds;
}

} // namespace

int main(int argc, char** argv) try {
    keepBuffersMapped();
    const int seconds = static_cast<int>(60 * (argc > 1 ? std::stod(argv[1]) : 30));
    const Scratch scratch;
    scratch.makeItHome();
    const QApplication application(argc, argv);
    theme::apply();
    app::preferences::setPolicy({{{}, {evidence::Rule::Kind::Duty, "", 20}}});

    auto window = std::make_unique<app::MainWindow>();
    window->resize(1366, 768);
    window->show();
    window->findChild<QDockWidget*>("log")->show();
    for (const char* name : {"persistence", "minHold"}) {
        window->findChild<QCheckBox*>(name)->click();
    }
    // Its buffer is a HackRF's.
    window->workspace().openRadio(
        {std::format("driver=scripted,stamps=1,buffer=1966080,overflow_every={},throw_at={},away_s=2,file={}",
                     overflowEvery, unplugAfter, scratch.write("air.cf32", busyBand()).string())},
        false);

    const Status& status = window->monitor().status();
    WaterfallImage& image = window->views().spectrum->waterfall().image();
    std::set<Index> breaks{0};
    std::map<Index, Index> ends;
    std::array<Footprint, 2> peaks; // in the second quarter of the time, and in the last
    for (int second = 1; second <= seconds; ++second) {
        QEventLoop loop;
        QTimer::singleShot(1000, &loop, &QEventLoop::quit);
        loop.exec();
        for (const Interval& gap :
             image.breaksDuring(image.kept().within({image.kept().end - 400000000, image.kept().end}))) {
            if (const Index before = *breaks.rbegin(); gap.end > before) {
                breaks.insert(gap.end);
                ends[before] = gap.begin;
            }
        }
        if (second % 37 == 0) {
            window->workspace().tune(tuning.toHz(0.0) + retuneStepHz * (second / 37 % 3 - 1));
        }
        if (const int quarter = 4 * (second - 1) / seconds; quarter % 2 == 1) {
            peaks[quarter / 2].raiseTo(Footprint::now());
        }
    }
    const Status last = status;
    ends[*breaks.rbegin()] =
        image.kept().end - 2 * static_cast<Index>(tuning.rateHz); // the rest is still being analysed
    window.reset();

    // Each opening has its scripted overflows, and the last as many as its time allows.
    const Index openings = last.received / unplugAfter;
    const Index scripted =
        openings * (unplugAfter / overflowEvery) + (last.received - openings * (unplugAfter - 2000000)) / overflowEvery;
    const auto [bursts, missed] = countBursts(breaks, ends);
    const Workload& work = last.workload;
    const std::array checks{
        report(last.dropped + last.health.dropped == 0,
               std::format("{} samples received, {} dropped, {} breaks", last.received,
                           last.dropped + last.health.dropped, breaks.size() - 1)),
        report(last.health.overflows <= scripted,
               std::format("{} overflows, {} of them scripted", last.health.overflows, scripted)),
        report(bursts > 0 && missed == 0, std::format("{} bursts, {} not logged with a verdict", bursts, missed)),
        report(work.snapshotsJudged >= 0.5 * work.snapshots,
               std::format("{:.0f}% of busy snapshots and {:.0f}% of frames judged",
                           100 * work.snapshotsJudged / work.snapshots, 100.0 * work.framesJudged / work.frames)),
        report(peaks[1].megabytes < 1.1 * peaks[0].megabytes,
               std::format("{:.0f} MB at most in the second quarter, {:.0f} in the last", peaks[0].megabytes,
                           peaks[1].megabytes)),
        report(peaks[1].threads <= peaks[0].threads + 1 && peaks[1].descriptors <= peaks[0].descriptors + 3,
               std::format("{} and {} threads, {} and {} descriptors", peaks[0].threads, peaks[1].threads,
                           peaks[0].descriptors, peaks[1].descriptors))};
    return std::ranges::count(checks, false) == 0 ? 0 : 1;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
