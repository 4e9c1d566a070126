// The look: colours, the waterfall's palettes, and how verdicts and quantities are written.
#pragma once

#include "core/occupancy/channel_plan.h"

#include "core/waveform/verdict.h"

#include <QColor>
#include <QIcon>

class QAbstractItemView;
class QTableView;
class QwtPlot;

namespace bw::theme {

// These follow the look. Only the window's thread may use them.
inline QColor canvas{0x0C, 0x10, 0x16};
inline QColor panel{0x16, 0x1B, 0x23};
inline QColor line{0x2A, 0x32, 0x3E};
inline QColor text{0xDC, 0xE2, 0xEA};
inline QColor faint{0x8F, 0x9B, 0xAB};
inline QColor accent{0x56, 0xB4, 0xE9};

struct Look {
    bool light = false;
    std::optional<double> fullScaleDbm; ///< With it, levels are shown in dBm.
};

/// Styles the whole application.
void apply();
const Look& look();
void setLook(const Look& wanted);
/// Gives a plot its canvas, the grid and the small axis font.
void style(QwtPlot& plot);
/// Makes a table a compact list of rows.
void style(QTableView& table);
/// Says what to do next, for as long as the view is empty.
void setHint(QAbstractItemView& view, const QString& hint);
QFont smallFont(bool bold = false);
QFont tinyFont(int pixels = 10);

inline constexpr std::array<std::string_view, 5> usualLabels{"sc", "sc-fdma", "ofdm", "lfm", unknownLabel};

/// Each verdict has one colour everywhere, from a set that colour-blind users can tell apart.
QColor colorOf(std::string_view label);
/// The same for a dark ground, which the waterfall is in either look.
QColor glowOf(std::string_view label);
QColor colorOf(Technology technology);
/// For series that are neither.
QColor colorOf(std::size_t series);
QColor withAlpha(QColor color, int alpha);

/// `OFDM` for `ofdm`, and `? unknown`.
QString displayName(std::string_view label);
/// With the confidence, if it is a class.
QString verdictText(const Verdict& verdict);
/// In the user's locale, with the prefix that suits the value.
QString quantity(double value, std::string_view unit, int digits = 4);
QString number(double value, int decimals);
/// A level in the unit that is shown, that unit, and the two together.
double calibrated(double dbfs);
QString levelUnit();
QString level(double dbfs);
/// How many decimals tell apart values that are `step` apart.
int decimalsFor(double step);

struct Palette {
    const char* name;
    std::array<QRgb, 9> stops;

    std::array<QRgb, 256> table() const;
};
/// All rise evenly in lightness.
std::span<const Palette> palettes();

enum class Glyph : std::uint8_t { Play, Pause, Back, Forward, Loop, Previous, Next, Unknown, Record };
QIcon icon(Glyph glyph);

} // namespace bw::theme
