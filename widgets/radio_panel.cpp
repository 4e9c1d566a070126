#include "widgets/radio_panel.h"

#include "widgets/form.h"
#include "widgets/quantity_edit.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace bw {
namespace {

QString text(const std::string& value) {
    return QString::fromStdString(value);
}

/// A field that takes any value, and offers those that the radio names.
QuantityEdit* addChoice(QFormLayout& form, const QString& name, const char* unit, const std::vector<Band>& ranges) {
    auto* box = new QComboBox;
    auto* field = new QuantityEdit(unit);
    box->setLineEdit(field);
    box->setCompleter(nullptr);
    box->setInsertPolicy(QComboBox::NoInsert);
    for (const Band& range : ranges) {
        for (const double value : {range.low, 1e6, 2e6, 2.4e6, 5e6, 8e6, 10e6, 20e6, 40e6, range.high}) {
            if (const QString item = field->textOf(value);
                value > 0 && range.contains(value) && box->findText(item) < 0) {
                box->addItem(item);
            }
        }
    }
    QObject::connect(box, &QComboBox::activated, field, &QLineEdit::editingFinished);
    form::addField(form, name, box);
    return field;
}

} // namespace

RadioPanel::RadioPanel(QWidget* parent) : QWidget(parent), form_(form::make(this)) {}

void RadioPanel::showRadio(const radio::Settings& settings, bool sweep) {
    built_ = built_ && settings.arguments == settings_.arguments;
    settings_ = settings;
    sweep_ = sweep;
    setEnabled(built_);
}

void RadioPanel::showReport(const radio::Report& report) {
    const bool alike =
        report.gains.size() == report_.gains.size() && report.driverSettings.size() == report_.driverSettings.size();
    report_ = report;
    if (!std::exchange(built_, true) || !alike) {
        build();
    }
    setEnabled(true);
    const QSignalBlocker quiet(this);
    const radio::Settings asked = settings_; // showing a value is not asking for it
    for (const auto& refresh : refreshers_) {
        refresh();
    }
    settings_ = asked;
}

void RadioPanel::edit(const std::function<void(radio::Settings&)>& change) {
    change(settings_);
    Q_EMIT changed(settings_);
}

void RadioPanel::build() {
    refreshers_.clear();
    while (form_->rowCount() > 0) {
        form_->removeRow(0);
    }
    addTuning();
    addGains();
    addDriverSettings();
    for (const auto& [name, member] :
         {std::pair(tr("Remove DC"), &radio::Settings::removeDc), {tr("Swap I and Q"), &radio::Settings::swapIq}}) {
        auto* box = new QCheckBox(name);
        form_->addRow(box);
        connect(box, &QCheckBox::clicked, this,
                [this, member](bool on) { edit([&](radio::Settings& settings) { settings.*member = on; }); });
        refreshers_.emplace_back([this, box, member] { box->setChecked(settings_.*member); });
    }
}

