#include "app/window/status_line.h"

#include "app/window/monitor.h"

#include <QLabel>

namespace bw::app {

StatusLine::StatusLine(const Monitor& monitor, QWidget* parent)
    : QStatusBar(parent), monitor_(monitor), state_(new QLabel), readout_(new QLabel) {
    setSizeGripEnabled(false);
    state_->setTextFormat(Qt::PlainText);
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(state_, 1);
    addPermanentWidget(readout_);
    connect(&monitor, &Monitor::progressed, this, &StatusLine::refresh);
}

void StatusLine::setReadout(const QString& readout) {
    readout_->setText(readout);
}

QString StatusLine::text() const {
    return state_->text();
}

void StatusLine::refresh() {
    const Status& status = monitor_.status();
    const QString outage = status.health.problem.empty()
                               ? QString()
                               : tr("NO DATA, reconnecting: %1").arg(QString::fromStdString(status.health.problem));
    if (!status.tuning) {
        state_->setText(status.finished ? QString() : outage);
        return;
    }
    const auto percent = [](double part, double whole) {
        return whole > 0 ? static_cast<int>(100 * part / whole + 1e-9) : 100;
    };
    QStringList parts;
    if (status.stalled || !outage.isEmpty()) {
        parts << (outage.isEmpty() ? tr("NO DATA from the radio") : outage);
    }
    if (status.sinceClipping < status.tuning->rateHz) {
        parts << (monitor_.live() ? tr("CLIPPING: lower the gain") : tr("CLIPPED samples"));
    }
    if (const QString style = parts.isEmpty() ? QString() : "color: " + theme::colorOf(unknownLabel).name();
        style != state_->styleSheet()) {
        state_->setStyleSheet(style);
    }
    if (!monitor_.watchedVerdict().empty()) {
        parts << tr("Watched: %1").arg(theme::displayName(monitor_.watchedVerdict()));
    }
    if (monitor_.live()) {
        const Workload& workload = status.workload;
        parts << tr("%1% transformed").arg(percent(status.received, status.received + status.health.dropped))
              << tr("%1% of frames and %2% of busy snapshots judged")
                     .arg(percent(workload.framesJudged, workload.frames))
                     .arg(percent(workload.snapshotsJudged, workload.snapshots))
              << tr("%L1 dropped").arg(status.dropped + status.health.dropped)
              << tr("%L1 overflows").arg(status.health.overflows);
    } else {
        parts << tr("%1% analysed").arg(percent(status.analysed, status.received));
    }
    parts << tr("RBW %1").arg(theme::quantity(monitor_.resolutionHz(), "Hz", 3));
    state_->setText(parts.join("   |   "));
}

} // namespace bw::app
