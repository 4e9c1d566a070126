#include "app/workshop/models_menu.h"

#include "app/workshop/generate_dialog.h"
#include "app/workshop/model_manager.h"
#include "app/workshop/teach_dialog.h"
#include "app/workshop/train_wizard.h"

namespace bw::app {

template <typename Dialog, typename... Arguments>
void ModelsMenu::bringUp(Arguments&... arguments) {
    auto* dialog = parentWidget()->findChild<Dialog*>();
    if (dialog != nullptr && !dialog->isVisible()) { // it was closed a moment ago
        delete std::exchange(dialog, nullptr);
    }
    dialog = dialog != nullptr ? dialog : new Dialog(arguments..., parentWidget());
    dialog->show();
    dialog->activateWindow();
}

ModelsMenu::ModelsMenu(Workspace& workspace, Labelling& labelling, QWidget* window)
    : QMenu(tr("&Models"), window), workspace_(workspace) {
    addAction(tr("T&each from the labels…"), QKeySequence("Ctrl+Shift+T"), this,
              [this, &labelling] { bringUp<TeachDialog>(workspace_, labelling); });
    addAction(tr("&Train…"), QKeySequence("Ctrl+T"), this, [this] { bringUp<TrainWizard>(workspace_); });
    addAction(tr("&Generate a dataset…"), QKeySequence("Ctrl+G"), this, [this] { bringUp<GenerateDialog>(); });
    addAction(tr("&Manage…"), QKeySequence("Ctrl+M"), this, &ModelsMenu::manage);
}

void ModelsMenu::manage() {
    bringUp<ModelManager>(workspace_);
}

void ModelsMenu::closeAll() {
    qDeleteAll(parentWidget()->findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
}

} // namespace bw::app
