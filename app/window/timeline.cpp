#include "app/window/timeline.h"

namespace bw::app {
namespace {

constexpr double liveSpanS = 4;
constexpr double longestLiveSpanS = 120;
/// A screenful of a file is transformed within a moment if it is no longer than this.
constexpr Index firstFileSpan = 1 << 24;
constexpr Index leastSpan = 1024;
/// A file plays in real time, but no faster than a screenful in this time.
constexpr double quickestScreenS = 2;

} // namespace

Timeline::Timeline(double rateHz, std::optional<Index> samples)
    : rateHz_(rateHz), samples_(samples),
      span_(samples ? std::min(*samples, firstFileSpan) : std::max<Index>(leastSpan, std::llround(liveSpanS * rateHz))),
      end_(samples ? span_ : 0), playing_(!samples || *samples > span_) {}

void Timeline::setPlaying(bool playing) {
    playing_ = playing;
    if (playing && end_ == samples_) {
        // A file that fits the screen has nowhere to play to, so it plays a quarter at a time.
        span_ = span_ == end_ ? std::min(span_, std::max(leastSpan, span_ / 4)) : span_;
        end_ = span_;
    }
}

void Timeline::advance(double seconds) {
    if (playing_ && samples_) {
        moveBy(static_cast<Index>(std::ceil(seconds * std::min(rateHz_, span_ / quickestScreenS))));
        playing_ = end_ < samples_;
    }
}

void Timeline::follow(Index newest) {
    if (playing_ && !samples_) {
        end_ = newest;
    }
}

void Timeline::centerOn(Index sample) {
    moveTo(sample + span_ / 2);
}

void Timeline::moveBy(Index samples) {
    moveTo(end_ + samples);
}

void Timeline::zoom(double factor, Index aroundSample) {
    const double longest = samples_ ? *samples_ : longestLiveSpanS * rateHz_;
    const Index span = std::llround(std::min(std::max<double>(span_ * factor, leastSpan), longest));
    const double share = span_ > 0 ? static_cast<double>(end_ - aroundSample) / span_ : 0;
    span_ = span;
    moveTo(aroundSample + std::llround(share * span));
}

void Timeline::moveTo(Index end) {
    if (samples_) {
        end_ = std::clamp(end, span_, *samples_);
    }
}

} // namespace bw::app
