#include "widgets/form.h"

#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QLabel>
#include <QSettings>

namespace bw::form {
namespace {

/// Lets the wheel scroll a panel past its fields. Otherwise it could switch a radio's antenna power on by accident.
class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool passed = event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus();
        if (passed) {
            event->ignore();
        }
        return passed;
    }
};

} // namespace

QFormLayout* make(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(4);
    return form;
}

void addHeading(QFormLayout& form, const QString& text) {
    auto* heading = new QLabel(text.toUpper());
    heading->setFont(theme::smallFont(true));
    heading->setForegroundRole(QPalette::PlaceholderText);
    heading->setContentsMargins(0, 10, 0, 0);
    form.addRow(heading);
}

void addField(QFormLayout& form, const QString& name, QWidget* field) {
    constexpr int widestName = 72;
    constexpr int narrowestField = 104;
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(label->fontMetrics().elidedText(name, Qt::ElideRight, widestName));
    field->setAccessibleName(name);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setMinimumWidth(narrowestField);
    if (field->focusPolicy() == Qt::WheelFocus) {
        field->setFocusPolicy(Qt::StrongFocus);
        field->installEventFilter(new WheelGuard(field));
    }
    form.addRow(label, field);
}

QDoubleSpinBox* number(const Band& range, int decimals, const QString& suffix) {
    auto* field = new QDoubleSpinBox;
    field->setDecimals(decimals);
    field->setRange(range.low, range.high);
    field->setSuffix(suffix);
    field->setKeyboardTracking(false);
    return field;
}

void show(QDoubleSpinBox& field, double value) {
    const QSignalBlocker quiet(field);
    if (field.textFromValue(value) != field.textFromValue(field.value())) { // or it would wipe what is being typed
        field.setValue(value);
    }
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

QLabel* note(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

void remember(QWidget& panel, const QString& group) {
    const QSettings settings;
    for (QWidget* control : panel.findChildren<QWidget*>(QRegularExpression("^(?!qt_)."))) {
        const QString key = group + '/' + control->objectName();
        const auto save = [key](const QVariant& value) { QSettings().setValue(key, value); };
        bool valid = false;
        const double stored = settings.value(key).toDouble(&valid);
        if (auto* box = qobject_cast<QComboBox*>(control)) {
            box->setCurrentIndex(valid && stored >= 0 && stored < box->count() ? static_cast<int>(stored)
                                                                               : box->currentIndex());
            QObject::connect(box, &QComboBox::currentIndexChanged, box, save);
        } else if (auto* check = qobject_cast<QCheckBox*>(control)) {
            check->setChecked(valid ? stored != 0 : check->isChecked());
            QObject::connect(check, &QCheckBox::toggled, check, [save](bool on) { save(on ? 1 : 0); });
        } else if (auto* field = qobject_cast<QDoubleSpinBox*>(control)) {
            field->setValue(valid && stored >= field->minimum() && stored <= field->maximum() ? stored
                                                                                              : field->value());
            QObject::connect(field, &QDoubleSpinBox::valueChanged, field, save);
        }
    }
}

} // namespace bw::form
