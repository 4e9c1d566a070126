#include "widgets/box_layout.h"

#include "widgets/theme.h"

#include <QPainter>

#include <ranges>

namespace bw {
namespace {

constexpr double leastSide = 3;
constexpr double labelHeight = 16;
/// Boxes of one verdict and channel that are closer than this become one.
constexpr double mergeGap = 10;

double area(const QRectF& rect) {
    return rect.width() * rect.height();
}

QColor colorOf(const PlacedBox& box) {
    return box.mark.byUser ? Qt::white : theme::glowOf(box.mark.label);
}

bool sameTrack(const QRectF& a, const QRectF& b) {
    const Band first{a.left(), a.right()};
    const Band second{b.left(), b.right()};
    const bool nested = first.overlap(second) > 0.8 * std::min(first.width(), second.width());
    return (nested || first.overlap(second) > 0.55 * first.united(second).width()) &&
           Band{a.top(), a.bottom()}.overlap({b.top(), b.bottom()}) > -mergeGap;
}

} // namespace

void BoxLayout::add(const Mark& mark, QRectF rect, bool selected) {
    const double padX = std::max(0.0, leastSide - rect.width()) / 2;
    const double padY = std::max(0.0, leastSide - rect.height()) / 2;
    rect.adjust(-padX, -padY, padX, padY);
    constexpr int searched = 200;
    for (PlacedBox& box : boxes_ | std::views::reverse | std::views::take(selected ? 0 : searched)) {
        if (!box.selected && sameTrack(box.rect, rect) && box.mark.label == mark.label &&
            box.mark.byUser == mark.byUser) {
            box.rect |= rect;
            ++box.count;
            if (mark.time.length() > box.mark.time.length()) {
                box.mark = mark;
            }
            return;
        }
    }
    boxes_.push_back({rect, mark, 1, selected});
}

void BoxLayout::placeLabels(const QRectF& canvas) {
    const auto importance = [](const PlacedBox& box) {
        return std::tuple(box.mark.byUser, box.selected,
                          area(box.rect) * (box.mark.label == unknownLabel ? 3
                                            : box.mark.known               ? 1
                                                                           : 0));
    };
    std::ranges::stable_sort(boxes_, std::greater(), importance);
    const QFontMetricsF metrics(theme::smallFont(true));
    constexpr int mostLabels = 24;
    std::vector<QRectF> taken;
    for (PlacedBox& box : boxes_ | std::views::take(mostLabels)) {
        if (!box.selected && !box.mark.byUser && !box.mark.known && box.mark.label != unknownLabel &&
            boxes_.size() > 6) {
            continue; // among many, what could not be judged needs no words
        }
        constexpr double widestText = 200;
        box.text = metrics.elidedText((box.mark.byUser ? "✎ " : "") + theme::displayName(box.mark.label).simplified(),
                                      Qt::ElideRight, widestText);
        if (box.mark.known) {
            box.text += QString(" %1%").arg(qRound(100 * box.mark.confidence));
        }
        if (box.count > 1 && box.rect.height() < 2 * mergeGap * box.count) { // packets, and not pieces of one emission
            box.text += QString("  ×%1").arg(box.count);
        }
        const QRectF visible = box.rect & canvas;
        const QSizeF size(metrics.horizontalAdvance(box.text) + 10, labelHeight);
        const double left = std::max(canvas.left(), std::min(visible.left(), canvas.right() - size.width()));
        for (const double top : {visible.top() - labelHeight, visible.top(), visible.bottom()}) {
            const QRectF place(QPointF(left, top), size);
            const auto collides = [&](const QRectF& other) { return other.intersects(place.adjusted(-2, -2, 2, 2)); };
            if (!visible.isEmpty() && canvas.contains(place) && std::ranges::none_of(taken, collides)) {
                box.textRect = taken.emplace_back(place);
                break;
            }
        }
    }
}

const PlacedBox* BoxLayout::at(const QPointF& point) const {
    const PlacedBox* best = nullptr;
    for (const PlacedBox& box : boxes_) {
        if (box.textRect.contains(point)) {
            return &box;
        }
        if (box.rect.adjusted(-2, -2, 2, 2).contains(point) && (best == nullptr || area(box.rect) < area(best->rect))) {
            best = &box;
        }
    }
    return best;
}

void BoxLayout::draw(QPainter& painter) const {
    painter.setBrush(Qt::NoBrush);
    for (const PlacedBox& box : boxes_ | std::views::reverse) {
        // Just outside the emission, so that the line does not hide a thin one.
        const QRect outline = box.rect.toAlignedRect().adjusted(-1, -1, 0, 0);
        if (box.selected) {
            painter.setPen(QPen(Qt::white, 2));
            painter.drawRect(outline.adjusted(-1, -1, 2, 2));
        }
        painter.setPen(QPen(colorOf(box), 1, box.mark.byUser ? Qt::DashLine : Qt::SolidLine));
        painter.drawRect(outline);
    }
    painter.setFont(theme::smallFont(true));
    painter.setPen(Qt::black);
    for (const PlacedBox& box : boxes_) {
        if (!box.textRect.isEmpty()) {
            painter.fillRect(box.textRect.toRect(), colorOf(box));
            painter.drawText(box.textRect.toRect(), Qt::AlignCenter, box.text);
        }
    }
}

} // namespace bw
