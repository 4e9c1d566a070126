#include "widgets/psd_plot.h"

#include "widgets/bin_map.h"
#include "widgets/painted_item.h"
#include "widgets/theme.h"

#include <QPainter>
#include <qwt_interval.h>
#include <qwt_scale_draw.h>
#include <qwt_scale_map.h>
#include <qwt_text.h>

#include <ranges>

namespace bw {
namespace {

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
    setLevels(levelsDbfs_);
    setAxisMaxMajor(QwtAxis::YLeft, 6);
    setAxisMaxMajor(QwtAxis::XBottom, 10);
    setAccessibleName(tr("Power spectrum"));
    PaintedItem::addTo(*this, 20, std::bind_front(&PsdPlot::paint, this));
}

void PsdPlot::clear() {
    traces_.clear();
    persistence_.clear();
}

void PsdPlot::add(const Row& row) {
    traces_.add(row);
    if (shown_.persistence) {
        persistence_.setView(viewHz(), levelsDbfs_);
        persistence_.add(row);
    }
}

void PsdPlot::setShown(const Shown& shown, const Window& window) {
    shown_ = shown;
    if (std::exchange(noiseBandwidthBins_, window.noiseBandwidthBins()) != window.noiseBandwidthBins()) {
        clear();
    }
    setLevels(levelsDbfs_);
}

void PsdPlot::setLevels(const Band& levelsDbfs) {
    levelsDbfs_ = levelsDbfs;
    setAxisScale(QwtAxis::YLeft, theme::calibrated(levelsDbfs.low), theme::calibrated(levelsDbfs.high));
}

Band PsdPlot::viewHz() const {
    return {axisInterval(QwtAxis::XBottom).minValue(), axisInterval(QwtAxis::XBottom).maxValue()};
}

std::optional<SpectrumTraces::Point> PsdPlot::marker() const {
    return traces_.peakIn(markerHz_ ? Band::around(*markerHz_, 0) : viewHz());
}

void PsdPlot::placeMarker(const Band& bandHz, bool delta) {
    const std::optional<SpectrumTraces::Point> first = marker();
    if (const std::optional<SpectrumTraces::Point> peak = traces_.peakIn(bandHz)) {
        markerHz_ = delta && first ? first->frequencyHz : peak->frequencyHz;
        deltaHz_ = delta ? peak->frequencyHz : deltaHz_;
    }
    replot();
}

void PsdPlot::markNextPeak() {
    const std::optional<SpectrumTraces::Point> first = marker();
    if (!first) {
        return;
    }
    // The first marker's signal reaches as far as the level stays within 10 dB of it.
    const Band view = viewHz();
    const double stepHz = view.width() / 200;
    const auto edge = [&](double byHz) {
        double atHz = first->frequencyHz;
        while (view.contains(atHz) &&
               traces_.peakIn(Band::around(atHz, stepHz)).value_or(SpectrumTraces::Point{0, -1e9}).levelDbfs >
                   first->levelDbfs - 10) {
            atHz += byHz;
        }
        return atHz;
    };
    const std::array sides{Band{view.low, edge(-stepHz)}, Band{edge(stepHz), view.high}};
    placeMarker(
        std::ranges::max(sides, {},
                         [&](const Band& side) {
                             return side.width() > 0
                                        ? traces_.peakIn(side).value_or(SpectrumTraces::Point{0, -1e9}).levelDbfs
                                        : -1e9;
                         }),
        true);
}

void PsdPlot::clearMarkers() {
    markerHz_ = deltaHz_ = std::nullopt;
    replot();
}

QStringList PsdPlot::readings() const {
    const std::optional<SpectrumTraces::Point> first = marker();
    if (!first) {
        return {};
    }
    QStringList lines{(markerHz_ ? tr("Marker %1, %2") : tr("Peak %1, %2"))
                          .arg(theme::quantity(first->frequencyHz, "Hz", 7), theme::level(first->levelDbfs))};
    std::optional<Band> channelHz = selectedHz_;
    if (const auto second = deltaHz_ ? traces_.peakIn(Band::around(*deltaHz_, 0)) : std::nullopt) {
        lines << tr("Δ %1, %2 dB")
                     .arg(theme::quantity(second->frequencyHz - first->frequencyHz, "Hz", 5),
                          theme::number(second->levelDbfs - first->levelDbfs, 1));
        channelHz = {std::min(first->frequencyHz, second->frequencyHz),
                     std::max(first->frequencyHz, second->frequencyHz)};
    }
    if (const auto channel = channelHz ? traces_.powerIn(*channelHz, noiseBandwidthBins_) : std::nullopt) {
        lines << tr("Channel %1, 99% in %2")
                     .arg(theme::level(channel->powerDbfs), theme::quantity(channel->occupiedHz, "Hz", 4));
    }
    return lines;
}

void PsdPlot::paint(QPainter& painter, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& canvas) {
    if (traces_.sets().empty()) {
        return;
    }
    for (const auto& [bandHz, color] : {std::pair(selectedHz_, theme::withAlpha(theme::text, 22)),
                                        {watchedHz_, theme::withAlpha(theme::accent, 36)}}) {
        if (bandHz) {
            painter.fillRect(QRectF(QPointF(x.transform(bandHz->low), canvas.top()),
                                    QPointF(x.transform(bandHz->high), canvas.bottom())) &
                                 canvas,
                             color);
        }
    }
    if (shown_.persistence) {
        persistence_.setView(viewHz(), levelsDbfs_);
        persistence_.draw(painter, canvas, theme::colorOf("sc-fdma"));
    }
    painter.setFont(theme::smallFont());
    paintTraces(painter, y, canvas);

    painter.setPen(theme::text);
    for (const bool delta : {false, true}) {
        if (const auto point = !delta     ? marker()
                               : deltaHz_ ? traces_.peakIn(Band::around(*deltaHz_, 0))
                                          : std::nullopt) {
            const QPointF tip(x.transform(point->frequencyHz), y.transform(theme::calibrated(point->levelDbfs)) - 2);
            painter.setBrush(delta ? theme::canvas : theme::text);
            painter.drawPolygon(QPolygonF({tip, tip + QPointF(-4, -7), tip + QPointF(4, -7)}));
        }
    }
    const QString lines = readings().join('\n');
    const QRectF place = painter.boundingRect(canvas.adjusted(0, 3, -8, 0), Qt::AlignRight | Qt::AlignTop, lines);
    painter.fillRect(place.adjusted(-3, 0, 3, 0), theme::withAlpha(theme::canvas, 200));
    painter.drawText(place, Qt::AlignRight, lines);
}

void PsdPlot::paintTraces(QPainter& painter, const QwtScaleMap& y, const QRectF& canvas) const {
    using Set = SpectrumTraces::Set;
    struct Trace {
        bool shown;
        QString name;
        std::vector<float> Set::* powers;
        QColor color;
    };
    painter.setPen(theme::faint);
    QPointF legend = canvas.topLeft() + QPointF(8, 14);
    painter.drawText(legend, theme::levelUnit());
    legend.rx() += 44;
    const double pixel = 1 / painter.device()->devicePixelRatio();
    for (const Trace& trace : {Trace{shown_.most, tr("Max"), &Set::most, {0x9A, 0x7B, 0x4F}},
                               Trace{shown_.least, tr("Min"), &Set::least, {0x8C, 0x74, 0xB8}},
                               Trace{shown_.live, tr("Live"), &Set::live, {0x3F, 0x8F, 0xC4}},
                               Trace{shown_.average, tr("Average"), &Set::average, theme::text}}) {
        if (!trace.shown) {
            continue;
        }
        std::vector<float> columns(static_cast<std::size_t>(canvas.width() / pixel), noLevel);
        for (const Set& set : traces_.sets() | std::views::values) {
            raiseColumns(columns, viewHz(), set.*trace.powers, set.spanHz);
        }
        QPolygonF points;
        // A bin that is wider than a pixel gets one point, in its middle.
        for (auto run = columns.begin(); run != columns.end();) {
            const auto end = std::find_if(run, columns.end(), [&](float power) { return power != *run; });
            if (*run != noLevel) {
                const double middle = (run - columns.begin()) + (end - run - 1) / 2.0;
                points.append({canvas.left() + middle * pixel,
                               std::min(y.transform(theme::calibrated(toDb(*run))), canvas.bottom() + 1)});
            }
            run = end;
        }
        painter.setPen(QPen(trace.color, 0)); // a wider or smoothed line takes many times as long
        painter.drawPolyline(points);
        painter.drawText(legend, "— " + trace.name);
        legend.rx() += painter.fontMetrics().horizontalAdvance("— " + trace.name) + 12;
    }
}

} // namespace bw
