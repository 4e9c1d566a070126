#include "widgets/quantity_edit.h"

#include "core/base/quantity.h"

#include <QLocale>

namespace bw {

QuantityEdit::QuantityEdit(QString unit, QWidget* parent) : QLineEdit(parent), unit_(std::move(unit)) {
    setAlignment(Qt::AlignRight);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (const std::optional<double> typed = value(); typed && typed != shown_) {
            setValue(typed);
            Q_EMIT entered(*typed);
        }
    });
}

std::optional<double> QuantityEdit::value() const {
    const QString typed = text().trimmed().replace(',', '.');
    const bool plain = std::ranges::none_of(typed, [](QChar c) { return c.isLetter(); });
    return parseQuantity((plain ? typed + 'M' : typed).toStdString());
}

void QuantityEdit::setValue(std::optional<double> value) {
    shown_ = value;
    setText(value ? QString::number(*value / 1e6, 'g', 12).replace('.', locale().decimalPoint()) + ' ' + unit_
                  : QString());
}

} // namespace bw
