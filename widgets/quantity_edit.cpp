#include "widgets/quantity_edit.h"

#include "core/base/quantity.h"

#include <QWheelEvent>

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
    setText(value ? textOf(*value) : QString());
}

void QuantityEdit::showValue(std::optional<double> value) {
    if (!isModified() || !hasFocus()) {
        setValue(value);
    }
}

QString QuantityEdit::textOf(double value) const {
    return QString::number(value / 1e6, 'g', 12).replace('.', locale().decimalPoint()) + ' ' + unit_;
}

void QuantityEdit::stepBy(int steps, Qt::KeyboardModifiers modifiers) {
    if (shown_ && steps != 0) {
        const double stepped = *shown_ + steps * step_ *
                                             (modifiers.testFlag(Qt::ShiftModifier)     ? 0.1
                                              : modifiers.testFlag(Qt::ControlModifier) ? 10
                                                                                        : 1);
        setValue(stepped);
        Q_EMIT entered(stepped);
    }
}

void QuantityEdit::wheelEvent(QWheelEvent* event) {
    constexpr int notch = 120;
    event->setAccepted(step_ > 0);
    turned_ += step_ > 0 ? event->angleDelta().y() : 0;
    stepBy(turned_ / notch, event->modifiers());
    turned_ %= notch;
}

void QuantityEdit::keyPressEvent(QKeyEvent* event) {
    if (step_ > 0 && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        stepBy(event->key() == Qt::Key_Up ? 1 : -1, event->modifiers());
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace bw
