#include "widgets/settings_panel.h"

#include "widgets/display_panel.h"
#include "widgets/file_details_dialog.h"
#include "widgets/form.h"
#include "widgets/radio_panel.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace bw {

SettingsPanel::SettingsPanel(QWidget* parent)
    : QScrollArea(parent), name_(form::note()), origins_(form::note()), details_(new QPushButton(tr("Correct…"))),
      radio_(new RadioPanel), display_(new DisplayPanel), models_(new QPushButton), regions_(new QComboBox),
      falseAlarms_(new QComboBox) {
    auto* column = new QWidget;
    QFormLayout* rows = form::make(column);
    rows->setContentsMargins(8, 0, 8, 8);
    form::addHeading(*rows, tr("Source"));
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    origins_->setObjectName("origins");
    origins_->setFont(theme::smallFont());
    origins_->setForegroundRole(QPalette::PlaceholderText);
    details_->setToolTip(tr("Change the format, rate or centre that the file is read with"));
    for (QWidget* part : std::initializer_list<QWidget*>{name_, origins_, details_, radio_, display_}) {
        rows->addRow(part);
    }

    form::addHeading(*rows, tr("Models"));
    models_->setObjectName("models");
    regions_->setObjectName("regions");
    regions_->addItems({tr("Two"), tr("Three"), tr("Five")});
    regions_->setToolTip(tr("Two: one known region for all classes. Three: one for radar and one for communications. "
                            "Five: one for each class."));
    falseAlarms_->setObjectName("falseAlarms");
    falseAlarms_->addItem(tr("As trained"));
    for (const double percent : waveform::falseAlarmPercents) {
        falseAlarms_->addItem(tr("%L1% false").arg(percent), percent);
    }
    falseAlarms_->setToolTip(
        tr("The watchdog's sensitivity, as the share of known signals' frames that fall outside their region. "
           "More false alarms buy fewer unknown signals missed."));
    form::addField(*rows, tr("In use"), models_);
    form::addField(*rows, tr("Regions"), regions_);
    form::addField(*rows, tr("Alarms"), falseAlarms_);

    setWidget(column);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(216);

    connect(details_, &QPushButton::clicked, this, &SettingsPanel::fileDetailsWanted);
    connect(models_, &QPushButton::clicked, this, &SettingsPanel::modelsWanted);
    for (QComboBox* box : {regions_, falseAlarms_}) {
        connect(box, &QComboBox::activated, this, [this] {
            Q_EMIT regionsChosen({static_cast<waveform::RegionDesign>(regions_->currentIndex()),
                                  falseAlarms_->currentIndex() > 0
                                      ? std::optional(falseAlarms_->currentData().toDouble())
                                      : std::nullopt});
        });
    }
    showSource(SourceKind::None, {});
}

void SettingsPanel::showSource(SourceKind kind, const QString& name) {
    name_->setText(kind == SourceKind::None ? tr("None") : name);
    name_->setToolTip(Qt::convertFromPlainText(name));
    radio_->setVisible(kind == SourceKind::Radio);
    origins_->setVisible(kind == SourceKind::File);
    details_->setVisible(kind == SourceKind::File);
}

void SettingsPanel::showFile(const io::Layout& layout) {
    origins_->setText(tr("Centre: %1\nRate: %2\n%3: %4")
                          .arg(describe(layout.origins.center), describe(layout.origins.rate),
                               QString::fromStdString(layout.type.value_or(io::DataType()).name()),
                               describe(layout.origins.type)));
}

void SettingsPanel::showModels(const QString& names, const waveform::Regions& regions) {
    models_->setText(form::withoutMnemonic(names) + "…");
    regions_->setCurrentIndex(static_cast<int>(regions.design));
    if (regions.falseAlarmPercent && falseAlarms_->findData(*regions.falseAlarmPercent) < 0) {
        falseAlarms_->addItem(tr("%L1% false").arg(*regions.falseAlarmPercent), *regions.falseAlarmPercent);
    }
    falseAlarms_->setCurrentIndex(regions.falseAlarmPercent ? falseAlarms_->findData(*regions.falseAlarmPercent) : 0);
}

} // namespace bw
