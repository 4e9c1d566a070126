// What the panels and dialogs of settings share.
#pragma once

#include "core/base/samples.h"

#include <QFormLayout>

class QDoubleSpinBox;
class QLabel;

namespace bw::form {

QFormLayout* make(QWidget* parent);
void addHeading(QFormLayout& form, const QString& text);
/// The field gives way before the panel grows, and the wheel changes it only while it has the focus.
void addField(QFormLayout& form, const QString& name, QWidget* field);
QDoubleSpinBox* number(const Band& range, int decimals, const QString& suffix = {});
/// Without a signal.
void show(QDoubleSpinBox& field, double value);
/// It wraps, and its text stays text.
QLabel* note(const QString& text = {});

/// Restores each named control of `panel` from the settings, and saves it whenever it changes. A value that the
/// control does not take is passed over.
void remember(QWidget& panel, const QString& group);
/// For a user's text on a button or in a menu.
QString withoutMnemonic(QString text);

} // namespace bw::form
