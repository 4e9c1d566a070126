#include "widgets/waterfall_plot.h"

#include "widgets/painted_item.h"

#include <QPainter>
#include <qwt_scale_draw.h>
#include <qwt_text.h>

namespace bw {
namespace {

/// Times from the start of the source, in the unit that suits the ticks.
class TimeScale : public QwtScaleDraw {
public:
    QwtText label(double seconds) const override {
        const QList<double> ticks = scaleDiv().ticks(QwtScaleDiv::MajorTick);
        const double step = ticks.size() > 1 ? ticks[1] - ticks[0] : 1;
        // A label that reached past the canvas would move it, and the waterfall would tremble as it scrolls.
        const double margin = 0.025 * scaleDiv().range();
        if (seconds < std::max(0.0, scaleDiv().lowerBound() + margin) || seconds > scaleDiv().upperBound() - margin) {
            return {};
        }
        const bool milli = scaleDiv().upperBound() < 0.5;
        const double scale = milli ? 1000 : 1;
        return theme::number(seconds * scale, theme::decimalsFor(step * scale)) + (milli ? " ms" : " s");
    }
};

} // namespace

WaterfallPlot::WaterfallPlot(QWidget* parent) : QwtPlot(parent) {
    setAxisScaleDraw(QwtAxis::YLeft, new TimeScale);
    theme::style(*this);
    setAxisVisible(QwtAxis::XBottom, false);
    setAccessibleName(tr("Waterfall"));
    PaintedItem::addTo(*this, 20, std::bind_front(&WaterfallPlot::paint, this));
}

void WaterfallPlot::setContent(const Interval& time, double rateHz, const Findings* findings,
                               std::vector<Mark> ongoing) {
    time_ = time;
    rateHz_ = rateHz;
    findings_ = findings;
    ongoing_ = std::move(ongoing);
    setAxisScale(QwtAxis::YLeft, time.begin / rateHz, time.end / rateHz);
}

void WaterfallPlot::setNotes(const QString& badge, const QString& placeholder) {
    badge_ = badge;
    placeholder_ = placeholder;
}

void WaterfallPlot::paint(QPainter& painter, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& canvas) {
    const Band viewHz{x.s1(), x.s2()};
    painter.fillRect(canvas, theme::canvas);
    image_.draw(painter, canvas, time_, viewHz);

    // A gap or a retune gets a line across, or in a sweep, which has many, a tick.
    const std::vector<Interval> breaks = image_.breaksDuring(time_);
    painter.setPen(QPen(QColor(0xE5, 0x48, 0x4D), 1, Qt::DashLine));
    for (const Interval& gap : breaks) {
        const double at = y.transform(gap.end / rateHz_);
        painter.drawLine(QLineF(canvas.left(), at, breaks.size() > 12 ? canvas.left() + 6 : canvas.right(), at));
    }

    boxes_ = {};
    const auto rectOf = [&](const Interval& time, const Band& bandHz) {
        return QRectF(QPointF(x.transform(bandHz.low), y.transform(time.end / rateHz_)),
                      QPointF(x.transform(bandHz.high), y.transform(time.begin / rateHz_))) &
               canvas.adjusted(-8, -8, 8, 8);
    };
    const auto place = [&](const Mark& mark) {
        if (mark.time.overlap(time_) > 0 && mark.bandHz.overlap(viewHz) > 0) {
            boxes_.add(mark, rectOf(mark.time, mark.bandHz), !mark.byUser && mark.id == selected_);
        }
    };
    if (findings_ != nullptr) {
        std::ranges::for_each(findings_->marks, place);
    }
    std::ranges::for_each(ongoing_, place);
    std::ranges::for_each(labels_, place);
    if (drawn_ && drawn_->time.overlap(time_) > 0) {
        painter.setPen(Qt::white);
        painter.setBrush(theme::withAlpha(Qt::white, 28));
        painter.drawRect(rectOf(drawn_->time, drawn_->bandHz));
    }
    boxes_.placeLabels(canvas);
    boxes_.draw(painter);

    if (!badge_.isEmpty()) {
        painter.setFont(theme::smallFont(true));
        QRectF badge(0, 0, painter.fontMetrics().horizontalAdvance(badge_) + 16, 20);
        badge.moveBottomRight(canvas.bottomRight() - QPointF(8, 8));
        painter.fillRect(badge, theme::withAlpha(theme::canvas, 220));
        painter.setPen(theme::text);
        painter.drawRect(badge);
        painter.drawText(badge, Qt::AlignCenter, badge_);
    }
    painter.setFont(font());
    painter.setPen(theme::faint);
    painter.drawText(canvas, Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
}

} // namespace bw
