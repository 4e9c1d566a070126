// A plot item that a function paints.
#pragma once

#include <qwt_plot_item.h>
#include <qwt_scale_map.h>

#include <functional>

namespace bw {

class PaintedItem : public QwtPlotItem {
public:
    using Paint = std::function<void(QPainter&, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& canvas)>;

    /// The plot owns the item. Items of a greater `depth` lie on top; the grid's is 10.
    static void addTo(QwtPlot& plot, double depth, Paint paint) {
        auto* item = new PaintedItem(std::move(paint));
        item->setZ(depth);
        item->attach(&plot);
    }

    void draw(QPainter* painter, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& canvas) const override {
        paint_(*painter, x, y, canvas);
    }

private:
    explicit PaintedItem(Paint paint) : paint_(std::move(paint)) {}

    Paint paint_;
};

} // namespace bw
