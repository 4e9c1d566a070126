// The menu of live sources. It searches for radios only when asked, and never blocks the window.
#pragma once

#include <QMenu>

namespace bw::app {

class RadioMenu : public QMenu {
    Q_OBJECT

public:
    explicit RadioMenu(QWidget* parent = nullptr);

Q_SIGNALS:
    void simulatedChosen();
    void radioChosen(const QString& arguments);
    void failed(const QString& message);

private:
    void search();

    QAction* search_;
    QList<QAction*> found_;
};

} // namespace bw::app
