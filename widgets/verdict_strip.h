// The verdict on every frame, beside the waterfall and on its time axis: one lane for each kind of verdict.
#pragma once

#include "core/pipeline/results.h"

#include <QWidget>

class QwtPlot;

namespace bw {

class VerdictStrip : public QWidget {
    Q_OBJECT

public:
    /// The lanes lie level with the canvas of `waterfall`, and their names above it.
    explicit VerdictStrip(const QwtPlot& waterfall, QWidget* parent = nullptr);

    /// A watched channel gets a further lane, in the colours of its verdicts.
    void setClasses(std::vector<std::string> classes, bool watching = false);
    /// `findings` must stay alive until the next call.
    void setContent(const Interval& time, const Findings* findings);

Q_SIGNALS:
    void picked(bw::Index emission);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRect laneRect(Index lane) const;
    QRect rectOf(const FrameVerdict& frame, const QRect& firstLane) const;

    const QwtPlot& waterfall_;
    std::vector<std::string> lanes_;
    bool watching_ = false;
    Interval time_;
    const Findings* findings_ = nullptr;
};

} // namespace bw
