// The spectrum over the waterfall on one frequency axis, with the verdict strip and the overview. It turns the mouse
// and the keys into zooming, panning, picking and drawing boxes.
#pragma once

#include "core/base/tuning.h"
#include "core/pipeline/selection.h"
#include "widgets/waterfall_image.h"

#include <QWidget>

class QwtPlot;

namespace bw {

class FrequencyRibbon;
class OverviewBar;
class PsdPlot;
class VerdictStrip;
class WaterfallPlot;

class SpectrumView : public QWidget {
    Q_OBJECT

public:
    explicit SpectrumView(QWidget* parent = nullptr);

    PsdPlot& psd() const { return *psd_; }
    WaterfallPlot& waterfall() const { return *waterfall_; }
    VerdictStrip& strip() const { return *strip_; }
    OverviewBar& overview() const { return *overview_; }

    /// Sets all that can be looked at, and zooms out to it.
    void setSpan(const Band& spanHz, bool centerKnown);
    /// Changes what can be looked at. A view that was zoomed in stays where it is, as far as it can.
    void moveSpan(const Band& spanHz);
    /// Whether dragging the axis tunes, and does not just pan.
    void setTunable(bool tunable) { tunable_ = tunable; }
    const Band& spanHz() const { return spanHz_; }
    const Band& viewHz() const { return viewHz_; }
    /// Keeps within the span.
    void setView(const Band& viewHz);
    /// A `factor` below 1 zooms in.
    void zoom(double factor, double aroundHz);
    void setColors(const Levels& levels, const theme::Palette& palette);
    void redraw();
    /// The parts of this widget that make a picture of one plot, each with the frequency axis.
    QRect spectrumPart() const;
    QRect waterfallPart() const;

Q_SIGNALS:
    /// Nothing means a click beside all boxes.
    void picked(std::optional<bw::Index> emission);
    void labelPicked(bw::Index label);
    /// As the user starts to draw a box, and when it is done.
    void drawingStarted();
    void boxDrawn(const bw::Selection& box);
    void tuningDragged(double byHz);
    void timeZoomed(double factor, bw::Index aroundSample);
    void timeDragged(bw::Index samples);
    /// What is under the pointer, in words.
    void pointed(const QString& readout);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showAxis(const Band& viewHz);
    void dragAxis(double byHz, bool done);
    void turnWheel(const QwtPlot& plot, const QWheelEvent& event);
    void releasePointer(const QwtPlot& plot, const QMouseEvent& event);
    Selection boxTo(const QPointF& corner) const;
    void movePointer(const QwtPlot& plot, const QMouseEvent& event);

    PsdPlot* psd_;
    WaterfallPlot* waterfall_;
    FrequencyRibbon* ribbon_;
    VerdictStrip* strip_;
    OverviewBar* overview_;
    Band spanHz_ = wholeSpan;
    Band viewHz_ = wholeSpan;
    std::optional<Band> axisFromHz_; ///< The view before the axis was dragged.
    bool centerKnown_ = false;
    bool tunable_ = false;
    QPointF dragAt_;
    Index dragSample_ = 0;
    bool dragged_ = false;
    bool drawing_ = false;
};

} // namespace bw
