// The status bar: how much is analysed, what was lost, the resolution, and what is under the pointer.
#pragma once

#include <QStatusBar>

class QLabel;

namespace bw::app {

class Monitor;

class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(const Monitor& monitor, QWidget* parent = nullptr);

    void setReadout(const QString& readout);
    QString text() const;

private:
    void refresh();

    const Monitor& monitor_;
    QLabel* state_;
    QLabel* readout_;
};

} // namespace bw::app
