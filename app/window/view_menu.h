// The menu that zooms, places markers, watches a channel and shows the docks.
#pragma once

#include "app/window/labelling.h"

#include <QMenu>

namespace bw::app {

class ViewMenu : public QMenu {
    Q_OBJECT

public:
    /// It lists the docks that `window` has by now.
    ViewMenu(const Views& views, Monitor& monitor, Workspace& workspace, Labelling& labelling, QWidget* window);

Q_SIGNALS:
    void labelWanted();
    void noted(const QString& note);
};

} // namespace bw::app
