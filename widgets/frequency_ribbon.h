// The frequency axis that the spectrum and the waterfall share, with the 2.4 GHz channel plans on it.
#pragma once

#include <QWidget>

class QwtPlot;

namespace bw {

class FrequencyRibbon : public QWidget {
    Q_OBJECT

public:
    /// It lines up with the canvas of `plot`, and takes that plot's scale.
    explicit FrequencyRibbon(const QwtPlot& plot, QWidget* parent = nullptr);

    /// Without a known centre, frequencies are offsets.
    void setKind(bool centerKnown, bool channelPlans);

Q_SIGNALS:
    /// While the axis is dragged, and when it is let go. `byHz` is how far the view would move.
    void dragged(double byHz, bool done);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    double shiftTo(const QMouseEvent& event) const;
    double positionOf(double frequencyHz) const;
    void paintPlans(QPainter& painter) const;

    const QwtPlot& plot_;
    double pressedX_ = 0;
    bool centerKnown_ = true;
    bool channelPlans_ = false;
};

} // namespace bw
