// Which stretch of time is on screen, and how it moves.
#pragma once

#include "core/base/samples.h"

#include <optional>

namespace bw::app {

/// How a file plays.
struct Pace {
    double speed = 1;
    bool loop = false;
};

class Timeline {
public:
    Timeline() = default;
    /// A file has a length. A live source has none, and its timeline ends at the newest row.
    Timeline(double rateHz, std::optional<Index> samples);

    Interval shown() const { return {end_ - span_, end_}; }
    bool playing() const { return playing_; }

    /// A file that has played to its end starts again, and a live source returns to the present.
    void setPlaying(bool playing);
    /// Moves a playing file on by so much time on the clock.
    void advance(double seconds, const Pace& pace);
    /// Tells which of a live source's rows are still kept.
    void follow(const Interval& kept);

    /// Moving a live source back pauses it.
    void centerOn(Index sample);
    void moveBy(Index samples);
    /// Pauses, and moves.
    void step(Index samples);
    /// A `factor` below 1 shows less time.
    void zoom(double factor, Index aroundSample);

private:
    void moveTo(Index end);
    void makeRoom();

    double rateHz_ = 1;
    std::optional<Index> samples_;
    Interval kept_;
    Index span_ = 0;
    Index end_ = 0;
    bool playing_ = false;
};

} // namespace bw::app
