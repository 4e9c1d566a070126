// The waterfall's palettes.
#include "widgets/theme.h"

namespace bw::theme {
namespace {

// Ember and Viridis follow the public-domain Inferno and Viridis maps of van der Walt, Smith and Firing.
constexpr std::array paletteTable{
    Palette{QT_TRANSLATE_NOOP("Palette", "Night"),
            {0x070A12, 0x101C38, 0x1A3263, 0x224F85, 0x2B70A0, 0x4693B3, 0x74B6C4, 0xB2D8DC, 0xF4FAFA}},
    Palette{QT_TRANSLATE_NOOP("Palette", "Ember"),
            {0x000004, 0x1F0C48, 0x550F6D, 0x88226A, 0xBA3655, 0xE35933, 0xF98C0A, 0xF9C932, 0xFCFFA4}},
    Palette{QT_TRANSLATE_NOOP("Palette", "Viridis"),
            {0x440154, 0x472C7A, 0x3B518B, 0x2C718E, 0x21908D, 0x27AD81, 0x5CC863, 0xAADC32, 0xFDE725}},
    Palette{QT_TRANSLATE_NOOP("Palette", "Grey"),
            {0x000000, 0x1F1F1F, 0x3B3B3B, 0x585858, 0x777777, 0x979797, 0xB9B9B9, 0xDBDBDB, 0xFFFFFF}},
};

} // namespace

std::array<QRgb, 256> Palette::table() const {
    std::array<QRgb, 256> colors{};
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const double position = i * (stops.size() - 1.0) / colors.size();
        const auto stop = static_cast<std::size_t>(position);
        const auto blend = [&](int (*part)(QRgb)) {
            return qRound(std::lerp(part(stops[stop]), part(stops[stop + 1]), position - stop));
        };
        colors[i] = qRgb(blend(qRed), blend(qGreen), blend(qBlue));
    }
    return colors;
}

std::span<const Palette> palettes() {
    return paletteTable;
}

} // namespace bw::theme
