// Shows an example of a dataset as it is being set up, and saves it as a recipe or as SigMF.
#pragma once

#include "app/window/job.h"
#include "core/dataset/generate.h"

#include <QDialog>
#include <QTimer>

class QLabel;

namespace bw {
class JobBar;
class RequestForm;
class SpectrumView;
} // namespace bw

namespace bw::app {

class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    explicit GenerateDialog(QWidget* parent);

    /// Cancels a running job before it closes the dialog.
    void reject() override;

private:
    void preview();
    void showExample(const dataset::Request& request, const dataset::Entry& entry, double secondsEach);
    void saveRecipe();
    void saveSamples();

    RequestForm* form_;
    SpectrumView* view_;
    QLabel* caption_;
    QLabel* estimate_;
    JobBar* bar_;
    QList<QPushButton*> savers_;
    Index example_ = 0;
    QTimer settling_;
    Job previewing_;
    Job writing_;
};

} // namespace bw::app
