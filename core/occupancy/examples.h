// Labelled snapshots to train and test on: by the paper's protocol, or as a receiver meets them.
#pragma once

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/occupancy/snapshot.h"

#include <bitset>

namespace bw::occupancy {

struct Example {
    Samples samples = Samples(snapshotSamples);
    Context context;
    std::bitset<outputCount> present;
    Index utilized = -1; ///< The class of the signal that the others interfere with, if there is one.
};

/// Transmissions on every channel that reaches into the sub-band, from which snapshots are cut at random.
class ExampleMaker {
public:
    enum class Variants : std::uint8_t { Paper, All };

    ExampleMaker(std::uint64_t seed, Purpose purpose, Variants variants, const Progress& progress = quietly);

    /// With only the variants that are named. A class whose technology has none must not be asked for.
    ExampleMaker(std::uint64_t seed, Purpose purpose, const std::vector<std::string>& variants, double carrierErrorHz);

    /// One signal of unit power in noise.
    Example single(Random& random, Index classIndex, double snrDb) const;
    /// A utilized signal and interferers that together are as strong, each of another class among `candidates`.
    Example mixture(Random& random, Index utilized, Index interferers, std::vector<Index> candidates,
                    double snrDb = 20) const;
    /// The protocol's mixture: one to six interferers among all fifteen classes.
    Example mixture(Random& random) const;
    /// Any number of signals at any levels, with echoes and other emitters, through a receiver that may cover only
    /// part of the sub-band. It needs `Variants::All`.
    Example field(Random& random) const;

private:
    using Packets = std::vector<Samples>;

    std::vector<Packets> clean_;  ///< For each of the paper's classes.
    std::vector<Packets> echoed_; ///< For each output, and then for narrow channels just outside the sub-band.
};

} // namespace bw::occupancy
