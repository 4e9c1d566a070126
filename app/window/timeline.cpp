#include "app/window/timeline.h"

namespace bw::app {
namespace {

constexpr double liveSpanS = 4;
constexpr double longestLiveSpanS = 600;
/// A screenful of a file is transformed within a moment if it is no longer than this.
constexpr Index firstFileSpan = 1 << 24;
constexpr Index leastSpan = 256;
/// A file plays in real time, but no faster than a screenful in this time.
constexpr double quickestScreenS = 2;

} // namespace

Timeline::Timeline(double rateHz, std::optional<Index> samples)
    : rateHz_(rateHz), samples_(samples),
      span_(samples ? std::min(*samples, firstFileSpan) : std::max<Index>(leastSpan, std::llround(liveSpanS * rateHz))),
      end_(samples ? span_ : 0), playing_(!samples || *samples > span_) {}

/// A file that fits the screen has nowhere to move to, so it is shown a quarter at a time.
void Timeline::makeRoom() {
    if (span_ == samples_) {
        end_ = span_ = std::min(span_, std::max(leastSpan, span_ / 4));
    }
}

void Timeline::setPlaying(bool playing) {
    playing_ = playing;
    if (playing) {
        makeRoom();
        end_ = !samples_ ? kept_.end : end_ == samples_ ? span_ : end_;
    }
}

void Timeline::advance(double seconds, const Pace& pace) {
    if (!playing_ || !samples_) {
        return;
    }
    if (end_ == samples_) {
        setPlaying(pace.loop);
    } else {
        moveBy(static_cast<Index>(std::ceil(seconds * pace.speed * std::min(rateHz_, span_ / quickestScreenS))));
    }
}

void Timeline::follow(const Interval& kept) {
    kept_ = kept;
    if (!samples_ && playing_) {
        end_ = kept.end;
    }
}

void Timeline::centerOn(Index sample) {
    moveTo(sample + span_ / 2);
}

void Timeline::moveBy(Index samples) {
    moveTo(end_ + samples);
}

void Timeline::step(Index samples) {
    playing_ = false;
    makeRoom();
    moveBy(samples);
}

void Timeline::zoom(double factor, Index aroundSample) {
    const double longest = samples_ ? *samples_ : longestLiveSpanS * rateHz_;
    const Index span = std::llround(std::min(std::max<double>(span_ * factor, leastSpan), longest));
    const double share = span_ > 0 ? static_cast<double>(end_ - aroundSample) / span_ : 0;
    span_ = span;
    if (samples_ || !playing_) {
        moveTo(aroundSample + std::llround(share * span));
    }
}

void Timeline::moveTo(Index end) {
    if (samples_) {
        end_ = std::clamp(end, span_, *samples_);
    } else {
        end_ = std::min(std::max(end, kept_.begin + span_), kept_.end);
        playing_ = playing_ && end_ == kept_.end;
    }
}

} // namespace bw::app
