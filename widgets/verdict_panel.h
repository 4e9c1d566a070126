// Lets a verdict be audited: the frames' errors, the selection's class scores, why it was decided so, and what the
// watchdog made of its input.
#pragma once

#include "core/pipeline/results.h"

#include <QWidget>

class QLabel;
class QwtPlot;

namespace bw {

class ScoreBars;
class WatchdogPlot;

class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    explicit VerdictPanel(QWidget* parent = nullptr);

    WatchdogPlot& watchdog() const { return *watchdog_; }
    void setSelected(const std::optional<Emission>& emission);
    QString explanation() const;

private:
    static QString explain(const Verdict& verdict);
    void paintAudit(QPainter& painter, const QRectF& canvas) const;

    WatchdogPlot* watchdog_;
    ScoreBars* scores_;
    QLabel* reason_;
    QwtPlot* audit_;
    Verdict verdict_;
};

} // namespace bw
