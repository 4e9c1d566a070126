// The power spectrum: the newest row, the average and the maximum so far, with a marker on the peak.
#pragma once

#include "core/pipeline/rows.h"

#include <qwt_plot.h>

#include <map>

namespace bw {

class PsdPlot : public QwtPlot {
    Q_OBJECT

public:
    explicit PsdPlot(QWidget* parent = nullptr);

    void clear();
    /// Each tuning has traces of its own, so a sweep shows all its steps. Another FFT size starts them afresh.
    void add(const Row& row);
    /// Shades the band of the selected emission.
    void setSelected(std::optional<Band> bandHz) { selectedHz_ = bandHz; }

    std::string toCsv() const;

private:
    struct Traces {
        Band spanHz;
        std::vector<float> live;
        std::vector<float> average;
        std::vector<float> hold;
        Index averaged = 0;
    };

    void paint(QPainter& painter, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& canvas) const;
    void paintPeak(QPainter& painter, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& canvas) const;

    std::map<double, Traces> traces_; ///< By the lower edge of their span.
    std::optional<Band> selectedHz_;
};

} // namespace bw
