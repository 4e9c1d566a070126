#include "app/workshop/train_wizard.h"

#include "app/window/workspace.h"
#include "app/workshop/plan_pages.h"
#include "app/workshop/results_page.h"

#include <QLabel>
#include <QRadioButton>
#include <QVBoxLayout>

namespace bw::app {

TrainWizard::TrainWizard(Workspace& workspace, QWidget* parent)
    : QWizard(parent), workspace_(workspace), plan_{learn::Recipe::preset(waveform::task, "quick")},
      use_(new QRadioButton(tr("&Use the new model now"))) {
    setWindowTitle(tr("Train a model"));
    setAttribute(Qt::WA_DeleteOnClose);
    setWizardStyle(ClassicStyle);
    auto* last = new QWizardPage;
    last->setTitle(tr("Use it?"));
    last->setSubTitle(tr("Either way it is saved. Models > Manage switches between them, exports them, and "
                         "goes back to the shipped ones."));
    use_->setChecked(true);
    auto* column = new QVBoxLayout(last);
    column->addWidget(use_);
    column->addWidget(new QRadioButton(tr("&Keep the model that is in use")));
    column->addStretch();
    for (QWizardPage* page : std::initializer_list<QWizardPage*>{
             new TaskPage(plan_), new DataPage(plan_), new ModelPage(plan_), new AdvancedPage(plan_),
             new RunPage(plan_, workspace, outcome_), new ResultsPage(outcome_), last}) {
        addPage(page); // in the order of WizardPage
    }
    resize(1060, 660);
}

TrainWizard::~TrainWizard() {
    page(static_cast<int>(WizardPage::Run))->cleanupPage();
}

void TrainWizard::accept() {
    if (use_->isChecked()) {
        workspace_.useModel(outcome_.model);
    }
    QWizard::accept();
}

} // namespace bw::app
