// Stretches of the 2.4 GHz band on which stations send packets without regard to each other, and the truth about them.
#pragma once

#include "core/base/random.h"
#include "core/base/tuning.h"
#include "core/occupancy/channel_plan.h"

#include <map>

namespace bw::occupancy {

struct Station {
    /// Places in the channel plan, all of one technology. Each packet takes one at random.
    std::vector<std::size_t> channels;
    double duty = 0.2;
    double shortestS = 1e-4;
    double longestS = 1e-3;
    double snrDb = 20;  ///< In its band.
    double swingDb = 0; ///< How far a packet's level may lie from that.
    bool echoes = false;
};

class Air {
public:
    /// The receiver's rate may be up to 30 MS/s.
    Air(const Tuning& receiver, double seconds);

    /// The channels of a technology whose centres lie within `reachHz` of the receiver's.
    std::vector<std::size_t> channelsNear(Technology technology, double reachHz) const;
    void add(Random& random, const Station& station);
    /// Bursts of an emitter that is none of the three technologies.
    void addOther(Random& random, double snrDb);

    /// At the receiver's rate, with its noise and half the time with an uneven passband.
    Samples receive(Random& random) const;
    /// For each channel that was sent on, whether it is busy in each snapshot.
    const std::map<std::size_t, std::vector<bool>>& truth() const { return truth_; }

private:
    Tuning receiver_;
    Samples samples_;
    std::map<std::size_t, std::vector<bool>> truth_;
};

} // namespace bw::occupancy
