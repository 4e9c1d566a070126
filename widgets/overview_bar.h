// A whole recording at a glance, with marks for its verdicts and a frame around the part on screen.
#pragma once

#include "widgets/waterfall_image.h"

#include <QWidget>

namespace bw {

class OverviewBar : public QWidget {
    Q_OBJECT

public:
    explicit OverviewBar(QWidget* parent = nullptr);

    void reset(Index samples, const Band& spanHz);
    void add(std::span<const Row> rows);
    void mark(const Interval& time, const Verdict& verdict);
    void setShown(const Interval& time);
    void setColors(const theme::Palette& palette);

Q_SIGNALS:
    void sought(bw::Index sample);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void recolor();

    WaterfallImage image_;
    const theme::Palette* palette_ = theme::palettes().data();
    Index samples_ = 1;
    Band spanHz_;
    Interval shown_;
    /// Unknown signals have the upper lane to themselves, so that nothing hides them.
    std::array<std::vector<QColor>, 2> marks_;
};

} // namespace bw
