#include "widgets/frequency_ribbon.h"

#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <qwt_plot.h>
#include <qwt_scale_div.h>

namespace bw {
namespace {

constexpr int axisHeight = 22;
constexpr int planHeight = 13;

} // namespace

FrequencyRibbon::FrequencyRibbon(const QwtPlot& plot, QWidget* parent) : QWidget(parent), plot_(plot) {
    setAccessibleName(tr("Frequency axis"));
    setCursor(Qt::SizeHorCursor);
    setKind(true, false);
}

void FrequencyRibbon::setKind(bool centerKnown, bool channelPlans) {
    centerKnown_ = centerKnown;
    channelPlans_ = channelPlans;
    setFixedHeight(axisHeight + (channelPlans ? static_cast<int>(technologies.size()) * planHeight + 2 : 0));
}

double FrequencyRibbon::positionOf(double frequencyHz) const {
    return plot_.canvas()->x() + plot_.transform(QwtAxis::XBottom, frequencyHz);
}

double FrequencyRibbon::shiftTo(const QMouseEvent& event) const {
    return plot_.invTransform(QwtAxis::XBottom, pressedX_) - plot_.invTransform(QwtAxis::XBottom, event.position().x());
}

void FrequencyRibbon::mousePressEvent(QMouseEvent* event) {
    pressedX_ = event->position().x();
}

void FrequencyRibbon::mouseMoveEvent(QMouseEvent* event) {
    Q_EMIT dragged(shiftTo(*event), false);
}

void FrequencyRibbon::mouseReleaseEvent(QMouseEvent* event) {
    Q_EMIT dragged(shiftTo(*event), true);
}

void FrequencyRibbon::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(theme::smallFont());
    const QwtScaleDiv& scale = plot_.axisScaleDiv(QwtAxis::XBottom);
    const QList<double> ticks = scale.ticks(QwtScaleDiv::MajorTick);
    const double largestHz = std::max(std::abs(scale.lowerBound()), std::abs(scale.upperBound()));
    const auto [unitHz, unit] = largestHz >= 1e6   ? std::pair(1e6, "MHz")
                                : largestHz >= 1e3 ? std::pair(1e3, "kHz")
                                                   : std::pair(1.0, "Hz");
    const int left = plot_.canvas()->x();
    painter.setPen(theme::faint);
    painter.drawText(QRect(0, 4, left - 8, axisHeight - 4), Qt::AlignRight | Qt::AlignVCenter,
                     (centerKnown_ ? "" : "Δ ") + QString(unit));
    for (const double tick : ticks) {
        const double x = positionOf(tick);
        const QString label =
            theme::number(tick / unitHz, theme::decimalsFor(ticks.size() > 1 ? (ticks[1] - ticks[0]) / unitHz : 1));
        const double half = painter.fontMetrics().horizontalAdvance(label) / 2.0 + 1;
        painter.setPen(theme::faint);
        painter.drawLine(QLineF(x, 0, x, 3));
        painter.setPen(theme::text);
        if (x - half > left - 4 && x + half < width()) {
            painter.drawText(QRectF(x - half, 4, 2 * half, axisHeight - 4), Qt::AlignCenter, label);
        }
    }
    if (channelPlans_) {
        paintPlans(painter);
    }
}

void FrequencyRibbon::paintPlans(QPainter& painter) const {
    painter.setFont(theme::tinyFont());
    QRectF lane(plot_.canvas()->x(), axisHeight, plot_.canvas()->width(), planHeight - 1);
    for (const Technology technology : technologies) {
        const QColor color = theme::colorOf(technology);
        painter.setPen(color);
        painter.drawText(QRectF(0, lane.y(), lane.x() - 8, lane.height()), Qt::AlignRight | Qt::AlignVCenter,
                         QString::fromUtf8(nameOf(technology)));
        for (const RadioChannel& channel : channelPlan()) {
            // Wi-Fi's channels overlap, so each is shown as its step of the raster.
            const Band band = Band::around(channel.centerHz, std::min(channel.bandHz().width(), 5e6));
            const QRectF cell =
                QRectF(QPointF(positionOf(band.low) + 1, lane.top()), QPointF(positionOf(band.high), lane.bottom())) &
                lane;
            if (channel.technology == technology && !cell.isEmpty()) {
                painter.fillRect(cell.toRect(), theme::withAlpha(color, 36));
                painter.drawText(cell, Qt::AlignCenter,
                                 cell.width() > 14 ? QString::number(channel.number) : QString());
            }
        }
        lane.translate(0, planHeight);
    }
}

} // namespace bw
