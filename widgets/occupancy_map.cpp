#include "widgets/occupancy_map.h"

#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace bw {
namespace {

constexpr double nameWidth = 52;
constexpr double numberHeight = 11;
/// The map takes this share of a column's width, and the bar the rest.
constexpr double mapShare = 0.5;

/// Not observed must never look like free.
QBrush hatching() {
    return {theme::withAlpha(theme::faint, 90), Qt::BDiagPattern};
}

} // namespace

OccupancyMap::OccupancyMap(QWidget* parent) : QWidget(parent) {
    setMinimumSize(220, 120);
    setAccessibleName(tr("Duty of each channel"));
}

void OccupancyMap::setHistory(const occupancy::UsageHistory& history) {
    constexpr double beyondHz = 4e6;
    history_ = history;
    total_ = history.total();
    rangeHz_.reset();
    for (std::size_t i = 0; i < total_.channels.size(); ++i) {
        const Band around = Band::around(channelPlan()[i].centerHz, 2 * beyondHz);
        if (total_.channels[i].observed()) {
            rangeHz_ = rangeHz_.value_or(around).united(around);
        }
    }
    update();
}

void OccupancyMap::setPlaceholder(const QString& text) {
    setAccessibleDescription(text);
    update();
}

void OccupancyMap::setOwn(std::optional<std::size_t> channel) {
    own_ = channel;
    update();
}

QRectF OccupancyMap::laneOf(Technology technology) const {
    const double laneHeight = static_cast<double>(height()) / technologies.size();
    const Index lane = std::ranges::find(technologies, technology) - technologies.begin();
    return {nameWidth, std::floor(lane * laneHeight), width() - nameWidth, std::floor(laneHeight) - numberHeight - 1};
}

QRectF OccupancyMap::columnOf(std::size_t channel) const {
    const RadioChannel& plan = channelPlan()[channel];
    const Band band = Band::around(plan.centerHz, plan.technology == Technology::Bluetooth ? 1e6 : 5e6);
    if (!rangeHz_ || band.overlap(*rangeHz_) < band.width()) {
        return {};
    }
    const QRectF lane = laneOf(plan.technology);
    const auto xOf = [&](double hz) {
        return std::round(lane.left() + (hz - rangeHz_->low) / rangeHz_->width() * lane.width());
    };
    return {QPointF(xOf(band.low), lane.top()), QPointF(xOf(band.high) - 1, lane.bottom())};
}

std::optional<std::size_t> OccupancyMap::channelAt(const QPointF& point) const {
    for (std::size_t channel = 0; channel < channelPlan().size(); ++channel) {
        if (const QRectF column = columnOf(channel);
            !column.isEmpty() && column.adjusted(0, 0, 1, numberHeight).contains(point)) {
            return channel;
        }
    }
    return std::nullopt;
}

void OccupancyMap::paintChannel(QPainter& painter, std::size_t channel) const {
    const QRectF column = columnOf(channel);
    const RadioChannel& plan = channelPlan()[channel];
    const occupancy::Tally& tally = total_.channels[channel];
    const QColor color = theme::colorOf(plan.technology);
    painter.fillRect(column, tally.observed() ? theme::canvas : hatching());
    if (tally.observed()) {
        // The newest slot is at the top, as in the waterfall.
        const QRectF map(column.topLeft(), QSizeF(std::round(column.width() * mapShare), column.height()));
        const Interval allSlots{0, std::ssize(history_.slots())};
        const auto lines = static_cast<Index>(map.height());
        for (Index line = 0; line < lines; ++line) {
            const Interval some = allSlots.part(line, lines);
            occupancy::Tally then;
            for (Index slot = some.begin; slot < std::max(some.end, some.begin + 1); ++slot) {
                then.add(history_.slots()[slot].channels[channel]);
            }
            const QRectF cell(map.left(), map.bottom() - line - 1, map.width(), 1);
            painter.fillRect(
                cell, then.observed()
                          ? theme::withAlpha(color, static_cast<int>(20 + 235 * std::sqrt(std::min(then.duty(), 1.0))))
                          : hatching());
        }
        const double barHeight = std::ceil(column.height() * (tally.duty() < 0.002 ? 0 : tally.duty()));
        const QRectF bar(QPointF(map.right() + (column.width() > 8 ? 1 : 0), column.bottom() - barHeight),
                         column.bottomRight());
        painter.fillRect(bar, color);
        painter.setPen(barHeight > column.height() - numberHeight / 2 ? theme::canvas : theme::text);
        if (column.width() > 30 && tally.duty() >= 0.005) {
            painter.drawText(
                QRectF(bar.left() - 4, std::max(column.top(), bar.top() - numberHeight), bar.width() + 8, numberHeight),
                Qt::AlignCenter, theme::number(100 * tally.duty(), 0));
        }
    }
    if (channel == own_) {
        painter.setPen(theme::text);
        painter.drawRect(column.adjusted(0, 0, -1, -1));
    }
    const int every = column.width() > 14 ? 1 : column.width() > 5 ? 5 : 10;
    if (plan.number % every == 0) {
        painter.setPen(tally.coverage == occupancy::Coverage::Full ? theme::text : theme::faint);
        const bool partial = tally.coverage == occupancy::Coverage::Partial && column.width() > 20;
        painter.drawText(QRectF(column.center().x() - 16, column.bottom(), 32, numberHeight), Qt::AlignCenter,
                         QString(partial ? "(%1)" : "%1").arg(plan.number));
    }
}

void OccupancyMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!rangeHz_) {
        painter.setPen(theme::faint);
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, accessibleDescription());
        return;
    }
    painter.setFont(theme::smallFont());
    for (const Technology technology : technologies) {
        painter.setPen(theme::colorOf(technology));
        painter.drawText(laneOf(technology).translated(-nameWidth, 0), Qt::AlignVCenter,
                         QString::fromUtf8(nameOf(technology)));
    }
    painter.setFont(theme::tinyFont(9));
    for (std::size_t channel = 0; channel < channelPlan().size(); ++channel) {
        if (!columnOf(channel).isEmpty()) {
            paintChannel(painter, channel);
        }
    }
}

void OccupancyMap::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> channel = channelAt(event->position())) {
        Q_EMIT picked(*channel);
    }
}

bool OccupancyMap::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const std::optional<std::size_t> channel = channelAt(help->pos())) {
        const RadioChannel& plan = channelPlan()[*channel];
        const occupancy::Tally& tally = total_.channels[*channel];
        text = tr("%1 channel %2, %3 MHz\n")
                   .arg(QString::fromUtf8(nameOf(plan.technology)))
                   .arg(plan.number)
                   .arg(plan.centerHz / 1e6);
        text += !tally.observed()
                    ? tr("Not observed")
                    : tr("Busy %1% of %2")
                          .arg(theme::number(100 * tally.duty(), 1), theme::quantity(tally.observedS, "s", 3));
        text += tally.coverage == occupancy::Coverage::Partial ? tr("; only part of it is in view") : QString();
        text += tr("\nLeft: duty through time, newest at the top. Right: duty over all that time.");
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

} // namespace bw
