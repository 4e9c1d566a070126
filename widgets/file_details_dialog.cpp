#include "widgets/file_details_dialog.h"

#include "widgets/quantity_edit.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace bw {

FileDetailsDialog::FileDetailsDialog(const QString& fileName, const io::Layout& layout, const io::Overrides& given,
                                     QWidget* parent)
    : QDialog(parent), format_(new QComboBox), rate_(new QuantityEdit("MS/s")), center_(new QuantityEdit("MHz")),
      channel_(new QSpinBox), fileCenterHz_(layout.captures.front().centerHz) {
    setWindowTitle(tr("About this file"));
    auto* heading = new QLabel(tr("How was %1 recorded?").arg(fileName));
    heading->setTextFormat(Qt::PlainText);
    for (const std::string& name : io::dataTypeNames()) {
        format_->addItem(QString::fromStdString(name));
    }
    const std::optional<io::DataType> type = given.type ? given.type : layout.type;
    format_->setPlaceholderText(type ? QString::fromStdString(type->name()) : tr("Choose…"));
    format_->setCurrentIndex(format_->findText(format_->placeholderText()));
    rate_->setObjectName("rate");
    rate_->setPlaceholderText(tr("such as 20 or 250k"));
    rate_->setValue(given.rateHz ? given.rateHz : layout.rateHz);
    center_->setObjectName("center");
    center_->setPlaceholderText(tr("leave empty if not known"));
    center_->setValue(given.centerHz ? given.centerHz : fileCenterHz_);
    channel_->setMaximum(static_cast<int>(layout.channels) - 1);
    channel_->setValue(static_cast<int>(given.channel));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);

    auto* form = new QFormLayout(this);
    form->addRow(heading);
    form->addRow(tr("Sample &format"), format_);
    form->addRow(tr("Sample &rate (MS/s)"), rate_);
    form->addRow(tr("&Centre (MHz)"), center_);
    form->addRow(tr("C&hannel"), channel_);
    form->setRowVisible(channel_, layout.channels > 1);
    form->addRow(buttons);
    setMinimumWidth(380);

    const auto check = [this, buttons, typeKnown = type.has_value()] {
        const bool complete = (typeKnown || format_->currentIndex() >= 0) && rate_->value() >= io::leastRateHz &&
                              rate_->value() <= io::greatestRateHz;
        buttons->button(QDialogButtonBox::Open)
            ->setEnabled(complete && (center_->text().trimmed().isEmpty() || center_->value()));
    };
    check();
    connect(format_, &QComboBox::currentIndexChanged, this, check);
    connect(rate_, &QLineEdit::textChanged, this, check);
    connect(center_, &QLineEdit::textChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    (type ? static_cast<QWidget*>(rate_) : format_)->setFocus();
}

io::Overrides FileDetailsDialog::overrides() const {
    // A centre that was left as it was must not flatten a recording that has several.
    return {io::DataType::parse(format_->currentText().toStdString()), rate_->value(),
            center_->value() == fileCenterHz_ ? std::nullopt : center_->value(), channel_->value()};
}

} // namespace bw
