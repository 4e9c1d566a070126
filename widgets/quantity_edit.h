// A field for a frequency or a rate.
#pragma once

#include <QLineEdit>

#include <optional>

namespace bw {

/// A plain number is in millions, as the unit after it says. One with a prefix, such as `250k`, or with an exponent
/// means what it says. The decimal mark may be a point or a comma.
class QuantityEdit : public QLineEdit {
    Q_OBJECT

public:
    /// `unit` is the unit of a plain number, such as MHz.
    explicit QuantityEdit(QString unit, QWidget* parent = nullptr);

    /// Nothing if the field is empty or cannot be read.
    std::optional<double> value() const;
    void setValue(std::optional<double> value);
    /// Leaves the field alone while the user is typing in it.
    void showValue(std::optional<double> value);
    QString textOf(double value) const;
    /// Lets the wheel and the arrow keys step the value.
    void setStep(double step) { step_ = step; }

Q_SIGNALS:
    /// The user has finished typing a new value that can be read.
    void entered(double value);

protected:
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void stepBy(int steps, Qt::KeyboardModifiers modifiers);

    double step_ = 0;
    int turned_ = 0; ///< A touchpad sends parts of a notch.
    QString unit_;
    std::optional<double> shown_;
};

} // namespace bw
