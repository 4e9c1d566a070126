// The settings of a generated dataset.
#pragma once

#include "core/dataset/request.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QListWidget;

namespace bw {

class RequestForm : public QWidget {
    Q_OBJECT

public:
    explicit RequestForm(QWidget* parent = nullptr);

    dataset::Request request() const;
    void setRequest(const dataset::Request& request);

Q_SIGNALS:
    void changed();

private:
    void choosePreset();

    QFormLayout* rows_;
    QComboBox* task_;
    QComboBox* preset_;
    QListWidget* classes_;
    QListWidget* modulations_;
    QDoubleSpinBox* count_;
    QDoubleSpinBox* seed_;
    std::array<QDoubleSpinBox*, 2> snrDb_;
    QDoubleSpinBox* offset_;
    QDoubleSpinBox* frame_;
    QDoubleSpinBox* imbalance_;
    QCheckBox* multipath_;
    QCheckBox* anyPhase_;
    std::array<QDoubleSpinBox*, 2> interferers_;
    QLayout* interfererRow_;
};

} // namespace bw
