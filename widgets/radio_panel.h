// A radio's controls. They are built from what it reports, and show what it really set.
#pragma once

#include "core/radio/settings.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;

namespace bw {

class RadioPanel : public QWidget {
    Q_OBJECT

public:
    explicit RadioPanel(QWidget* parent = nullptr);

    void showRadio(const radio::Settings& settings, bool sweep);
    void showReport(const radio::Report& report);

Q_SIGNALS:
    void changed(const bw::radio::Settings& settings);
    void sweepChanged(bool sweep);

private:
    void build();
    void addTuning();
    void addGains();
    void addDriverSettings();
    /// Changes the settings and tells of it.
    void edit(const std::function<void(radio::Settings&)>& change);

    QFormLayout* form_;
    radio::Settings settings_;
    radio::Report report_;
    bool sweep_ = false;
    bool built_ = false;
    /// Each puts one control in step with the report.
    std::vector<std::function<void()>> refreshers_;
};

} // namespace bw
