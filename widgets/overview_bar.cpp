#include "widgets/overview_bar.h"

#include "core/waveform/verdict.h"

#include <QMouseEvent>
#include <QPainter>

namespace bw {
namespace {

constexpr int markHeight = 4;
constexpr Index markPlaces = 2048;

} // namespace

OverviewBar::OverviewBar(QWidget* parent) : QWidget(parent) {
    setFixedHeight(54);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Overview of the whole file"));
    setToolTip(tr("The whole file, under marks in the colours of its verdicts. Click to seek."));
}

void OverviewBar::reset(Index samples, const Band& spanHz) {
    samples_ = samples;
    spanHz_ = spanHz;
    image_.clear();
    marks_.fill(std::vector<QColor>(markPlaces));
}

void OverviewBar::add(std::span<const Row> rows) {
    for (const Row& row : rows) {
        image_.add(row);
    }
    if (!rows.empty()) {
        recolor();
    }
}

void OverviewBar::mark(const Interval& time, const Verdict& verdict) {
    if (!verdict.unknown() && verdict.outcome != Outcome::Known) {
        return;
    }
    std::vector<QColor>& lane = marks_[verdict.unknown() ? 0 : 1];
    const auto placeOf = [&](Index sample) {
        return static_cast<Index>(static_cast<double>(sample) * markPlaces / samples_);
    };
    std::fill(lane.begin() + placeOf(time.begin), lane.begin() + std::min(placeOf(time.end) + 1, markPlaces),
              theme::colorOf(verdict.label()));
    update();
}

void OverviewBar::setShown(const Interval& time) {
    shown_ = time;
    update();
}

void OverviewBar::setColors(const theme::Palette& palette) {
    palette_ = &palette;
    recolor();
}

void OverviewBar::recolor() {
    image_.setColors(image_.suggestedLevels().value_or(Levels()), *palette_);
    update();
}

void OverviewBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF picture = QRectF(rect()).adjusted(0, 2 * markHeight + 3, 0, 0);
    painter.save(); // the waterfall on its side: time runs to the right, and frequency upwards
    painter.setTransform(QTransform(0, -1, -1, 0, picture.right(), picture.bottom()));
    image_.draw(painter, QRectF(0, 0, picture.height(), picture.width()), {0, samples_}, spanHz_);
    painter.restore();

    for (const int lane : {0, 1}) {
        for (Index place = 0; place < std::ssize(marks_[lane]); ++place) {
            if (marks_[lane][place].isValid()) {
                painter.fillRect(static_cast<int>(place * width() / markPlaces) - 1, 1 + lane * (markHeight + 1), 3,
                                 markHeight, marks_[lane][place]);
            }
        }
    }
    const double perSample = (width() - 1.0) / samples_;
    painter.setPen(theme::text);
    painter.setBrush(theme::withAlpha(theme::text, shown_.length() < samples_ ? 40 : 0));
    painter.drawRect(QRectF(shown_.begin * perSample, picture.top(), std::max(2.0, shown_.length() * perSample),
                            picture.height() - 1));
}

void OverviewBar::mousePressEvent(QMouseEvent* event) {
    Q_EMIT sought(std::llround(event->position().x() / width() * samples_));
}

void OverviewBar::mouseMoveEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

} // namespace bw
