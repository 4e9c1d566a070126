#include "core/occupancy/air.h"

#include "core/dsp/resampler.h"
#include "core/dsp/vector_ops.h"
#include "core/occupancy/snapshot.h"
#include "core/synth/impairments.h"
#include "core/synth/variants.h"

#include <functional>

namespace bw::occupancy {
namespace {

/// Wider than the receiver, so that channels may reach beyond its span.
constexpr double airRateHz = 40e6;
constexpr auto perSnapshot = static_cast<Index>(snapshotSamples * airRateHz / subBandRateHz);

/// Calls `send` with the time of each packet.
void schedule(Random& random, const Station& station, Index samples, const std::function<void(Interval)>& send) {
    const double meanPause = (station.shortestS + station.longestS) / 2 * airRateHz * (1 / station.duty - 1);
    for (auto at = static_cast<Index>(random.uniform(0, meanPause)); at + perSnapshot < samples;) {
        const auto length = static_cast<Index>(random.uniform(station.shortestS, station.longestS) * airRateHz);
        send({at, std::min(samples, at + length)});
        at += length + static_cast<Index>(random.uniform(0.05, 1.95) * meanPause);
    }
}

Complex gainFor(Random& random, double snrDb, double widthHz) {
    return random.phase() * static_cast<float>(std::sqrt(fromDb(snrDb) * widthHz / airRateHz));
}

} // namespace

Air::Air(const Tuning& receiver, double seconds) : receiver_(receiver), samples_(std::llround(seconds * airRateHz)) {}

std::vector<std::size_t> Air::channelsNear(Technology technology, double reachHz) const {
    std::vector<std::size_t> near;
    for (std::size_t i = 0; i < channelPlan().size(); ++i) {
        const RadioChannel& channel = channelPlan()[i];
        if (channel.technology == technology && std::abs(channel.centerHz - receiver_.toHz(0.0)) < reachHz) {
            near.push_back(i);
        }
    }
    return near;
}

void Air::add(Random& random, const Station& station) {
    const double errorHz = random.uniform(-50e3, 50e3);
    const std::uint64_t room = random.next();
    schedule(random, station, std::ssize(samples_), [&](const Interval& time) {
        const std::size_t index = station.channels[random.between(0, std::ssize(station.channels) - 1)];
        const RadioChannel& channel = channelPlan()[index];
        Samples packet = synth::drawVariant(random, channel.technology, false).make(random, time.length(), airRateHz);
        if (station.echoes) {
            Random paths(room);
            synth::addMultipath(paths, packet, paths.logUniform(15e-9, 200e-9) * airRateHz);
        }
        shiftFrequency(packet, (channel.centerHz - receiver_.toHz(0.0) + errorHz) / airRateHz);
        const double snrDb = station.snrDb + random.uniform(-station.swingDb, station.swingDb);
        addAt(samples_, time.begin, packet, gainFor(random, snrDb, occupiedWidthHz(channel.technology)));
        std::vector<bool>& busy = truth_[index];
        busy.resize((samples_.size() + perSnapshot / 2) / perSnapshot);
        std::fill(busy.begin() + (time.begin + perSnapshot / 2) / perSnapshot,
                  busy.begin() + (time.end + perSnapshot / 2) / perSnapshot, true);
    });
}

void Air::addOther(Random& random, double snrDb) {
    const double offset = random.uniform(-0.4, 0.4) * receiver_.rateHz / airRateHz;
    const Random kind = Random(random.next());
    schedule(random, {.duty = random.uniform(0.2, 1), .shortestS = 2e-3, .longestS = 10e-3}, std::ssize(samples_),
             [&](const Interval& time) {
                 Random same = kind;
                 Samples burst = synth::otherEmitter(same, time.length(), airRateHz);
                 shiftFrequency(burst, offset);
                 addAt(samples_, time.begin, burst, gainFor(random, snrDb, 4e6));
             });
}

Samples Air::receive(Random& random) const {
    const double ratio = receiver_.rateHz / airRateHz;
    Samples samples = Resampler(ratio, 0, 0, Resampler::Edges::Sharp)(samples_);
    random.addNoise(samples, ratio);
    if (random.chance(0.5)) {
        synth::filter(samples,
                      {.tiltDb = random.uniform(-2, 2), .droopDb = random.uniform(0, 3), .width = 0.9, .stopDb = 10});
    }
    return samples;
}

} // namespace bw::occupancy
