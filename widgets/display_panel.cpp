#include "widgets/display_panel.h"

#include "widgets/form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDoubleSpinBox>

namespace bw {

DisplayPanel::DisplayPanel(QWidget* parent)
    : QWidget(parent), fftSize_(new QComboBox), window_(new QComboBox), palette_(new QComboBox), theme_(new QComboBox),
      automatic_(new QCheckBox(tr("Automatic levels"))), high_(form::number({-330, 230}, 0, " dBFS")),
      low_(form::number({-330, 230}, 0, " dBFS")), calibrated_(new QCheckBox(tr("Show dBm"))),
      offset_(form::number({-200, 200}, 1, " dBm")) {
    fftSize_->addItem(tr("Automatic"), 0);
    for (int size = 64; size <= 65536; size *= 2) {
        fftSize_->addItem(QString::number(size), size);
    }
    const QStringList windowNames{"Hann", "Blackman-Harris", tr("Flat top"), tr("Rectangular")};
    static_assert(windows.size() == 4);
    window_->addItems(windowNames);
    for (const theme::Palette& palette : theme::palettes()) {
        palette_->addItem(QCoreApplication::translate("Palette", palette.name));
    }
    theme_->addItems({tr("Dark"), tr("Light")});
    automatic_->setChecked(true);
    high_->setValue(Levels().highDb);
    low_->setValue(Levels().lowDb);
    offset_->setToolTip(tr("The level at the antenna that reads 0 dBFS. It holds for one gain and one frequency."));

    QFormLayout* rows = form::make(this);
    form::addHeading(*rows, tr("Display"));
    const auto add = [&](const char* key, const QString& name, QWidget* control) {
        control->setObjectName(key);
        name.isEmpty() ? rows->addRow(control) : form::addField(*rows, name, control);
    };
    add("fftSize", tr("FFT, RBW"), fftSize_);
    add("window", tr("Window"), window_);
    auto* grid = new QGridLayout;
    const std::array<std::pair<const char*, QString>, 5> traces{{{"live", tr("Live")},
                                                                 {"average", tr("Average")},
                                                                 {"maxHold", tr("Max hold")},
                                                                 {"minHold", tr("Min hold")},
                                                                 {"persistence", tr("Persistence")}}};
    for (int i = 0; i < std::ssize(traces); ++i) {
        traces_[i] = new QCheckBox(traces[i].second);
        traces_[i]->setObjectName(traces[i].first);
        traces_[i]->setChecked(i < 3);
        grid->addWidget(traces_[i], i / 2, i % 2, 1, i == 4 ? 2 : 1);
    }
    rows->addRow(grid);
    add("palette", tr("Palette"), palette_);
    add("theme", tr("Theme"), theme_);
    add("automaticLevels", {}, automatic_);
    add("top", tr("Top"), high_);
    add("bottom", tr("Bottom"), low_);
    add("calibrated", {}, calibrated_);
    add("offset", tr("0 dBFS is"), offset_);

    const auto update = [this, rows] {
        rows->setRowVisible(high_, !automatic_->isChecked());
        rows->setRowVisible(low_, !automatic_->isChecked());
        rows->setRowVisible(offset_, calibrated_->isChecked());
        nameSizes();
        Q_EMIT changed();
    };
    update();
    for (QComboBox* box : {fftSize_, window_, palette_, theme_}) {
        connect(box, &QComboBox::currentIndexChanged, this, update);
    }
    for (QCheckBox* box : findChildren<QCheckBox*>()) {
        connect(box, &QCheckBox::toggled, this, update);
    }
    connect(automatic_, &QCheckBox::clicked, this, [this] { // the levels that it leaves are now the user's
        for (QDoubleSpinBox* field : {high_, low_}) {
            Q_EMIT field->valueChanged(field->value());
        }
    });
    for (QDoubleSpinBox* field : {high_, low_, offset_}) {
        connect(field, &QDoubleSpinBox::valueChanged, this, update);
    }
}

void DisplayPanel::nameSizes() {
    for (int i = 1; i < fftSize_->count() && rateHz_ > 0; ++i) {
        const int size = fftSize_->itemData(i).toInt();
        fftSize_->setItemText(i, QString("%1, %2").arg(size).arg(theme::quantity(
                                     windows[window_->currentIndex()].noiseBandwidthBins() * rateHz_ / size, "Hz", 3)));
    }
}

void DisplayPanel::showRate(double rateHz) {
    rateHz_ = rateHz;
    nameSizes();
}

void DisplayPanel::showLevels(const Levels& levels) {
    if (automatic_->isChecked()) {
        form::show(*high_, levels.highDb);
        form::show(*low_, levels.lowDb);
    }
}

DisplaySettings DisplayPanel::display() const {
    const Levels manual{low_->value(), std::max(high_->value(), low_->value() + 1)};
    return {fftSize_->currentData().toInt(),
            windows[window_->currentIndex()],
            &theme::palettes()[palette_->currentIndex()],
            automatic_->isChecked() ? std::nullopt : std::optional(manual),
            {traces_[0]->isChecked(), traces_[1]->isChecked(), traces_[2]->isChecked(), traces_[3]->isChecked(),
             traces_[4]->isChecked()},
            {theme_->currentIndex() == 1, calibrated_->isChecked() ? std::optional(offset_->value()) : std::nullopt}};
}

} // namespace bw
