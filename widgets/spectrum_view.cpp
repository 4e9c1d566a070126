#include "widgets/spectrum_view.h"

#include "widgets/frequency_ribbon.h"
#include "widgets/overview_bar.h"
#include "widgets/psd_plot.h"
#include "widgets/verdict_strip.h"
#include "widgets/waterfall_plot.h"

#include <QApplication>
#include <QGridLayout>
#include <QMouseEvent>
#include <qwt_scale_widget.h>

namespace bw {

SpectrumView::SpectrumView(QWidget* parent)
    : QWidget(parent), psd_(new PsdPlot), waterfall_(new WaterfallPlot), ribbon_(new FrequencyRibbon(*psd_)),
      strip_(new VerdictStrip(*waterfall_)), overview_(new OverviewBar) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 4);
    grid->setSpacing(0);
    grid->addWidget(psd_, 0, 0);
    grid->addWidget(ribbon_, 1, 0);
    grid->addWidget(waterfall_, 2, 0);
    grid->addWidget(strip_, 0, 1, 3, 1);
    grid->addWidget(overview_, 3, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 1);
    grid->setRowStretch(2, 3);
    overview_->hide();
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Spectrum and waterfall"));
    for (QwtPlot* plot : std::initializer_list<QwtPlot*>{psd_, waterfall_}) {
        constexpr int axisWidth = 58; // the same for both, so that their canvases line up
        plot->axisScaleDraw(QwtAxis::YLeft)->setMinimumExtent(axisWidth);
        plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        plot->setMinimumSize(300, 90);
        plot->canvas()->setMouseTracking(true);
        plot->canvas()->setCursor(Qt::CrossCursor);
        plot->canvas()->installEventFilter(this);
    }
    connect(ribbon_, &FrequencyRibbon::dragged, this, &SpectrumView::dragAxis);
    connect(strip_, &VerdictStrip::picked, this, &SpectrumView::picked);
}

void SpectrumView::setSpan(const Band& spanHz, bool centerKnown) {
    centerKnown_ = centerKnown;
    viewHz_ = spanHz_;
    moveSpan(spanHz);
}

void SpectrumView::moveSpan(const Band& spanHz) {
    const bool whole = viewHz_.width() > 0.999 * spanHz_.width();
    spanHz_ = spanHz;
    ribbon_->setKind(centerKnown_, centerKnown_ && spanHz.overlap(ismBandHz) > 0);
    setView(whole ? spanHz : viewHz_);
}

void SpectrumView::dragAxis(double byHz, bool done) {
    const Band from = axisFromHz_.value_or(viewHz_);
    axisFromHz_ = done ? std::nullopt : std::optional(from);
    // To a round figure of about a pixel or two.
    const double grainHz = std::pow(10.0, std::floor(std::log10(from.width() / 100)));
    byHz = grainHz * std::round(byHz / grainHz);
    const Band moved{from.low + byHz, from.high + byHz};
    if (!tunable_ || done) {
        setView(moved);
    } else {
        showAxis(moved);
    }
    if (tunable_ && done && byHz != 0) {
        Q_EMIT tuningDragged(byHz);
    }
}

void SpectrumView::setView(const Band& viewHz) {
    constexpr double deepestZoom = 4096;
    const double width = std::clamp(viewHz.width(), spanHz_.width() / deepestZoom, spanHz_.width());
    const double low = std::max(spanHz_.low, std::min(viewHz.center() - width / 2, spanHz_.high - width));
    viewHz_ = {low, low + width};
    showAxis(viewHz_);
}

void SpectrumView::showAxis(const Band& viewHz) {
    psd_->setAxisScale(QwtAxis::XBottom, viewHz.low, viewHz.high);
    waterfall_->setAxisScale(QwtAxis::XBottom, viewHz.low, viewHz.high);
    redraw();
    ribbon_->update();
}

void SpectrumView::zoom(double factor, double aroundHz) {
    setView({aroundHz + (viewHz_.low - aroundHz) * factor, aroundHz + (viewHz_.high - aroundHz) * factor});
}

void SpectrumView::setColors(const Levels& levels, const theme::Palette& palette) {
    waterfall_->image().setColors(levels, palette);
    // The waterfall shows maxima, and averages lie well below those.
    psd_->setLevels({levels.lowDb - 12, levels.highDb + 10});
    overview_->setColors(palette);
    redraw();
}

void SpectrumView::redraw() {
    psd_->replot();
    waterfall_->replot();
}

QRect SpectrumView::spectrumPart() const {
    return psd_->geometry() | ribbon_->geometry();
}

QRect SpectrumView::waterfallPart() const {
    return ribbon_->geometry() | waterfall_->geometry();
}