void RadioPanel::addTuning() {
    auto* center = new QuantityEdit("MHz");
    center->setObjectName("center");
    center->setToolTip(tr("The wheel, Up and Down step by 1 MHz: with Shift by 100 kHz, and with Ctrl by 10 MHz"));
    center->setStep(1e6);
    form::addField(*form_, tr("Centre"), center);
    QuantityEdit* rate = addChoice(*form_, tr("Rate"), "MS/s", report_.ratesHz);
    rate->setObjectName("rate");
    auto* sweep = new QCheckBox(tr("Sweep all of 2.4 GHz"));
    sweep->setObjectName("sweep");
    form_->addRow(sweep);
    connect(center, &QuantityEdit::entered, this,
            [this](double hz) { edit([=](radio::Settings& settings) { settings.centerHz = hz; }); });
    connect(rate, &QuantityEdit::entered, this,
            [this](double hz) { edit([=](radio::Settings& settings) { settings.rateHz = hz; }); });
    connect(sweep, &QCheckBox::clicked, this, &RadioPanel::sweepChanged);
    refreshers_.emplace_back([=, this] {
        center->showValue(report_.centerHz);
        center->setEnabled(!sweep_);
        rate->showValue(report_.rateHz);
        sweep->setChecked(sweep_);
    });

    if (report_.bandwidthHz) {
        QuantityEdit* bandwidth = addChoice(*form_, tr("Filter"), "MHz", report_.bandwidthsHz);
        bandwidth->setObjectName("bandwidth");
        connect(bandwidth, &QuantityEdit::entered, this,
                [this](double hz) { edit([=](radio::Settings& settings) { settings.bandwidthHz = hz; }); });
        refreshers_.emplace_back([=, this] { bandwidth->showValue(report_.bandwidthHz); });
    }
    if (report_.antennas.size() > 1) {
        auto* antenna = new QComboBox;
        antenna->setObjectName("antenna");
        for (const std::string& name : report_.antennas) {
            antenna->addItem(text(name));
        }
        form::addField(*form_, tr("Antenna"), antenna);
        connect(antenna, &QComboBox::textActivated, this, [this](const QString& name) {
            edit([&](radio::Settings& settings) { settings.antenna = name.toStdString(); });
        });
        refreshers_.emplace_back([=, this] { antenna->setCurrentText(text(report_.antenna)); });
    }
    if (report_.ppm) {
        QDoubleSpinBox* ppm = form::number({-1000, 1000}, 1, " ppm");
        ppm->setObjectName("ppm");
        form::addField(*form_, tr("Error"), ppm);
        connect(ppm, &QDoubleSpinBox::valueChanged, this,
                [this](double value) { edit([=](radio::Settings& settings) { settings.ppm = value; }); });
        refreshers_.emplace_back([=, this] { form::show(*ppm, report_.ppm.value_or(0)); });
    }
}

void RadioPanel::addGains() {
    if (report_.automaticGain) {
        auto* automatic = new QCheckBox(tr("Automatic gain"));
        automatic->setObjectName("automaticGain");
        form_->addRow(automatic);
        connect(automatic, &QCheckBox::clicked, this,
                [this](bool on) { edit([=](radio::Settings& settings) { settings.automaticGain = on; }); });
        refreshers_.emplace_back([=, this] { automatic->setChecked(report_.automaticGain == true); });
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the callbacks keep the index, since reports are replaced
    for (std::size_t i = 0; i < report_.gains.size(); ++i) {
        const radio::Gain& gain = report_.gains[i];
        QDoubleSpinBox* field = form::number(gain.rangeDb, gain.stepDb >= 1 ? 0 : 1, " dB");
        field->setObjectName("gain-" + text(gain.name));
        field->setSingleStep(gain.stepDb > 0 ? gain.stepDb : 1);
        form::addField(*form_, text(gain.name), field);
        connect(field, &QDoubleSpinBox::valueChanged, this, [this, i](double gainDb) {
            edit([&](radio::Settings& settings) {
                for (const radio::Gain& other : report_.gains) { // the others stay where they are
                    settings.gainsDb.try_emplace(other.name, other.valueDb);
                }
                settings.gainsDb[report_.gains[i].name] = gainDb;
            });
        });
        refreshers_.emplace_back([=, this] {
            form::show(*field, report_.gains[i].valueDb);
            field->setEnabled(report_.automaticGain != true);
        });
    }
}

void RadioPanel::addDriverSettings() {
    // NOLINTNEXTLINE(modernize-loop-convert): the callbacks keep the index, since reports are replaced
    for (std::size_t i = 0; i < report_.driverSettings.size(); ++i) {
        const radio::DriverSetting& setting = report_.driverSettings[i];
        auto* box = new QComboBox;
        box->setObjectName("setting-" + text(setting.key));
        box->setEditable(setting.options.empty());
        box->setToolTip(Qt::convertFromPlainText(text(setting.name + ": " + setting.description)));
        for (const std::string& option : setting.options) {
            box->addItem(text(option));
        }
        form::addField(*form_, text(setting.name), box);
        connect(box, &QComboBox::textActivated, this, [this, box, key = setting.key](const QString& value) {
            if (box->isEditable()) {
                box->lineEdit()->setModified(false);
            }
            edit([&](radio::Settings& settings) { settings.driverSettings[key] = value.toStdString(); });
        });
        refreshers_.emplace_back([=, this] {
            if (!box->isEditable() || !box->hasFocus() || !box->lineEdit()->isModified()) {
                box->setCurrentText(text(report_.driverSettings[i].value));
            }
        });
    }
}

} // namespace bw
