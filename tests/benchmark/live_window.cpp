// Times the window on a live radio beside QwtPlotSpectrogram, and its start.
#include "app/window/main_window.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "tests/benchmark/bench.h"
#include "widgets/spectrum_view.h"
#include "widgets/waterfall_plot.h"

#include <QApplication>
#include <QCheckBox>
#include <QProcess>
#include <qwt_color_map.h>
#include <qwt_interval.h>
#include <qwt_matrix_raster_data.h>
#include <qwt_plot_spectrogram.h>

#include <format>
#include <iostream>

namespace bw::bench {
namespace {

using Clock = std::chrono::steady_clock;

/// Notes when a widget is painted, and how long that takes.
class PaintWatch : public QObject {
public:
    explicit PaintWatch(QWidget& widget) { widget.installEventFilter(this); }

    Index paints = 0;
    double paintingS = 0;
    double longestGapS = 0;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Paint) {
            return false;
        }
        const Clock::time_point now = Clock::now();
        longestGapS = paints++ == 0 ? 0 : std::max(longestGapS, std::chrono::duration<double>(now - last_).count());
        last_ = now;
        paintingS += secondsFor([&] { watched->event(event); });
        return true;
    }

private:
    Clock::time_point last_;
};

void runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// For the waterfall that is on screen, from a matrix with a value for each of its pixels.
double spectrogramPaintS(WaterfallPlot& waterfall, const Interval& time, const Band& viewHz) {
    const QSize size = waterfall.canvas()->size();
    QVector<double> levels;
    for (int line = 0; line < size.height(); ++line) {
        for (int column = 0; column < size.width(); ++column) {
            levels << waterfall.image()
                          .levelAt(time.part(line, size.height()).begin,
                                   viewHz.low + viewHz.width() * column / size.width())
                          .value_or(-100);
        }
    }
    auto* data = new QwtMatrixRasterData;
    data->setValueMatrix(levels, size.width());
    data->setInterval(Qt::XAxis, {0, 1});
    data->setInterval(Qt::YAxis, {0, 1});
    data->setInterval(Qt::ZAxis, {-100, -30});
    QwtPlot plot;
    auto* item = new QwtPlotSpectrogram;
    item->setData(data);
    item->setRenderThreadCount(0); // all cores
    item->setColorTableSize(256);
    item->attach(&plot);
    plot.resize(waterfall.size());
    plot.show();
    runFor(200);
    const PaintWatch watch(*plot.canvas());
    for (int frame = 0; frame < 40; ++frame) {
        plot.replot();
        QApplication::processEvents();
    }
    return watch.paintingS / watch.paints;
}

void timeAtRate(double rateHz, const std::filesystem::path& air) {
    constexpr int seconds = 15;
    app::MainWindow window;
    window.resize(1920, 1080);
    window.show();
    window.findChild<QCheckBox*>("persistence")->click();
    window.workspace().openRadio({.arguments = "driver=scripted,file=" + air.string(), .rateHz = rateHz}, false);
    runFor(3000);
    WaterfallPlot& waterfall = window.views().spectrum->waterfall();
    const Status before = window.monitor().status();
    const PaintWatch watch(*waterfall.canvas());
    runFor(1000 * seconds);
    const Status after = window.monitor().status();
    const std::string at = std::format("At {:.0f} MS/s: ", rateHz / 1e6);
    printRow(at + "drawn", "frames/s", static_cast<double>(watch.paints) / seconds);
    printRow(at + "longest between two frames", "ms", 1e3 * watch.longestGapS);
    printRow(at + "transformed", "% of samples", 100 * (after.received - before.received) / (seconds * rateHz));
    printRow(at + "searched", "% of samples", 100 * (after.analysed - before.analysed) / (seconds * rateHz));
    const double paintS = watch.paintingS / watch.paints;
    const Interval shown = window.monitor().timeline().shown();
    window.monitor().steer([](app::Timeline& timeline) { timeline.setPlaying(false); });
    printRow(at + "painting against QwtPlotSpectrogram", "ms", 1e3 * paintS,
             1e3 * spectrogramPaintS(waterfall, shown, window.views().spectrum->viewHz()));
}

double secondsToFirstRow() {
    QProcess process;
    const double seconds = secondsFor([&] {
        process.start(QApplication::applicationFilePath(), {"first-row"});
        if (!process.waitForReadyRead()) {
            throw Error("the window showed no row");
        }
    });
    process.waitForFinished();
    return seconds;
}

} // namespace

void showFirstRow() {
    app::MainWindow window;
    window.show();
    window.start({});
    WaterfallPlot& waterfall = window.views().spectrum->waterfall();
    while (waterfall.image().kept().length() == 0) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    waterfall.canvas()->repaint();
    std::cout << "painted\n" << std::flush;
}

void timeLiveWindow() {
    const test::Scratch scratch;
    printHeading("The window at 1920x1080", "Bandwatch", "baseline");
    printRow("From the start to the first row", "s", bestOf(3, secondsToFirstRow));
    const std::filesystem::path air = scratch.write("air.cf32", busyScene());
    for (const double rateHz : {20e6, 100e6}) {
        timeAtRate(rateHz, air);
    }
}

} // namespace bw::bench
