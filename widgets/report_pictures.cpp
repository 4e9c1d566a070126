#include "widgets/report_pictures.h"

#include "core/base/files.h"
#include "widgets/theme.h"

#include <QBuffer>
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

} // namespace

QImage draw(const evaluate::Chart& chart) {
    QwtText title = plain(chart.title);
    QFont heading;
    heading.setPixelSize(16);
    title.setFont(heading);
    QwtPlot plot(title);
    theme::style(plot);
    plot.setAutoFillBackground(true);
    plot.setContentsMargins(12, 12, 12, 12);
    plot.plotLayout()->setAlignCanvasToScales(false);
    plot.plotLayout()->setCanvasMargin(8);
    plot.setAxisTitle(QwtAxis::XBottom, plain(chart.xTitle));
    plot.setAxisTitle(QwtAxis::YLeft, plain(chart.yTitle));
    plot.insertLegend(new QwtLegend);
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
    plot.resize(900, 560);
    plot.replot();
    return plot.grab().toImage();
}

QImage draw(const evaluate::Confusion& confusion) {
    const QSize cell(104, confusion.truths.size() > 8 ? 36 : 56);
    const QPoint origin(140, 78);
    QImage image(std::max(420, origin.x() + cell.width() * static_cast<int>(confusion.answers.size()) + 16),
                 origin.y() + cell.height() * static_cast<int>(confusion.truths.size()) + 16, QImage::Format_RGB32);
    image.fill(theme::panel);
    QPainter painter(&image);
    painter.setPen(theme::text);
    painter.drawText(QRect(0, 8, image.width(), 24), Qt::AlignCenter, QString::fromStdString(confusion.title));
    const auto cellAt = [&](Index row, Index column) {
        return QRect(origin + QPoint(cell.width() * column, cell.height() * row), cell);
    };
    for (Index column = 0; column < std::ssize(confusion.answers); ++column) {
        painter.drawText(cellAt(-1, column).adjusted(0, 0, 0, -6), Qt::AlignHCenter | Qt::AlignBottom,
                         QString::fromStdString(confusion.answers[column]));
    }
    for (Index row = 0; row < std::ssize(confusion.counts); ++row) {
        const std::vector<std::int64_t>& counts = confusion.counts[row];
        const double total = std::max<double>(1, std::reduce(counts.begin(), counts.end()));
        painter.drawText(cellAt(row, -1).adjusted(-30, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter,
                         QString::fromStdString(confusion.truths[row]));
        for (Index column = 0; column < std::ssize(counts); ++column) {
            const QRect rect = cellAt(row, column).adjusted(1, 1, -1, -1);
            painter.fillRect(rect, theme::canvas);
            painter.fillRect(
                rect, theme::withAlpha(theme::accent, static_cast<int>(150 * std::sqrt(counts[column] / total))));
            painter.drawText(rect, Qt::AlignCenter,
                             QString("%1%\n%2").arg(100 * counts[column] / total, 0, 'f', 1).arg(counts[column]));
        }
    }
    return image;
}

void savePng(const QImage& image, const std::filesystem::path& path) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    writeFile(path, {buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

} // namespace bw
