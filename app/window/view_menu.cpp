#include "app/window/view_menu.h"

#include "widgets/psd_plot.h"
#include "widgets/spectrum_view.h"

#include <QDockWidget>

namespace bw::app {

ViewMenu::ViewMenu(const Views& views, Monitor& monitor, Workspace& workspace, Labelling& labelling, QWidget* window)
    : QMenu(tr("&View"), window) {
    SpectrumView* spectrum = views.spectrum;
    const auto zoomTime = [&monitor](double factor) {
        monitor.steer(
            [=](Timeline& timeline) { timeline.zoom(factor, timeline.shown().begin + timeline.shown().length() / 2); });
    };
    addAction(tr("Zoom in on frequency"), QKeySequence("+"), this,
              [spectrum] { spectrum->zoom(0.5, spectrum->viewHz().center()); });
    addAction(tr("Zoom out of frequency"), QKeySequence("-"), this,
              [spectrum] { spectrum->zoom(2, spectrum->viewHz().center()); });
    addAction(tr("Whole span"), QKeySequence("0"), this, [spectrum] { spectrum->setView(spectrum->spanHz()); });
    for (const auto& [name, key, share] :
         {std::tuple(tr("Lower frequencies"), "Shift+Left", -0.2), {tr("Higher frequencies"), "Shift+Right", 0.2}}) {
        addAction(name, QKeySequence(key), this, [spectrum, share] {
            spectrum->setView(Band::around(spectrum->viewHz().center() + share * spectrum->viewHz().width(),
                                           spectrum->viewHz().width()));
        });
    }
    addAction(tr("Zoom in on time"), this, [zoomTime] {
        zoomTime(0.5);
    })->setShortcuts({QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")});
    addAction(tr("Zoom out of time"), QKeySequence::ZoomOut, this, [zoomTime] { zoomTime(2); });
    addAction(tr("All the time"), QKeySequence("Ctrl+0"), this, [zoomTime] { zoomTime(1e18); });

    addSeparator();
    addAction(tr("Marker on the peak"), Qt::Key_M, this,
              [spectrum] { spectrum->psd().placeMarker(spectrum->viewHz(), false); });
    addAction(tr("Delta marker on the next peak"), Qt::Key_D, &spectrum->psd(), &PsdPlot::markNextPeak);
    addAction(tr("Clear the markers"), QKeySequence("Shift+M"), &spectrum->psd(), &PsdPlot::clearMarkers);
    addAction(tr("Restart the traces"), Qt::Key_C, &spectrum->psd(), &PsdPlot::clear);

    addSeparator();
    addAction(tr("Box all that is on screen"), Qt::Key_B, this, [spectrum, &monitor] {
        Q_EMIT spectrum->drawingStarted();
        Q_EMIT spectrum->boxDrawn(
            {monitor.timeline().shown().within({0, monitor.timeline().shown().end}), spectrum->viewHz()});
    });
    addAction(tr("Measure and label the selection"), Qt::Key_L, this, &ViewMenu::labelWanted);
    addAction(tr("Select nothing"), Qt::Key_Escape, this, [&monitor] { monitor.select(std::nullopt); });
    addAction(tr("Watch the selection's channel, or stop"), Qt::Key_W, this, [this, &workspace, &labelling, &monitor] {
        const std::optional<Selection> box = labelling.selection();
        if (!box && !workspace.watchedHz()) {
            Q_EMIT noted(tr("Select a signal, or drag a box, to say which channel to watch."));
            return;
        }
        workspace.setWatched(box ? std::optional(box->bandHz) : std::nullopt);
        monitor.select(std::nullopt);
        monitor.steer([&](Timeline& timeline) { timeline.setPlaying(monitor.live()); });
    });

    addSeparator();
    for (const QDockWidget* dock : window->findChildren<QDockWidget*>()) {
        addAction(dock->toggleViewAction());
    }
}

} // namespace bw::app
