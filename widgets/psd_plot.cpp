#include "widgets/psd_plot.h"

#include "core/dsp/vector_ops.h"
#include "widgets/bin_map.h"
#include "widgets/painted_item.h"
#include "widgets/theme.h"

#include <QPainter>
#include <qwt_scale_draw.h>
#include <qwt_text.h>

#include <format>
#include <ranges>

namespace bw {
namespace {

/// After this many rows, about a screenful, the average starts to forget.
constexpr Index longestAverage = 1000;

class LevelScale : public QwtScaleDraw {
public:
    QwtText label(double level) const override {
        const double margin = 0.05 * scaleDiv().range(); // a label must not reach past the canvas
        return level < scaleDiv().lowerBound() + margin || level > scaleDiv().upperBound() - margin
                   ? QString()
                   : theme::number(level, 0);
    }
};

} // namespace

PsdPlot::PsdPlot(QWidget* parent) : QwtPlot(parent) {
    setAxisScaleDraw(QwtAxis::YLeft, new LevelScale);
    theme::style(*this);
    setAxisVisible(QwtAxis::XBottom, false);
    setAxisScale(QwtAxis::YLeft, -110, -10);
    setAxisMaxMajor(QwtAxis::YLeft, 6);
    setAxisMaxMajor(QwtAxis::XBottom, 10);
    setAccessibleName(tr("Power spectrum"));
    PaintedItem::addTo(*this, 20, std::bind_front(&PsdPlot::paint, this));
}

void PsdPlot::clear() {
    traces_.clear();
}

void PsdPlot::add(const Row& row) {
    if (!traces_.empty() && traces_.begin()->second.live.size() != row.mean.size()) {
        clear();
    }
    Traces& traces = traces_[row.spanHz.low];
    traces.spanHz = row.spanHz;
    traces.live = row.mean;
    traces.average.resize(row.mean.size());
    traces.hold.resize(row.mean.size());
    traces.averaged = std::min(traces.averaged + 1, longestAverage);
    const float weight = 1.0F / traces.averaged;
    for (std::size_t bin = 0; bin < row.mean.size(); ++bin) {
        traces.average[bin] += weight * (row.mean[bin] - traces.average[bin]);
        traces.hold[bin] = std::max(traces.hold[bin], row.peak[bin]);
    }
}

std::string PsdPlot::toCsv() const {
    std::string text = "frequency_hz,live_dbfs,mean_dbfs,max_dbfs\n";
    for (const Traces& traces : traces_ | std::views::values) {
        for (std::size_t bin = 0; bin < traces.live.size(); ++bin) {
            text += std::format("{:.3f},{:.3f},{:.3f},{:.3f}\n",
                                traces.spanHz.low + (bin + 0.5) * traces.spanHz.width() / traces.live.size(),
                                toDb(traces.live[bin]), toDb(traces.average[bin]), toDb(traces.hold[bin]));
        }
    }
    return text;
}

void PsdPlot::paint(QPainter& painter, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& canvas) const {
    if (traces_.empty()) {
        return;
    }
    if (selectedHz_) {
        painter.fillRect(QRectF(QPointF(x.transform(selectedHz_->low), canvas.top()),
                                QPointF(x.transform(selectedHz_->high), canvas.bottom())) &
                             canvas,
                         theme::withAlpha(theme::text, 22));
    }
    struct Trace {
        QString name;
        std::vector<float> Traces::* powers;
        QColor color;
    };
    painter.setFont(theme::smallFont());
    painter.setPen(theme::faint);
    QPointF legend = canvas.topLeft() + QPointF(8, 14);
    painter.drawText(legend, tr("dBFS"));
    legend.rx() += 44;
    const double pixel = 1 / painter.device()->devicePixelRatio();
    for (const Trace& trace :
         {Trace{tr("Max hold"), &Traces::hold, {0x9A, 0x7B, 0x4F}},
          Trace{tr("Live"), &Traces::live, {0x3F, 0x8F, 0xC4}}, Trace{tr("Average"), &Traces::average, theme::text}}) {
        std::vector<float> columns(static_cast<std::size_t>(canvas.width() / pixel), noLevel);
        for (const Traces& traces : traces_ | std::views::values) {
            raiseColumns(columns, {x.s1(), x.s2()}, traces.*trace.powers, traces.spanHz);
        }
        QPolygonF points;
        // A bin that is wider than a pixel gets one point, in its middle.
        for (auto run = columns.begin(); run != columns.end();) {
            const auto end = std::find_if(run, columns.end(), [&](float power) { return power != *run; });
            if (*run != noLevel) {
                const double middle = (run - columns.begin()) + (end - run - 1) / 2.0;
                points.append({canvas.left() + middle * pixel, std::min(y.transform(toDb(*run)), canvas.bottom() + 1)});
            }
            run = end;
        }
        painter.setPen(QPen(trace.color, 0)); // a wider or smoothed line takes many times as long
        painter.drawPolyline(points);
        painter.drawText(legend, "— " + trace.name);
        legend.rx() += painter.fontMetrics().horizontalAdvance("— " + trace.name) + 12;
    }
    paintPeak(painter, x, y, canvas);
}

void PsdPlot::paintPeak(QPainter& painter, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& canvas) const {
    double peakHz = 0;
    float peak = noLevel;
    for (const Traces& traces : traces_ | std::views::values) {
        const double binHz = traces.spanHz.width() / traces.average.size();
        const auto binAt = [&](double frequencyHz) { return std::llround((frequencyHz - traces.spanHz.low) / binHz); };
        const Interval visible = Interval{binAt(x.s1()), binAt(x.s2())}.within({0, std::ssize(traces.average)});
        if (visible.length() > 0) {
            const Index bin =
                visible.begin + argMax(std::span(traces.average).subspan(visible.begin, visible.length()));
            peakHz = traces.average[bin] > peak ? traces.spanHz.low + (bin + 0.5) * binHz : peakHz;
            peak = std::max(peak, traces.average[bin]);
        }
    }
    if (peak == noLevel) {
        return;
    }
    const QPointF tip(x.transform(peakHz), y.transform(toDb(peak)) - 2);
    painter.setPen(theme::text);
    painter.setBrush(theme::text);
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(-4, -6), tip + QPointF(4, -6)}));
    painter.drawText(canvas.adjusted(0, 3, -8, 0), Qt::AlignRight | Qt::AlignTop,
                     tr("Peak %1, %2 dBFS").arg(theme::quantity(peakHz, "Hz", 7), theme::number(toDb(peak), 1)));
}

} // namespace bw
