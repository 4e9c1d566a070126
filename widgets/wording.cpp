// How verdicts, numbers and levels are written on screen.
#include "core/base/quantity.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QLocale>

namespace bw::theme {

QString displayName(std::string_view label) {
    if (label == unknownLabel) {
        return QApplication::translate("Verdict", "? unknown");
    }
    for (const char* word : {QT_TRANSLATE_NOOP("Verdict", "noise"), QT_TRANSLATE_NOOP("Verdict", "unjudged"),
                             QT_TRANSLATE_NOOP("Verdict", "invalid"), QT_TRANSLATE_NOOP("Verdict", "known"),
                             QT_TRANSLATE_NOOP("Verdict", "communications")}) {
        if (label == word) {
            return QApplication::translate("Verdict", word);
        }
    }
    const QString name = QString::fromUtf8(label);
    return std::ranges::count(usualLabels, label) > 0 ? name.toUpper() : name;
}

QString verdictText(const Verdict& verdict) {
    return displayName(verdict.label()) +
           (verdict.outcome == Outcome::Known ? QString(" %1%").arg(qRound(100 * verdict.confidence)) : "");
}

QString quantity(double value, std::string_view unit, int digits) {
    return QString::fromStdString(formatQuantity(value, unit, digits)).replace('.', QLocale().decimalPoint());
}

QString number(double value, int decimals) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'f', decimals);
}

double calibrated(double dbfs) {
    return dbfs + look().fullScaleDbm.value_or(0);
}

QString levelUnit() {
    return look().fullScaleDbm ? "dBm" : "dBFS";
}

QString level(double dbfs) {
    return number(calibrated(dbfs), 1) + ' ' + levelUnit();
}

int decimalsFor(double step) {
    return std::clamp(static_cast<int>(std::ceil(-std::log10(std::max(step, 1e-12)) - 1e-6)), 0, 9);
}

} // namespace bw::theme
