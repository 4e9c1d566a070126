#include "widgets/persistence.h"

#include "widgets/bin_map.h"

#include <QPainter>

namespace bw {

void Persistence::setView(const Band& viewHz, const Band& levelsDbfs) {
    if (viewHz != viewHz_ || levelsDbfs != levelsDbfs_) {
        viewHz_ = viewHz;
        levelsDbfs_ = levelsDbfs;
        clear();
    }
}

void Persistence::clear() {
    std::ranges::fill(hits_, 0);
}

void Persistence::add(const Row& row) {
    if (viewHz_.width() <= 0 || levelsDbfs_.width() <= 0) {
        return;
    }
    constexpr Index rowsPerFade = 8;
    constexpr float kept = 0.975F; // so that a row lasts about a third of a screenful
    if (++added_ % rowsPerFade == 0) {
        for (float& hits : hits_) {
            hits = hits > 0.01F ? hits * kept : 0;
        }
    }
    std::array<float, columns> powers{};
    powers.fill(noLevel);
    raiseColumns(powers, viewHz_, row.peak, row.spanHz);
    for (int column = 0; column < columns; ++column) {
        if (const double line = (levelsDbfs_.high - toDb(powers[column])) / levelsDbfs_.width() * lines;
            line >= 0 && line < lines) {
            hits_[static_cast<int>(line) * columns + column] += 1;
        }
    }
}

void Persistence::draw(QPainter& painter, const QRectF& target, const QColor& color) {
    std::array<QRgb, 256> shades{};
    for (int shade = 0; shade < std::ssize(shades); ++shade) {
        shades[shade] = qPremultiply(qRgba(color.red(), color.green(), color.blue(), shade));
    }
    QImage image(columns, lines, QImage::Format_ARGB32_Premultiplied);
    // One hit is plain to see, and a hundred are not yet full.
    std::ranges::transform(hits_, reinterpret_cast<QRgb*>(image.bits()), [&](float hits) {
        return shades[std::min(255, static_cast<int>(75 * std::sqrt(std::sqrt(hits))))];
    });
    painter.drawImage(target, image);
}

} // namespace bw
