// The wizard's page that trains, saves the model, and measures it beside the one in use.
#pragma once

#include "app/inputs.h"
#include "app/window/job.h"
#include "core/evaluate/report.h"
#include "core/workshop/plan.h"

#include <QWizardPage>

class QHBoxLayout;

namespace bw {
class JobBar;
}

namespace bw::app {

class Workspace;

struct Outcome {
    std::filesystem::path model;
    /// Of the new model, and of the one that was in use, on the same examples.
    std::array<evaluate::Report, 2> reports;
};

class RunPage : public QWizardPage {
    Q_OBJECT

public:
    RunPage(const workshop::Plan& plan, const Workspace& workspace, Outcome& outcome);

    void initializePage() override;
    void cleanupPage() override { job_.cancel(); }
    bool isComplete() const override { return !outcome_.model.empty(); }

private:
    void start();
    void addScore(const learn::EpochScore& score);
    void refresh();

    const workshop::Plan& plan_;
    const Workspace& workspace_;
    Outcome& outcome_;
    JobBar* bar_;
    QPushButton* pause_;
    QPushButton* stop_;
    QHBoxLayout* plots_;
    std::array<evaluate::Chart, 2> charts_;
    std::array<std::unique_ptr<QWidget>, 2> views_;
    bool stale_ = false;
    Job job_;
};

} // namespace bw::app
