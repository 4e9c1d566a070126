#include "app/window/status_line.h"

#include "app/window/monitor.h"

#include <QLabel>

namespace bw::app {

StatusLine::StatusLine(const Monitor& monitor, QWidget* parent)
    : QStatusBar(parent), monitor_(monitor), state_(new QLabel), readout_(new QLabel) {
    setSizeGripEnabled(false);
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
    if (!status.tuning) {
        state_->clear();
        return;
    }
    QStringList parts;
    if (status.stalled) {
        parts << tr("NO DATA from the radio");
    }
    // What a live source has just delivered is not late, so only what was dropped counts against it.
    const Index due = monitor_.live() ? status.analysed + status.dropped : status.received;
    parts << tr("%1% analysed").arg(due > 0 ? 100 * status.analysed / due : 0);
    if (monitor_.live()) {
        parts << tr("%L1 samples dropped").arg(status.dropped) << tr("%L1 overflows").arg(status.overflows);
        parts << tr("%1% of frames and %2% of snapshots judged")
                     .arg(qRound(100.0 / status.effort.rejudgeEvery))
                     .arg(qRound(100 * status.effort.occupancyShare));
    }
    parts << tr("RBW %1").arg(theme::quantity(monitor_.resolutionHz(), "Hz", 3));
    state_->setText(parts.join("   |   "));
}

} // namespace bw::app