Selection SpectrumView::boxTo(const QPointF& corner) const {
    const QRect canvas = waterfall_->canvas()->rect();
    const Index sample = std::max<Index>(0, waterfall_->sampleAt(std::clamp<double>(corner.y(), 0, canvas.height())));
    const auto hertzAt = [&](double x) { return std::round(waterfall_->invTransform(QwtAxis::XBottom, x)); };
    const Band bandHz{hertzAt(std::min(dragAt_.x(), corner.x())), hertzAt(std::max(dragAt_.x(), corner.x()))};
    return {{std::min(sample, dragSample_), std::max(sample, dragSample_)}, bandHz.within(viewHz_)};
}

void SpectrumView::releasePointer(const QwtPlot& plot, const QMouseEvent& event) {
    if (std::exchange(drawing_, false)) {
        Q_EMIT boxDrawn(boxTo(event.position()));
    } else if (!dragged_ && &plot == psd_ && event.button() == Qt::LeftButton) {
        constexpr double reach = 4; // pixels
        psd_->placeMarker({plot.invTransform(QwtAxis::XBottom, dragAt_.x() - reach),
                           plot.invTransform(QwtAxis::XBottom, dragAt_.x() + reach)},
                          event.modifiers().testFlag(Qt::ShiftModifier));
    } else if (!dragged_ && &plot == waterfall_ && event.button() == Qt::LeftButton) {
        if (const PlacedBox* box = waterfall_->boxes().at(dragAt_); box != nullptr && box->mark.byUser) {
            Q_EMIT labelPicked(box->mark.id);
        } else {
            Q_EMIT picked(box != nullptr ? std::optional(box->mark.id) : std::nullopt);
        }
    }
}

void SpectrumView::turnWheel(const QwtPlot& plot, const QWheelEvent& event) {
    const double factor = std::pow(0.8, event.angleDelta().y() / 120.0);
    if (event.modifiers().testFlag(Qt::ControlModifier) && &plot == waterfall_) {
        Q_EMIT timeZoomed(factor, waterfall_->sampleAt(event.position().y()));
    } else if (event.modifiers().testFlag(Qt::ShiftModifier) && &plot == waterfall_) {
        Q_EMIT timeDragged(waterfall_->sampleAt(0) - waterfall_->sampleAt(event.angleDelta().y() / 2.0));
    } else {
        zoom(factor, plot.invTransform(QwtAxis::XBottom, event.position().x()));
    }
}

void SpectrumView::movePointer(const QwtPlot& plot, const QMouseEvent& event) {
    const QPointF at = event.position();
    const double frequencyHz = plot.invTransform(QwtAxis::XBottom, at.x());
    dragged_ = dragged_ || (event.buttons() != Qt::NoButton &&
                            (at - dragAt_).manhattanLength() >= QApplication::startDragDistance());
    if (dragged_ && &plot == waterfall_ && event.buttons().testFlag(Qt::LeftButton)) {
        if (!std::exchange(drawing_, true)) {
            Q_EMIT drawingStarted();
        }
        waterfall_->setDrawn(boxTo(at));
        waterfall_->replot();
    } else if (dragged_ && event.buttons() != Qt::NoButton) {
        const double shiftHz = plot.invTransform(QwtAxis::XBottom, dragAt_.x()) - frequencyHz;
        setView({viewHz_.low + shiftHz, viewHz_.high + shiftHz});
        if (&plot == waterfall_) {
            Q_EMIT timeDragged(waterfall_->sampleAt(dragAt_.y()) - waterfall_->sampleAt(at.y()));
        }
        dragAt_ = at;
    }
    QString readout = theme::quantity(frequencyHz, "Hz", 7);
    const double value = plot.invTransform(QwtAxis::YLeft, at.y());
    if (&plot == waterfall_) {
        readout += ", " + theme::quantity(value, "s", 6);
    }
    if (const std::optional<double> level =
            &plot == psd_ ? value - theme::calibrated(0)
                          : waterfall_->image().levelAt(waterfall_->sampleAt(at.y()), frequencyHz)) {
        readout += ", " + theme::level(*level);
    }
    Q_EMIT pointed(readout);
}

bool SpectrumView::eventFilter(QObject* watched, QEvent* event) {
    const QwtPlot& plot = watched == psd_->canvas() ? static_cast<QwtPlot&>(*psd_) : *waterfall_;
    switch (event->type()) {
    case QEvent::Wheel:
        turnWheel(plot, *static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::MouseButtonPress:
        dragAt_ = static_cast<QMouseEvent*>(event)->position();
        dragSample_ = std::max<Index>(0, waterfall_->sampleAt(dragAt_.y()));
        dragged_ = false;
        setFocus(); // away from any text field, so that the keys steer the window
        return true;
    case QEvent::ContextMenu: // the right button pans
        return true;
    case QEvent::MouseMove:
        movePointer(plot, *static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        releasePointer(plot, *static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonDblClick:
        dragged_ = true; // its release is no click
        setView(spanHz_);
        return true;
    case QEvent::Leave:
        Q_EMIT pointed({});
        return false;
    case QEvent::Resize:
        ribbon_->update();
        strip_->update();
        return false;
    default:
        return false;
    }
}

} // namespace bw
