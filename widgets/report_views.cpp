#include "widgets/report_views.h"

#include "widgets/theme.h"

#include <QPainter>
#include <qwt_legend.h>
#include <qwt_plot.h>
#include <qwt_plot_curve.h>
#include <qwt_plot_intervalcurve.h>
#include <qwt_plot_layout.h>
#include <qwt_plot_zoneitem.h>
#include <qwt_symbol.h>
#include <qwt_text.h>

#include <numeric>

namespace bw {
namespace {

QwtText plain(const std::string& text) {
    QwtText label(QString::fromStdString(text), QwtText::PlainText);
    label.setColor(theme::text);
    label.setFont(QFont());
    return label;
}

void addSeries(QwtPlot& plot, const evaluate::Series& series, const QColor& color, bool scatter) {
    if (!series.low.empty()) {
        QVector<QwtIntervalSample> spread;
        for (std::size_t i = 0; i < series.x.size(); ++i) {
            spread.append({series.x[i], series.low[i], series.high[i]});
        }
        auto* band = new QwtPlotIntervalCurve;
        band->setSamples(spread);
        band->setPen(QPen(Qt::NoPen));
        band->setBrush(theme::withAlpha(color, 50));
        band->setItemAttribute(QwtPlotItem::Legend, false);
        band->attach(&plot);
    }
    auto* curve = new QwtPlotCurve(plain(series.name));
    curve->setSamples(series.x.data(), series.y.data(), static_cast<int>(series.x.size()));
    curve->setRenderHint(QwtPlotItem::RenderAntialiased);
    curve->setStyle(scatter ? QwtPlotCurve::NoCurve : QwtPlotCurve::Lines);
    curve->setPen(color, 2, series.dashed ? Qt::DashLine : Qt::SolidLine);
    curve->setSymbol(new QwtSymbol(series.dashed ? QwtSymbol::XCross : QwtSymbol::Ellipse, color, QPen(color), {6, 6}));
    curve->setLegendAttribute(QwtPlotCurve::LegendShowSymbol);
    curve->attach(&plot);
}

class ConfusionView : public QWidget {
public:
    ConfusionView(evaluate::Confusion confusion, Cells cells) : confusion_(std::move(confusion)), cells_(cells) {
        setAccessibleName(QString::fromStdString(confusion_.title));
        setAutoFillBackground(true);
        resize(std::max<int>(480, 160 + 104 * confusion_.answers.size()),
               90 + (confusion_.truths.size() > 8 ? 36 : 56) * confusion_.truths.size());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(theme::text);
        painter.drawText(QRect(0, 6, width(), 22), Qt::AlignCenter, accessibleName());
        painter.setFont(theme::smallFont());
        const QPointF origin(104, 62);
        const QSizeF cell((width() - origin.x() - 10) / std::max<double>(1, confusion_.answers.size()),
                          std::min(80.0, (height() - origin.y() - 10) / std::max<double>(1, confusion_.truths.size())));
        const auto write = [&](const QRectF& place, int flags, const std::string& name) {
            painter.drawText(place, flags,
                             painter.fontMetrics().elidedText(QString::fromStdString(name), Qt::ElideRight,
                                                              static_cast<int>(place.width())));
        };
        painter.setPen(theme::faint);
        painter.drawText(QRectF(0, 28, origin.x() - 8, 30), Qt::AlignRight | Qt::AlignBottom,
                         QObject::tr("truth \\ answer"));
        painter.setPen(theme::text);
        for (Index column = 0; column < std::ssize(confusion_.answers); ++column) {
            write({origin.x() + column * cell.width(), 28, cell.width(), 30}, Qt::AlignHCenter | Qt::AlignBottom,
                  confusion_.answers[column]);
        }
        for (Index row = 0; row < std::ssize(confusion_.counts); ++row) {
            write({0, origin.y() + row * cell.height(), origin.x() - 8, cell.height()},
                  Qt::AlignRight | Qt::AlignVCenter, confusion_.truths[row]);
            for (Index column = 0; column < std::ssize(confusion_.counts[row]); ++column) {
                const QRect place = QRectF(origin + QPointF(column * cell.width(), row * cell.height()), cell)
                                        .toRect()
                                        .adjusted(1, 1, -1, -1);
                const double share = confusion_.shareOf(row, column);
                const QString percent = theme::number(100 * share, 1) + '%';
                const QString count = QString::number(confusion_.counts[row][column]);
                painter.fillRect(place, theme::canvas);
                painter.fillRect(place, theme::withAlpha(theme::accent, static_cast<int>(140 * std::sqrt(share))));
                painter.drawText(place, Qt::AlignCenter,
                                 cells_ == Cells::Both      ? percent + '\n' + count
                                 : cells_ == Cells::Percent ? percent
                                                            : count);
            }
        }
    }

private:
    evaluate::Confusion confusion_;
    Cells cells_;
};

} // namespace

std::unique_ptr<QWidget> viewOf(const evaluate::Chart& chart) {
    QwtText title = plain(chart.title);
    QFont heading;
    heading.setPixelSize(14);
    title.setFont(heading);
    auto view = std::make_unique<QwtPlot>(title);
    QwtPlot& plot = *view;
    theme::style(plot);
    plot.setAutoFillBackground(true);
    plot.setContentsMargins(12, 12, 12, 12);
    plot.plotLayout()->setAlignCanvasToScales(false);
    plot.plotLayout()->setCanvasMargin(8);
    plot.setAxisTitle(QwtAxis::XBottom, plain(chart.xTitle));
    plot.setAxisTitle(QwtAxis::YLeft, plain(chart.yTitle));
    plot.insertLegend(new QwtLegend, QwtPlot::BottomLegend);
    for (const KnownRegion& region : chart.regions) {
        auto* zone = new QwtPlotZoneItem;
        zone->setOrientation(Qt::Horizontal);
        zone->setInterval(region.low, region.high);
        zone->setPen(theme::colorOf(region.name), 1);
        zone->setBrush(theme::withAlpha(theme::colorOf(region.name), 24));
        zone->attach(&plot);
    }
    std::size_t colors = 0; // a dashed series goes with the one before it
    for (const evaluate::Series& series : chart.series) {
        colors += series.dashed ? 0 : 1;
        addSeries(plot, series, theme::colorOf(colors - 1), chart.scatter);
    }
    for (const int axis : {QwtAxis::XBottom, QwtAxis::YLeft}) {
        plot.setAxisVisible(axis, !chart.series.empty());
    }
    plot.resize(900, 560);
    plot.replot();
    plot.setAccessibleName(title.text());
    return view;
}

std::unique_ptr<QWidget> viewOf(const evaluate::Confusion& confusion, Cells cells) {
    return std::make_unique<ConfusionView>(confusion, cells);
}

} // namespace bw
