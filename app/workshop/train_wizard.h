// Leads from a task to a trained model in use.
#pragma once

#include "app/workshop/run_page.h"

#include <QWizard>

class QRadioButton;

namespace bw::app {

class TrainWizard : public QWizard {
    Q_OBJECT

public:
    TrainWizard(Workspace& workspace, QWidget* parent);
    /// Stops a run, whose page refers to these members.
    ~TrainWizard() override;

    void accept() override;

private:
    Workspace& workspace_;
    workshop::Plan plan_;
    Outcome outcome_;
    QRadioButton* use_;
};

} // namespace bw::app
