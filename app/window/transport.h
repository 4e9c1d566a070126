// The controls that move through time and from signal to signal, as a menu and as a toolbar's buttons.
#pragma once

#include <QMenu>

class QComboBox;
class QToolBar;

namespace bw::app {

class Monitor;

class Transport : public QMenu {
    Q_OBJECT

public:
    Transport(Monitor& monitor, QToolBar& bar, QWidget* parent);

Q_SIGNALS:
    void noted(const QString& note);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addPlaying(QToolBar& bar);
    void addSeeking(QToolBar& bar);
    void refresh();

    Monitor& monitor_;
    QAction* play_ = nullptr;
    QAction* loop_ = nullptr;
    QComboBox* speed_;
    QList<QAction*> forFiles_;
};

} // namespace bw::app
