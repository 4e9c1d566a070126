// The toolbar's icons.
#include "widgets/theme.h"

#include <QPainter>

namespace bw::theme {

QIcon icon(Glyph glyph) {
    constexpr QColor ink(0x86, 0x92, 0xA3); // it shows on either ground
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(glyph == Glyph::Unknown ? glowOf(unknownLabel) : ink);
    if (glyph == Glyph::Back || glyph == Glyph::Previous) {
        painter.setTransform(QTransform(-1, 0, 0, 1, 64, 0));
    }
    if (glyph == Glyph::Back || glyph == Glyph::Forward) {
        painter.drawRect(12, 12, 8, 40);
        painter.drawPolygon(QPolygon({{26, 12}, {56, 32}, {26, 52}}));
    } else if (glyph == Glyph::Previous || glyph == Glyph::Next || glyph == Glyph::Unknown) {
        painter.drawPolygon(QPolygon({{2, 14}, {28, 32}, {2, 50}}));
        painter.setPen(QPen(painter.brush(), 6));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(36, 14, 22, 36);
    } else if (glyph == Glyph::Loop) {
        painter.drawPolygon(QPolygon({{36, 26}, {62, 26}, {58, 2}}));
        painter.setPen(QPen(ink, 7));
        painter.drawArc(10, 10, 44, 44, 45 * 16, 290 * 16);
    } else if (glyph == Glyph::Record) {
        painter.setBrush(QColor(0xE5, 0x48, 0x4D));
        painter.drawEllipse(8, 8, 48, 48);
    } else if (glyph == Glyph::Play) {
        painter.drawPolygon(QPolygon({{16, 8}, {56, 32}, {16, 56}}));
    } else {
        painter.drawRects(QList{QRect(14, 10, 13, 44), QRect(37, 10, 13, 44)});
    }
    painter.end();
    return {pixmap};
}

} // namespace bw::theme
