#include "core/source/simulated_band.h"

#include "core/dsp/vector_ops.h"
#include "core/dsp/window.h"
#include "core/synth/families.h"
#include "core/synth/variants.h"

#include <thread>

namespace bw {
namespace {

constexpr double rateHz = SimulatedBand::simulatedTuning.rateHz;
constexpr double noiseDbfs = -50;

struct Transmitter {
    /// A family of the generator, or for packets a variant.
    std::string_view kind;
    double centerMhz;
    double widthMhz;
    double snrDb;
    double fromS; ///< Within the cycle.
    double untilS;
    /// Zero for a signal that stays on. Otherwise a packet's length, and the mean pause after it.
    double packetS = 0;
    double pauseS = 0;
    int hopChannels = 1; ///< 2 MHz apart, upwards from the centre.
};

constexpr std::array transmitters{
    Transmitter{"ofdm", 2430.0, 3.8, 22, 0.05, 1.3},
    Transmitter{"sc", 2438.9, 2.6, 19, 0.2, 1.7},
    Transmitter{"lfm", 2444.1, 3.0, 9, 0.5, 1.4},
    Transmitter{"fm", 2433.0, 0.5, 21, 0.8, 2.0},
    Transmitter{"sc-fdma", 2430.0, 3.6, 18, 1.6, 2.9},
    Transmitter{"fsk", 2445.5, 0.6, 18, 1.8, 2.7},
    Transmitter{"O-QPSK", 2435, 2, 16, 0.3, 2.9, 3e-3, 14e-3},
    Transmitter{"LE 1M", 2438, 1, 20, 2.0, 2.95, 1e-3, 9e-3, 3},
    Transmitter{"OFDM 24", 2437, 16.6, 20, 3.15, 3.85, 0.9e-3, 1.6e-3},
};

constexpr Index streamClip = 1 << 20;
constexpr int packetClips = 12;

Samples makeClip(Random& random, const Transmitter& transmitter) {
    const double width = transmitter.widthMhz * 1e6 / rateHz;
    Samples clip;
    if (transmitter.packetS > 0) {
        const auto length = static_cast<Index>(transmitter.packetS * random.uniform(0.5, 1.5) * rateHz);
        clip =
            std::ranges::find(synth::variants(), transmitter.kind, &synth::Variant::name)->make(random, length, rateHz);
    } else {
        clip = synth::family(transmitter.kind).make(random, streamClip, width);
    }
    constexpr Index ramp = 24; // so that it does not click
    for (Index i = 0; i < ramp; ++i) {
        clip[i] *= smoothStep((i + 0.5) / ramp);
        clip[clip.size() - 1 - i] *= smoothStep((i + 0.5) / ramp);
    }
    const double centerHz = (transmitter.centerMhz + 2 * random.between(0, transmitter.hopChannels - 1)) * 1e6;
    shiftFrequency(clip, SimulatedBand::simulatedTuning.fromHz({centerHz, centerHz}).low);
    setPower(clip, fromDb(noiseDbfs + transmitter.snrDb) * width);
    return clip;
}

} // namespace

SimulatedBand::SimulatedBand(Pace pace, std::uint64_t seed)
    : pace_(pace), random_(seed), noise_(seed, Purpose::Simulation, 1), activities_(transmitters.size()) {}

void SimulatedBand::scheduleNext(std::size_t transmitter, Activity& activity) {
    const Transmitter& plan = transmitters[transmitter];
    double atS = activity.sending.end / rateHz + random_.uniform(0.1, 1.9) * plan.pauseS;
    const double cycleStartS = std::floor(atS / cycleS) * cycleS;
    if (atS - cycleStartS < plan.fromS || atS - cycleStartS > plan.untilS) {
        atS = cycleStartS + plan.fromS + (atS - cycleStartS > plan.untilS ? cycleS : 0);
    }
    const Index begin = std::llround(atS * rateHz);
    activity.clip = plan.packetS > 0 ? random_.between(0, packetClips - 1) : 0;
    activity.sending = {begin, begin}; // its length is known once its clip is
}

std::optional<Block> SimulatedBand::read(Index most) {
    constexpr Index largestBlock = 1 << 16;
    Block block{next_, Samples(std::min(most, largestBlock)), simulatedTuning, next_ == 0};
    const Interval time = block.time();
    noise_.addNoise(block.samples, fromDb(noiseDbfs));
    for (std::size_t i = 0; i < transmitters.size(); ++i) {
        Activity& activity = activities_[i];
        if (time.begin == 0) {
            scheduleNext(i, activity);
        }
        while (activity.sending.begin < time.end) {
            while (activity.clips.size() <= activity.clip) {
                Random own(activity.clips.size(), Purpose::Simulation, i);
                activity.clips.push_back(makeClip(own, transmitters[i]));
            }
            const Samples& clip = activity.clips[activity.clip];
            activity.sending.end = activity.sending.begin + std::ssize(clip);
            addAt(block.samples, activity.sending.begin - time.begin, clip);
            if (activity.sending.end > time.end) {
                break;
            }
            scheduleNext(i, activity);
        }
    }
    block.utc = UtcClock::now();
    next_ = time.end;
    if (pace_ == Pace::RealTime) {
        // After a stall the band carries on from where it was, and does not rush to catch up.
        const auto due = std::chrono::nanoseconds(std::llround(next_ / rateHz * 1e9));
        started_ = std::max(started_, std::chrono::steady_clock::now() - due - std::chrono::milliseconds(100));
        std::this_thread::sleep_until(started_ + due);
    }
    return block;
}

} // namespace bw
