#include "widgets/watchdog_plot.h"

#include "widgets/painted_item.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <qwt_plot_grid.h>
#include <qwt_text.h>

namespace bw {

WatchdogPlot::WatchdogPlot(QWidget* parent) : QwtPlot(parent) {
    theme::style(*this);
    static_cast<QwtPlotGrid*>(itemList(QwtPlotItem::Rtti_PlotGrid).first())->enableX(false);
    setAxisVisible(QwtAxis::XBottom, false);
    setAxisMaxMajor(QwtAxis::YLeft, 5);
    setAccessibleName(tr("Reconstruction error of each frame"));
    setToolTip(
        tr("Each dot is the RMSE of one frame on screen. Inside the shaded region of its column it counts as known."));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(180, 90);
    PaintedItem::addTo(*this, 20, std::bind_front(&WatchdogPlot::paint, this));
    canvas()->installEventFilter(this);
}

void WatchdogPlot::setRegions(std::vector<KnownRegion> regions) {
    regions_ = std::move(regions);
    dots_.clear();
    setAxisScale(QwtAxis::XBottom, 0, regions_.size());
    rescale();
}

void WatchdogPlot::setFrames(const Interval& time, const std::deque<FrameVerdict>& frames) {
    dots_.clear();
    for (const FrameVerdict& frame : frames) {
        const Index column = std::ranges::find(regions_, frame.region, &KnownRegion::name) - regions_.begin();
        if (const Interval visible = frame.time.within(time);
            visible.length() > 0 && frame.outcome != Outcome::Noise && column < std::ssize(regions_)) {
            const double when = (visible.begin + visible.length() / 2.0 - time.begin) / time.length();
            dots_.push_back({{column + 0.1 + 0.8 * when, frame.rmse}, theme::colorOf(frame.label), frame.emission});
        }
    }
    rescale();
}

void WatchdogPlot::setSelected(std::optional<Index> emission) {
    selected_ = emission;
    replot();
}

void WatchdogPlot::rescale() {
    double regionTop = 0;
    for (const KnownRegion& region : regions_) {
        regionTop = std::max(regionTop, region.high);
    }
    double top = 1.5 * regionTop;
    for (const Dot& dot : dots_) {
        top = std::max(top, dot.value.y());
    }
    // In whole steps, so that the axis does not twitch, and with room for the columns' names.
    const double step = std::max(regionTop / 2, 1e-6);
    setAxisScale(QwtAxis::YLeft, 0, 1.2 * std::ceil(top / step) * step);
    replot();
}

void WatchdogPlot::paint(QPainter& painter, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& canvas) const {
    painter.setFont(theme::tinyFont());
    for (std::size_t column = 0; column < regions_.size(); ++column) {
        const KnownRegion& region = regions_[column];
        const QColor color = theme::colorOf(region.name);
        const QRectF shade(QPointF(x.transform(column + 0.04), y.transform(region.high)),
                           QPointF(x.transform(column + 0.96), y.transform(region.low)));
        painter.fillRect(shade, theme::withAlpha(color, 46));
        painter.setPen(color);
        painter.drawLine(shade.topLeft(), shade.topRight());
        painter.drawText(QRectF(shade.left() - 8, canvas.top() + 2, shade.width() + 16, 14), Qt::AlignCenter,
                         theme::displayName(region.name));
    }
    const double size = dots_.size() < 60 ? 5 : 3;
    for (const bool selected : {false, true}) {
        for (const Dot& dot : dots_) {
            if ((dot.emission == selected_) == selected) {
                const QRectF square(x.transform(dot.value.x()) - size / 2, y.transform(dot.value.y()) - size / 2, size,
                                    size);
                if (selected) {
                    painter.fillRect(square.adjusted(-1.5, -1.5, 1.5, 1.5), theme::text);
                }
                painter.fillRect(square, dot.color);
            }
        }
    }
}

bool WatchdogPlot::eventFilter(QObject* watched, QEvent* event) {
    if (watched == canvas() && event->type() == QEvent::MouseButtonPress && !dots_.empty()) {
        const QPointF at = static_cast<QMouseEvent*>(event)->position();
        const auto distance = [&](const Dot& dot) {
            return (QPointF(transform(QwtAxis::XBottom, dot.value.x()), transform(QwtAxis::YLeft, dot.value.y())) - at)
                .manhattanLength();
        };
        constexpr double reach = 12;
        if (const Dot& nearest = *std::ranges::min_element(dots_, {}, distance); distance(nearest) < reach) {
            Q_EMIT picked(nearest.emission);
        }
    }
    return QwtPlot::eventFilter(watched, event);
}

} // namespace bw
