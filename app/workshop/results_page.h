// The wizard's page that sets the new model's results beside those of the one in use.
#pragma once

#include "app/workshop/run_page.h"

class QComboBox;
class QGridLayout;
class QTableWidget;

namespace bw::app {

class ResultsPage : public QWizardPage {
    Q_OBJECT

public:
    explicit ResultsPage(const Outcome& outcome);

    void initializePage() override;

private:
    /// The chosen picture of one of the two models, and its values as CSV. Blank if that model has none.
    std::pair<std::unique_ptr<QWidget>, std::string> chosenOf(std::size_t model) const;
    void showChosen();
    void exportChosen();

    const Outcome& outcome_;
    QTableWidget* figures_;
    QComboBox* picture_;
    QComboBox* cells_;
    QGridLayout* grid_;
    std::array<std::unique_ptr<QWidget>, 2> views_;
};

} // namespace bw::app
