#include "widgets/settings_panel.h"

#include "widgets/file_details_dialog.h"
#include "widgets/quantity_edit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTextDocument>

namespace bw {

SettingsPanel::SettingsPanel(QWidget* parent)
    : QWidget(parent), form_(new QFormLayout(this)), name_(new QLabel), center_(new QuantityEdit("MHz")),
      rate_(new QuantityEdit("MS/s")), gain_(new QSpinBox), sweep_(new QCheckBox(tr("Sweep all of 2.4 GHz"))),
      origins_(new QLabel), details_(new QPushButton(tr("Correct…"))), fftSize_(new QComboBox), window_(new QComboBox),
      palette_(new QComboBox), automatic_(new QCheckBox(tr("Automatic levels"))), high_(new QSpinBox),
      low_(new QSpinBox), model_(new QComboBox), regions_(new QComboBox) {
    form_->setContentsMargins(8, 0, 8, 8);
    form_->setVerticalSpacing(5);
    addSourceRows();
    addDisplayRows();
    addModelRows();
    for (QWidget* field : std::initializer_list<QWidget*>{center_, rate_, gain_, fftSize_, window_, palette_, high_,
                                                          low_, model_, regions_}) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        field->setMinimumWidth(104);
    }
    showSource(SourceKind::None, {});
}

void SettingsPanel::addHeading(const QString& text) {
    auto* heading = new QLabel(text.toUpper());
    heading->setFont(theme::smallFont(true));
    heading->setForegroundRole(QPalette::PlaceholderText);
    heading->setContentsMargins(0, 10, 0, 0);
    form_->addRow(heading);
}

void SettingsPanel::addSourceRows() {
    addHeading(tr("Source"));
    name_->setTextFormat(Qt::PlainText);
    name_->setWordWrap(true);
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    center_->setObjectName("center");
    center_->setPlaceholderText(tr("not known"));
    rate_->setObjectName("rate");
    gain_->setRange(-1, 120);
    gain_->setSpecialValueText(tr("Automatic"));
    gain_->setSuffix(" dB");
    gain_->setKeyboardTracking(false);
    sweep_->setObjectName("sweep");
    details_->setToolTip(tr("Change the format, rate or centre that the file is read with"));
    form_->addRow(name_);
    form_->addRow(tr("Centre"), center_);
    form_->addRow(tr("Rate"), rate_);
    form_->addRow(tr("Gain"), gain_);
    form_->addRow(sweep_);
    origins_->setObjectName("origins");
    origins_->setFont(theme::smallFont());
    origins_->setForegroundRole(QPalette::PlaceholderText);
    origins_->setWordWrap(true);
    form_->addRow(origins_);
    form_->addRow(details_);
    connect(center_, &QuantityEdit::entered, this, &SettingsPanel::centerEntered);
    connect(rate_, &QuantityEdit::entered, this, &SettingsPanel::rateEntered);
    connect(gain_, &QSpinBox::valueChanged, this,
            [this](int gainDb) { Q_EMIT gainChanged(gainDb < 0 ? std::nullopt : std::optional<double>(gainDb)); });
    connect(sweep_, &QCheckBox::clicked, this, &SettingsPanel::sweepChanged);
    connect(details_, &QPushButton::clicked, this, &SettingsPanel::fileDetailsWanted);
}

void SettingsPanel::addDisplayRows() {
    addHeading(tr("Display"));
    fftSize_->setObjectName("fftSize");
    fftSize_->addItem(tr("Automatic"), 0);
    for (int size = 64; size <= 65536; size *= 2) {
        fftSize_->addItem(QString::number(size), size);
    }
    for (const Window& window : windows) {
        window_->addItem(QString::fromUtf8(window.name));
    }
    for (const theme::Palette& palette : theme::palettes()) {
        palette_->addItem(QCoreApplication::translate("Palette", palette.name));
    }
    automatic_->setChecked(true);
    form_->addRow(tr("FFT"), fftSize_);
    form_->addRow(tr("Window"), window_);
    form_->addRow(tr("Palette"), palette_);
    form_->addRow(automatic_);
    form_->addRow(tr("Top"), high_);
    form_->addRow(tr("Bottom"), low_);
    for (QComboBox* box : {fftSize_, window_, palette_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &SettingsPanel::displayChanged);
    }
    for (QSpinBox* level : {high_, low_}) {
        level->setRange(-330, 230);
        level->setSuffix(" dBFS");
        level->setEnabled(false);
        connect(automatic_, &QCheckBox::toggled, level, &QWidget::setDisabled);
        connect(level, &QSpinBox::valueChanged, this, &SettingsPanel::displayChanged);
    }
    connect(automatic_, &QCheckBox::toggled, this, &SettingsPanel::displayChanged);
}

