#include "widgets/waterfall_image.h"

#include "core/dsp/vector_ops.h"
#include "widgets/bin_map.h"

#include <QPainter>

namespace bw {
namespace {

constexpr std::size_t mostLevels = 32 << 20;
constexpr std::size_t overhead = 32; // of a row, in levels

} // namespace

void WaterfallImage::clear() {
    rows_.clear();
    levelCount_ = 0;
    drawn_ = {};
    rendered_ = {};
}

void WaterfallImage::add(const Row& row) {
    Stored& stored = rows_.emplace_back(row.time, row.spanHz, row.peak, row.afterBreak);
    for (float& power : stored.levelsDb) {
        power = std::max(power, leastPower);
    }
    log2Of(stored.levelsDb, stored.levelsDb.data());
    for (float& level : stored.levelsDb) {
        level *= 3.0103F; // decibels in a doubling
    }
    for (levelCount_ += row.peak.size() + overhead; levelCount_ > mostLevels;) {
        forgetOne();
    }
}

void WaterfallImage::forgetOne() {
    const std::ranges::subrange onScreen = during(drawn_);
    const bool spared = onScreen.begin() == rows_.begin() && 4 * onScreen.size() < 3 * rows_.size();
    const auto row = spared ? onScreen.end() : rows_.begin();
    levelCount_ -= row->levelsDb.size() + overhead;
    rows_.erase(row);
}

void WaterfallImage::setColors(const Levels& levels, const theme::Palette& palette) {
    levels_ = levels;
    colors_ = palette.table();
    rendered_ = {};
}

std::deque<WaterfallImage::Stored>::const_iterator WaterfallImage::firstEndingAfter(Index sample) const {
    return std::ranges::upper_bound(rows_, sample, {}, [](const Stored& row) { return row.time.end; });
}

std::ranges::subrange<std::deque<WaterfallImage::Stored>::const_iterator>
WaterfallImage::during(const Interval& time) const {
    const auto first = firstEndingAfter(time.begin);
    return {first, std::ranges::lower_bound(first, rows_.end(), time.end, {},
                                            [](const Stored& row) { return row.time.begin; })};
}

std::optional<Band> WaterfallImage::spanDuring(const Interval& time) const {
    std::optional<Band> spanHz;
    for (const Stored& row : during(time)) {
        // A row's span is that of its bins, half of one below the radio's.
        const Band tuned =
            Band::around(row.spanHz.center() + row.spanHz.width() / row.levelsDb.size() / 2, row.spanHz.width());
        spanHz = spanHz.value_or(tuned).united(tuned);
    }
    return spanHz;
}

std::vector<Interval> WaterfallImage::breaksDuring(const Interval& time) const {
    std::vector<Interval> breaks;
    const std::ranges::subrange rows = during(time);
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (row->afterBreak && row != rows_.begin()) {
            breaks.push_back({(row - 1)->time.end, row->time.begin});
        }
    }
    return breaks;
}

std::optional<Levels> WaterfallImage::suggestedLevels(const Interval& time) const {
    constexpr double leastRangeDb = 30;
    constexpr double greatestRangeDb = 70;
    constexpr std::size_t sampled = 48;
    const std::ranges::subrange rows = during(time);
    if (rows.empty()) {
        return std::nullopt;
    }
    std::vector<float> some;
    double top = toDb(0);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::vector<float>& levels = rows[row].levelsDb;
        top = std::max<double>(top, levels[argMax(levels)]);
        for (std::size_t bin = 0; bin < levels.size() && row % (rows.size() / sampled + 1) == 0;
             bin += levels.size() / sampled + 1) {
            some.push_back(levels[bin]);
        }
    }
    const double low = std::max(quantile(some, 0.15) - 3.0, top - greatestRangeDb);
    return Levels{std::round(low), std::round(std::max(top, low + leastRangeDb))};
}

std::optional<double> WaterfallImage::levelAt(Index sample, double frequencyHz) const {
    const auto row = firstEndingAfter(sample);
    if (row == rows_.end() || row->time.begin > sample || !row->spanHz.contains(frequencyHz)) {
        return std::nullopt;
    }
    const auto bin =
        static_cast<std::size_t>((frequencyHz - row->spanHz.low) / row->spanHz.width() * row->levelsDb.size());
    return row->levelsDb[std::min(bin, row->levelsDb.size() - 1)];
}

void WaterfallImage::renderLine(Index line) {
    std::vector<float> columns(ring_.width(), noLevel);
    for (auto row = firstEndingAfter(static_cast<Index>(line * samplesPerLine_));
         row != rows_.end() && row->time.begin < (line + 1) * samplesPerLine_; ++row) {
        raiseColumns(columns, viewHz_, row->levelsDb, row->spanHz);
    }
    const Index height = ring_.height();
    auto* pixels = reinterpret_cast<QRgb*>(ring_.scanLine(static_cast<int>(((-line) % height + height) % height)));
    const float low = levels_.lowDb;
    const float perDb = (colors_.size() - 1) / std::max(levels_.highDb - levels_.lowDb, 1.0);
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const float step = std::clamp((columns[column] - low) * perDb, 0.0F, colors_.size() - 1.0F);
        pixels[column] = columns[column] == noLevel ? theme::panel.rgb() : colors_[static_cast<std::size_t>(step)];
    }
}

void WaterfallImage::draw(QPainter& painter, const QRectF& target, const Interval& time, const Band& viewHz) {
    const double scale = painter.device()->devicePixelRatio();
    const QSize size = (target.size() * scale).toSize();
    if (size.isEmpty() || time.length() <= 0) {
        return;
    }
    drawn_ = time;
    const double samplesPerLine = static_cast<double>(time.length()) / size.height();
    if (ring_.size() != size || samplesPerLine != samplesPerLine_ || viewHz != viewHz_) {
        ring_ = QImage(size, QImage::Format_RGB32);
        samplesPerLine_ = samplesPerLine;
        viewHz_ = viewHz;
        rendered_ = {};
    }
    const Index end = std::llround(time.end / samplesPerLine);
    const Interval lines{end - size.height(), end};
    for (Index line = lines.begin; line < lines.end; ++line) {
        if (line < rendered_.begin || line >= rendered_.end) {
            renderLine(line);
        }
    }
    rendered_ = lines.within(
        {lines.begin, rows_.empty() ? lines.begin : static_cast<Index>(rows_.back().time.end / samplesPerLine)});

    const int top = static_cast<int>(((1 - end) % size.height() + size.height()) % size.height());
    const double split = (size.height() - top) / scale;
    painter.drawImage(QRectF(target.x(), target.y(), size.width() / scale, split), ring_,
                      QRectF(0, top, size.width(), size.height() - top));
    if (top > 0) {
        painter.drawImage(QRectF(target.x(), target.y() + split, size.width() / scale, top / scale), ring_,
                          QRectF(0, 0, size.width(), top));
    }
}

} // namespace bw
