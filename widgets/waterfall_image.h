// The waterfall's pixels: a ring image, with the rows' levels kept behind it so that any zoom can be drawn afresh.
#pragma once

#include "core/pipeline/rows.h"
#include "widgets/theme.h"

#include <QImage>

#include <deque>
#include <ranges>

namespace bw {

struct Levels {
    double lowDb = -100;
    double highDb = -40;
};

class WaterfallImage {
public:
    void clear();
    /// Rows come in order of time.
    void add(const Row& row);
    /// The time of the rows that it has. Beyond 128 MB of them, the oldest that are not on screen are forgotten.
    Interval kept() const {
        return rows_.empty() ? Interval() : Interval{rows_.front().time.begin, rows_.back().time.end};
    }
    void setColors(const Levels& levels, const theme::Palette& palette);

    /// From just below the noise to the strongest signal during `time`. Nothing without rows.
    std::optional<Levels> suggestedLevels(const Interval& time) const;
    std::optional<Levels> suggestedLevels() const { return suggestedLevels(kept()); }
    /// All that the rows during `time` cover, and the gaps where one does not follow on from the one before.
    std::optional<Band> spanDuring(const Interval& time) const;
    std::vector<Interval> breaksDuring(const Interval& time) const;
    std::optional<double> levelAt(Index sample, double frequencyHz) const;

    /// Draws `time` with its end at the top. Only lines that are new since the last call are rendered.
    void draw(QPainter& painter, const QRectF& target, const Interval& time, const Band& viewHz);

private:
    struct Stored {
        Interval time;
        Band spanHz;
        std::vector<float> levelsDb;
        bool afterBreak;
    };

    std::deque<Stored>::const_iterator firstEndingAfter(Index sample) const;
    std::ranges::subrange<std::deque<Stored>::const_iterator> during(const Interval& time) const;
    void forgetOne();
    void renderLine(Index line);

    std::deque<Stored> rows_;
    std::size_t levelCount_ = 0;
    Levels levels_;
    std::array<QRgb, 256> colors_ = theme::palettes()[0].table();
    QImage ring_;
    Interval drawn_;
    Band viewHz_;
    double samplesPerLine_ = 0;
    Interval rendered_; ///< Lines, counted from sample zero, that the ring holds and that will not change.
};

} // namespace bw
