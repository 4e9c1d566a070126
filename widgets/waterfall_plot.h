// The waterfall, with a labelled box on each emission. Time runs upwards.
#pragma once

#include "core/pipeline/selection.h"
#include "widgets/box_layout.h"
#include "widgets/waterfall_image.h"

#include <qwt_plot.h>

namespace bw {

class WaterfallPlot : public QwtPlot {
    Q_OBJECT

public:
    explicit WaterfallPlot(QWidget* parent = nullptr);

    WaterfallImage& image() { return image_; }
    /// `findings` must stay alive until the next call.
    void setContent(const Interval& time, double rateHz, const Findings* findings, std::vector<Mark> ongoing);
    void setSelected(std::optional<Index> emission) { selected_ = emission; }
    void setLabels(std::vector<Mark> labels) { labels_ = std::move(labels); }
    /// The box that the user is drawing, or has drawn.
    void setDrawn(const std::optional<Selection>& box) { drawn_ = box; }
    /// A note in the corner, such as that the band is simulated, and one in the middle for when there is nothing to
    /// show.
    void setNotes(const QString& badge, const QString& placeholder);

    /// As they were last drawn, in the canvas's coordinates.
    const BoxLayout& boxes() const { return boxes_; }
    Index sampleAt(double y) const { return std::llround(invTransform(QwtAxis::YLeft, y) * rateHz_); }

private:
    void paint(QPainter& painter, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& canvas);

    WaterfallImage image_;
    BoxLayout boxes_;
    Interval time_;
    double rateHz_ = 1;
    const Findings* findings_ = nullptr;
    std::vector<Mark> ongoing_;
    std::vector<Mark> labels_;
    std::optional<Selection> drawn_;
    std::optional<Index> selected_;
    QString badge_;
    QString placeholder_;
};

} // namespace bw
