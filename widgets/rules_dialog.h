// Edits the rules that raise alerts and start recordings.
#pragma once

#include "core/evidence/keeper.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QTableWidget;

namespace bw {

class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(const evidence::Policy& policy, std::vector<std::string> classes, QWidget* parent = nullptr);

    evidence::Policy policy() const;
    /// Stays open, and says why, while a range cannot be read.
    void accept() override;

private:
    void addRule(const evidence::Rule& rule);
    template <typename Widget>
    Widget* cell(int row, int column) const;

    std::vector<std::string> classes_;
    QTableWidget* table_;
    QLineEdit* folder_;
    QDoubleSpinBox* before_;
    QDoubleSpinBox* after_;
    QDoubleSpinBox* quota_;
    QComboBox* type_;
    QLabel* problem_;
};

} // namespace bw
