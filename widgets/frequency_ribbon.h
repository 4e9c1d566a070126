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

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double positionOf(double frequencyHz) const;
    void paintPlans(QPainter& painter) const;

    const QwtPlot& plot_;
    bool centerKnown_ = true;
    bool channelPlans_ = false;
};

} // namespace bw
