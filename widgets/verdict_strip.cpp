#include "widgets/verdict_strip.h"

#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <qwt_plot.h>

namespace bw {
namespace {

constexpr int laneWidth = 12;
constexpr int margin = 4;

} // namespace

VerdictStrip::VerdictStrip(const QwtPlot& waterfall, QWidget* parent) : QWidget(parent), waterfall_(waterfall) {
    setAccessibleName(tr("Verdict of each frame"));
    setClasses({});
}

void VerdictStrip::setClasses(std::vector<std::string> classes, bool watching) {
    watching_ = watching;
    lanes_ = std::move(classes);
    lanes_.emplace_back(unknownLabel);
    if (watching) {
        lanes_.push_back(tr("watched").toStdString());
    }
    setFixedWidth(2 * margin + laneWidth * static_cast<int>(lanes_.size()));
}

void VerdictStrip::setContent(const Interval& time, const Findings* findings) {
    time_ = time;
    findings_ = findings;
    update();
}

QRect VerdictStrip::laneRect(Index lane) const {
    const QWidget* canvas = waterfall_.canvas();
    return {margin + laneWidth * static_cast<int>(lane), waterfall_.y() + canvas->y() - y(), laneWidth - 2,
            canvas->height()};
}

QRect VerdictStrip::rectOf(const FrameVerdict& frame, const QRect& firstLane) const {
    const Index lane = frame.emission == watchedId ? std::ssize(lanes_) - (watching_ ? 1 : 0)
                                                   : std::ranges::find(lanes_, frame.label) - lanes_.begin();
    const Interval visible = frame.time.within(time_);
    if (lane == std::ssize(lanes_) || visible.length() <= 0) {
        return {};
    }
    const auto yOf = [&](Index sample) {
        return static_cast<int>(firstLane.height() * static_cast<double>(time_.end - sample) / time_.length());
    };
    return {firstLane.x() + laneWidth * static_cast<int>(lane), firstLane.y() + yOf(visible.end), firstLane.width(),
            std::max(1, yOf(visible.begin) - yOf(visible.end))};
}

void VerdictStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(theme::tinyFont());
    for (Index lane = 0; lane < std::ssize(lanes_); ++lane) {
        const QRect rect = laneRect(lane);
        painter.fillRect(rect, theme::canvas);
        painter.save();
        painter.translate(rect.right(), rect.top() - 5);
        painter.rotate(-90);
        painter.setPen(watching_ && lane + 1 == std::ssize(lanes_) ? theme::text : theme::colorOf(lanes_[lane]));
        painter.drawText(0, 0, theme::displayName(lanes_[lane]));
        painter.restore();
    }
    if (findings_ == nullptr) {
        return;
    }
    const QRect firstLane = laneRect(0);
    std::vector<QRect> latest(lanes_.size()); // hundreds of frames may share a pixel
    for (const FrameVerdict& frame : findings_->frames) {
        if (const QRect rect = rectOf(frame, firstLane);
            !rect.isEmpty() && std::exchange(latest[(rect.x() - margin) / laneWidth], rect) != rect) {
            painter.fillRect(rect, frame.outcome == Outcome::Noise ? theme::line : theme::colorOf(frame.label));
        }
    }
}

void VerdictStrip::mousePressEvent(QMouseEvent* event) {
    if (findings_ == nullptr) {
        return;
    }
    const auto frame = std::ranges::find_if(findings_->frames, [&, firstLane = laneRect(0)](const FrameVerdict& one) {
        const QRect rect = rectOf(one, firstLane);
        return !rect.isEmpty() && rect.adjusted(-1, -1, 1, 1).contains(event->pos());
    });
    if (frame != findings_->frames.end()) {
        Q_EMIT picked(frame->emission);
    }
}

} // namespace bw
