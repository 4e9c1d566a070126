// The look: colours, the waterfall's palettes, and how verdicts and quantities are written.
#pragma once

#include "core/occupancy/channel_plan.h"

#include "core/waveform/verdict.h"

#include <QColor>
#include <QIcon>

class QwtPlot;

namespace bw::theme {

inline constexpr QColor canvas{0x0C, 0x10, 0x16};
inline constexpr QColor panel{0x16, 0x1B, 0x23};
inline constexpr QColor line{0x2A, 0x32, 0x3E};
inline constexpr QColor text{0xDC, 0xE2, 0xEA};
inline constexpr QColor faint{0x8F, 0x9B, 0xAB};
inline constexpr QColor accent{0x56, 0xB4, 0xE9};

/// Styles the whole application.
void apply();
/// Gives a plot the dark canvas, the grid and the small axis font.
void style(QwtPlot& plot);
QFont smallFont(bool bold = false);
QFont tinyFont();

/// Each verdict has one colour everywhere, from a set that colour-blind users can tell apart.
QColor colorOf(std::string_view label);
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
/// How many decimals tell apart values that are `step` apart.
int decimalsFor(double step);

struct Palette {
    const char* name;
    std::array<QRgb, 9> stops;

    std::array<QRgb, 256> table() const;
};
/// All rise evenly in lightness.
std::span<const Palette> palettes();

enum class Glyph : std::uint8_t { Play, Pause, Back, Forward, Loop, Previous, Next, Unknown, Record, Application };
QIcon icon(Glyph glyph);

} // namespace bw::theme