void SettingsPanel::addModelRows() {
    addHeading(tr("Models"));
    model_->setObjectName("model");
    model_->addItems({tr("Default"), tr("The paper's"), tr("From a file…")});
    regions_->setObjectName("regions");
    regions_->addItems({tr("Two"), tr("Three"), tr("Five")});
    regions_->setToolTip(tr("Two: one known region for all classes. Three: one for radar and one for communications. "
                            "Five: one for each class."));
    form_->addRow(tr("Model"), model_);
    form_->addRow(tr("Regions"), regions_);
    connect(model_, &QComboBox::activated, this,
            [this](int index) { Q_EMIT modelChosen(static_cast<ModelChoice>(index)); });
    connect(regions_, &QComboBox::activated, this,
            [this](int index) { Q_EMIT regionsChosen(static_cast<waveform::RegionDesign>(index)); });
}

void SettingsPanel::showSource(SourceKind kind, const QString& name) {
    name_->setText(kind == SourceKind::None ? tr("None") : name);
    name_->setToolTip(Qt::convertFromPlainText(name));
    for (QuantityEdit* field : {center_, rate_}) {
        field->setEnabled(kind == SourceKind::Radio);
        field->setValue(std::nullopt);
    }
    form_->setRowVisible(gain_, kind == SourceKind::Radio);
    form_->setRowVisible(sweep_, kind == SourceKind::Radio);
    form_->setRowVisible(origins_, kind == SourceKind::File);
    form_->setRowVisible(details_, kind == SourceKind::File);
}

void SettingsPanel::showFile(const io::Layout& layout) {
    origins_->setText(tr("Centre: %1\nRate: %2\n%3: %4")
                          .arg(describe(layout.origins.center), describe(layout.origins.rate),
                               QString::fromStdString(layout.type.value_or(io::DataType()).name()),
                               describe(layout.origins.type)));
}

void SettingsPanel::showTuning(const Tuning& tuning) {
    center_->setValue(tuning.centerHz);
    rate_->setValue(tuning.rateHz);
}

void SettingsPanel::showRadio(const radio::Settings& settings, bool sweep) {
    const QSignalBlocker quiet(gain_);
    gain_->setValue(qRound(settings.gainDb.value_or(-1)));
    sweep_->setChecked(sweep);
    center_->setEnabled(!sweep);
    showTuning({settings.rateHz, settings.centerHz});
}

void SettingsPanel::showLevels(const Levels& levels) {
    const QSignalBlocker quiet(this);
    high_->setValue(qRound(levels.highDb));
    low_->setValue(qRound(levels.lowDb));
}

void SettingsPanel::showModels(ModelChoice choice, const QString& fileName, waveform::RegionDesign regions) {
    model_->setItemText(static_cast<int>(ModelChoice::File),
                        choice == ModelChoice::File ? fileName : tr("From a file…"));
    model_->setCurrentIndex(static_cast<int>(choice));
    regions_->setCurrentIndex(static_cast<int>(regions));
}

DisplaySettings SettingsPanel::display() const {
    const Levels manual{static_cast<double>(low_->value()), std::max<double>(high_->value(), low_->value() + 1)};
    return {fftSize_->currentData().toInt(), windows[window_->currentIndex()],
            &theme::palettes()[palette_->currentIndex()],
            automatic_->isChecked() ? std::nullopt : std::optional(manual)};
}

} // namespace bw
