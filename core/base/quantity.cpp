#include "core/base/quantity.h"

#include <QRegularExpression>

#include <array>
#include <cmath>
#include <format>

namespace bw {

std::optional<double> parseQuantity(std::string_view text) {
    static const QRegularExpression pattern(
        R"(^\s*([-+]?(?:\d+\.?\d*|\.\d+))(?:e([-+]?\d{1,3}))?\s*([kmg]?)(?:hz|sps|s/s)?\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(QString::fromUtf8(text));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    // The prefix joins the exponent before the number is rounded, so that 2.437G is exactly 2437000000.
    const QString prefix = match.captured(3).toLower();
    const qsizetype thousands = prefix.isEmpty() ? 0 : QStringView(u"kmg").indexOf(prefix) + 1;
    bool valid = false;
    const double value =
        (match.captured(1) + 'e' + QString::number(match.captured(2).toInt() + 3 * thousands)).toDouble(&valid);
    return valid ? std::optional(value) : std::nullopt;
}

std::string formatQuantity(double value, std::string_view unit, int digits) {
    static constexpr std::array prefixes{"n", "µ", "m", "", "k", "M", "G"};
    const int thousands =
        value == 0 ? 0 : static_cast<int>(std::clamp(std::floor(std::log10(std::abs(value) * 1.0005) / 3), -3.0, 3.0));
    return std::format("{:.{}g} {}{}", value / std::pow(1000.0, thousands), digits, prefixes[thousands + 3], unit);
}

} // namespace bw
