// The menu that opens the dialogs for generating, training, teaching and choosing models.
#pragma once

#include <QMenu>

namespace bw::app {

class Labelling;
class Workspace;

class ModelsMenu : public QMenu {
    Q_OBJECT

public:
    ModelsMenu(Workspace& workspace, Labelling& labelling, QWidget* window);

    void manage();
    /// Ends the dialogs and their jobs, while the workspace that they use is still there.
    void closeAll();

private:
    /// None of them blocks the window, and there is one of each at most.
    template <typename Dialog, typename... Arguments>
    void bringUp(Arguments&... arguments);

    Workspace& workspace_;
};

} // namespace bw::app
