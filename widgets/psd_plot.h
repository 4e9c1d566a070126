// The power spectrum: its traces, its persistence, its markers, and the power in a channel.
#pragma once

#include "core/pipeline/spectrum_traces.h"
#include "widgets/persistence.h"

#include <qwt_plot.h>

namespace bw {

class PsdPlot : public QwtPlot {
    Q_OBJECT

public:
    struct Shown {
        bool live = true;
        bool average = true;
        bool most = true;
        bool least = false;
        bool persistence = false;
    };

    explicit PsdPlot(QWidget* parent = nullptr);

    void clear();
    void add(const Row& row);
    const SpectrumTraces& traces() const { return traces_; }
    void setShown(const Shown& shown, const Window& window);
    void setLevels(const Band& levelsDbfs);
    /// Shades the band of the selection, and measures it unless two markers span another.
    void setSelected(std::optional<Band> bandHz) { selectedHz_ = bandHz; }
    void setWatched(std::optional<Band> bandHz) { watchedHz_ = bandHz; }

    /// Puts the marker, or the second one that is measured from it, on the average's highest point in a band.
    void placeMarker(const Band& bandHz, bool delta);
    /// Puts the second marker on the highest peak that is not the first one's.
    void markNextPeak();
    /// The marker then follows the peak.
    void clearMarkers();
    /// What the markers and the channel measure, a line each.
    QStringList readings() const;

private:
    Band viewHz() const;
    std::optional<SpectrumTraces::Point> marker() const;
    void paint(QPainter& painter, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& canvas);
    void paintTraces(QPainter& painter, const QwtScaleMap& y, const QRectF& canvas) const;

    SpectrumTraces traces_;
    Persistence persistence_;
    Shown shown_;
    double noiseBandwidthBins_ = hann.noiseBandwidthBins();
    Band levelsDbfs_{-110, -10};
    std::optional<Band> selectedHz_;
    std::optional<Band> watchedHz_;
    std::optional<double> markerHz_;
    std::optional<double> deltaHz_;
};

} // namespace bw
