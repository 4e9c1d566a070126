// The watchdog's error for each frame on screen, over the shaded region that it was held against. Each region has a
// column, in which time runs to the right.
#pragma once

#include "core/pipeline/results.h"

#include <qwt_plot.h>

namespace bw {

class WatchdogPlot : public QwtPlot {
    Q_OBJECT

public:
    explicit WatchdogPlot(QWidget* parent = nullptr);

    void setRegions(std::vector<KnownRegion> regions);
    void setFrames(const Interval& time, const std::deque<FrameVerdict>& frames);
    void setSelected(std::optional<Index> emission);
    Index frameCount() const { return std::ssize(dots_); }

Q_SIGNALS:
    void picked(bw::Index emission);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Dot {
        QPointF value;
        QColor color;
        Index emission;
    };

    void paint(QPainter& painter, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& canvas) const;
    void rescale();

    std::vector<KnownRegion> regions_;
    std::vector<Dot> dots_;
    std::optional<Index> selected_;
};

} // namespace bw
