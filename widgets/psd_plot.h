// The power spectrum: the newest row, the average and the maximum so far, with a marker on the peak.
#pragma once

#include "core/pipeline/rows.h"

#include <qwt_plot.h>

namespace bw {

class PsdPlot : public QwtPlot {
    Q_OBJECT

public:
    explicit PsdPlot(QWidget* parent = nullptr);

    void clear();
    /// A row of another tuning or size starts the average and the maximum afresh.
    void add(const Row& row);
    /// Shades the band of the selected emission.
    void setSelected(std::optional<Band> bandHz) { selectedHz_ = bandHz; }

private:
    void paint(QPainter& painter, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& canvas) const;
    void paintPeak(QPainter& painter, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& canvas) const;

    Band spanHz_;
    std::vector<float> live_;
    std::vector<float> average_;
    std::vector<float> hold_;
    Index averaged_ = 0;
    std::optional<Band> selectedHz_;
};

} // namespace bw
