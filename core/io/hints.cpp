// Reads the rate, centre and type that recorders put in their files' names and sidecars.
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/quantity.h"
#include "core/base/words.h"
#include "core/io/readers.h"

#include <QRegularExpression>

namespace bw::io {
namespace {

struct Convention {
    const char* pattern; ///< With groups called `center` and `rate`, as far as the name gives them.
    std::string_view type = {};
};

constexpr std::array conventions{
    Convention{R"(gqrx_\d{8}_\d{6}_(?<center>\d+)_(?<rate>\d+)_fc)", "cf32_le"},
    Convention{R"(sigdigger_(?:\d{8}_\d{6}Z_)?(?<rate>\d+)_(?<center>\d+)_float32_iq)", "cf32_le"},
    Convention{R"(baseband_(?<center>\d+)Hz_)"},                                      // SDR++
    Convention{R"(_(?<center>\d+k?)Hz_(?:IQ|RF)(?![a-z]))"},                          // SDR#, HDSDR and hackrf_transfer
    Convention{R"(-(?<center>\d+(?:_\d+)?[kMG]?)Hz-(?<rate>\d+(?:_\d+)?[kMG]?)Sps)"}, // URH
    Convention{R"(_\d{8}T\d{6}_(?<center>\d+)Hz)"},                                   // PortaPack
    Convention{R"(-f(?<center>[\d.]+(?:e[-+]?\d+)?)-s(?<rate>[\d.]+(?:e[-+]?\d+)?)(?:-t\d+)?\.)",
               "cf32_le"},                                                                     // osmocom_fft
    Convention{R"(_(?<center>\d+(?:[.,]\d+)?M)_(?<rate>\d+(?:[.,]\d+)?k)(?![a-z\d]))", "cu8"}, // rtl_433
};

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// URH writes its decimal point as an underscore, and a program in a German locale as a comma.
std::optional<double> valueOf(QString token) {
    const std::optional<double> value = parseQuantity(token.replace('_', '.').replace(',', '.').toStdString());
    return value > 0 ? value : std::nullopt;
}

/// A number with a unit, if the name has exactly one.
std::optional<double> onlyToken(const QString& name, const QString& unit) {
    auto matches = anyCase(R"((?<![a-z\d.,])(\d+(?:[.,]\d+)?[kMG]?) ?)" + unit + R"((?![a-z\d]))").globalMatch(name);
    const QString token = matches.hasNext() ? matches.next().captured(1) : QString();
    return matches.hasNext() ? std::nullopt : valueOf(token);
}

} // namespace

Hints hintsInName(const std::string& fileName) {
    const QString name = QString::fromStdString(fileName);
    for (const Convention& convention : conventions) {
        if (const QRegularExpressionMatch match = anyCase(convention.pattern).match(name); match.hasMatch()) {
            return {DataType::parse(convention.type), valueOf(match.captured("rate")),
                    valueOf(match.captured("center"))};
        }
    }
    return {std::nullopt, onlyToken(name, "sps"), onlyToken(name, "Hz"), true};
}

Hints hintsInSidecar(const std::filesystem::path& recording) {
    constexpr Index largestSidecar = 1 << 16;
    for (const char* extension : {".TXT", ".txt"}) {
        const std::filesystem::path path = std::filesystem::path(recording).replace_extension(extension);
        std::error_code absent;
        if (const std::uintmax_t bytes = std::filesystem::file_size(path, absent);
            absent || bytes == 0 || bytes > largestSidecar || path == recording) {
            continue;
        }
        const QString text = QString::fromStdString(readText(path, largestSidecar));
        const auto field = [&](const QString& key) -> std::optional<double> {
            const QRegularExpressionMatch line = anyCase(R"((?:^|[\r\n])\h*)" + key + R"(\h*=([^\r\n]*))").match(text);
            const std::optional<double> value = parseQuantity(line.captured(1).trimmed().toStdString());
            if (line.hasMatch() && !value) {
                throw Error(path, user::say("{} must be a number, such as 500000", key.toStdString()));
            }
            return value;
        };
        return {std::nullopt, field("sample_rate"), field("center_frequency")};
    }
    return {};
}

} // namespace bw::io
