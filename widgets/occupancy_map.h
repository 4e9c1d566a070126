// For each technology: a map of its channels against time, and a duty bar for each channel.
#pragma once

#include "core/occupancy/usage.h"

#include <QWidget>

namespace bw {

class OccupancyMap : public QWidget {
    Q_OBJECT

public:
    explicit OccupancyMap(QWidget* parent = nullptr);

    void setHistory(const occupancy::UsageHistory& history);
    /// Shown while no channel has been observed.
    void setPlaceholder(const QString& text);
    void setOwn(std::optional<std::size_t> channel);
    /// The column of a channel of the plan: its map above, its bar below. Empty if it is out of range.
    QRectF columnOf(std::size_t channel) const;

Q_SIGNALS:
    void picked(std::size_t channel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRectF laneOf(Technology technology) const;
    std::optional<std::size_t> channelAt(const QPointF& point) const;
    void paintChannel(QPainter& painter, std::size_t channel) const;

    occupancy::UsageHistory history_;
    occupancy::Usage total_;
    std::optional<Band> rangeHz_; ///< The observed channels, and a little beyond.
    std::optional<std::size_t> own_;
};

} // namespace bw
