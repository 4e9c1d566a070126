// Places the boxes and labels of emissions so that they never pile up: crowded boxes merge, and labels drop out.
#pragma once

#include "core/pipeline/results.h"

#include <QRectF>
#include <QString>

#include <functional>

class QPainter;

namespace bw {

struct PlacedBox {
    QRectF rect;
    Mark mark; ///< The longest of the emissions that it stands for.
    int count = 1;
    bool selected = false;
    QString text;
    QRectF textRect; ///< Empty where there was no room.
};

class BoxLayout {
public:
    /// Takes emissions in roughly the order of their times.
    void add(const Mark& mark, QRectF rect, bool selected);
    /// Finds room inside `canvas` for as many labels as it can, the most important first.
    void placeLabels(const QRectF& canvas);

    const std::vector<PlacedBox>& boxes() const { return boxes_; }
    /// The smallest box that holds the point, or whose label does.
    const PlacedBox* at(const QPointF& point) const;
    void draw(QPainter& painter) const;

private:
    std::vector<PlacedBox> boxes_;
};

} // namespace bw
