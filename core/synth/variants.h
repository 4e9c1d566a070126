// The physical layers that the occupancy classes are made of.
#pragma once

#include "core/base/random.h"
#include "core/occupancy/channel_plan.h"

#include <string>

#include <string_view>

namespace bw::synth {

struct Variant {
    std::string_view name;
    Technology technology;
    double weight; ///< Among the variants of its technology.
    bool inPaper;
    /// One centred packet. The rate must hold it: 20 MS/s or more.
    Samples (*generator)(Random& random, Index length, double rateHz);

    /// A packet of unit power.
    Samples make(Random& random, Index length, double rateHz) const;
};

std::span<const Variant> variants();
const Variant& drawVariant(Random& random, Technology technology, bool paperOnly);

const Variant& drawVariant(Random& random, Technology technology, const std::vector<std::string>& names);

/// A transmitter in the 2.4 GHz band that is none of the three technologies: an oven, a video sender, a carrier or
/// another kind of data link.
Samples otherEmitter(Random& random, Index length, double rateHz);

} // namespace bw::synth
