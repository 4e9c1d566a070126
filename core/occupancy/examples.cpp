#include "core/occupancy/examples.h"

#include "core/base/parallel.h"
#include "core/dsp/fft.h"
#include "core/dsp/vector_ops.h"
#include "core/dsp/window.h"
#include "core/synth/impairments.h"
#include "core/synth/variants.h"

#include <numeric>

namespace bw::occupancy {
namespace {

constexpr Index packetsPerClass = 96;
constexpr Index packetSamples = 2560;
/// Packets are made at this multiple of the sub-band's rate, which holds all of a Wi-Fi channel at any offset.
constexpr Index oversampling = 4;
constexpr double madeRateHz = oversampling * subBandRateHz;
constexpr double protocolErrorHz = 50e3;

constexpr std::array<SnapshotClass, 3> neighbours{
    {{Technology::Bluetooth, -5.5e6}, {Technology::Bluetooth, 5.5e6}, {Technology::LowRate, -6.5e6}}};

/// Moves a packet to its offset and cuts it sharply to the sub-band. The power that falls outside is lost.
Samples intoSubBand(Samples packet, double offsetHz) {
    shiftFrequency(packet, offsetHz / madeRateHz);
    const Samples wide = fft(packet);
    Samples kept(packetSamples);
    std::copy_n(wide.begin(), packetSamples / 2, kept.begin());
    std::copy_n(wide.end() - packetSamples / 2, packetSamples / 2, kept.begin() + packetSamples / 2);
    scale(kept, 1.0F / wide.size());
    return fft(kept, Direction::Inverse);
}

Samples cleanPacket(Random& random, const SnapshotClass& what, const synth::Variant& variant, double errorHz) {
    Samples packet = intoSubBand(variant.make(random, oversampling * packetSamples, madeRateHz),
                                 what.offsetHz + random.uniform(-errorHz, errorHz));
    setPower(packet);
    return packet;
}

/// A packet after a room's echoes, at unit power for each megahertz of its width.
Samples echoedPacket(Random& random, Index source) {
    if (source == otherEnergy) {
        return intoSubBand(synth::otherEmitter(random, oversampling * packetSamples, madeRateHz),
                           random.uniform(-5e6, 5e6));
    }
    const SnapshotClass& what = source < otherEnergy ? snapshotClasses[source] : neighbours[source - outputCount];
    Samples packet =
        synth::drawVariant(random, what.technology, false).make(random, oversampling * packetSamples, madeRateHz);
    if (random.chance(0.6)) {
        synth::addMultipath(random, packet, random.logUniform(15e-9, 200e-9) * madeRateHz);
    }
    if (random.chance(0.2)) {
        synth::compress(packet, random.uniform(1.3, 2.5));
    }
    setPower(packet, occupiedWidthHz(what.technology) / 1e6);
    const double channel14 =
        what.technology == Technology::Wifi && random.chance(0.04) ? random.sign() * 2e6 : 0; // off the raster
    const double errorHz = random.uniform(-1, 1) * random.oneOf({50e3, 50e3, 150e3});
    return intoSubBand(std::move(packet), what.offsetHz + channel14 + errorHz);
}

SampleSpan excerpt(Random& random, const std::vector<Samples>& packets, Index length) {
    const Samples& packet = packets[random.between(0, std::ssize(packets) - 1)];
    return SampleSpan(packet).subspan(random.between(0, packetSamples - length), length);
}

Complex gainOf(Random& random, double power) {
    return random.phase() * static_cast<float>(std::sqrt(power));
}

/// Applies a receiver's tilt, and its roll-off towards the ends of what it covers.
void applyCoverage(Random& random, Samples& samples, const Band& covered) {
    constexpr Index group = 4;
    const Index size = std::ssize(samples);
    const double tilt = random.uniform(-0.4, 0.4);
    const double rollOff = random.chance(0.5) ? 0.01 : std::min(random.uniform(0.03, 0.3), covered.width() / 4);
    const double stop = random.uniform(0.05, 0.6);
    Samples spectrum = fft(samples);
    for (Index bin = 0; bin < size; bin += group) {
        const double frequency = binFrequency(bin + group / 2, size);
        const double inside = std::min(covered.low > -0.5 ? frequency - covered.low : 1,
                                       covered.high < 0.5 ? covered.high - frequency : 1);
        const float gain =
            inside < 0 ? 0 : (1 + tilt * frequency) * (stop + (1 - stop) * smoothStep(inside / rollOff)) / size;
        for (Index i = bin; i < bin + group; ++i) {
            spectrum[i] *= gain;
        }
    }
    samples = fft(spectrum, Direction::Inverse);
}

} // namespace

ExampleMaker::ExampleMaker(std::uint64_t seed, Purpose purpose, Variants variants, const Progress& progress)
    : clean_(paperClasses, Packets(packetsPerClass)),
      echoed_(variants == Variants::All ? outputCount + neighbours.size() : 0, Packets(packetsPerClass)) {
    parallelFor((std::ssize(clean_) + std::ssize(echoed_)) * packetsPerClass, {}, progress, [&](Index number) {
        Random random(~seed, purpose, number); // apart from the examples, which count from the same seed
        const Index source = number / packetsPerClass;
        if (source < paperClasses) {
            const bool paperOnly = variants == Variants::Paper || random.chance(0.85);
            clean_[source][number % packetsPerClass] =
                cleanPacket(random, snapshotClasses[source],
                            synth::drawVariant(random, snapshotClasses[source].technology, paperOnly), protocolErrorHz);
        } else {
            echoed_[source - paperClasses][number % packetsPerClass] = echoedPacket(random, source - paperClasses);
        }
    });
}

ExampleMaker::ExampleMaker(std::uint64_t seed, Purpose purpose, const std::vector<std::string>& variants,
                           double carrierErrorHz)
    : clean_(paperClasses, Packets(packetsPerClass)) {
    parallelFor(paperClasses * packetsPerClass, [&](Index number) {
        Random random(~seed, purpose, number);
        const SnapshotClass& what = snapshotClasses[number / packetsPerClass];
        clean_[number / packetsPerClass][number % packetsPerClass] =
            cleanPacket(random, what, synth::drawVariant(random, what.technology, variants), carrierErrorHz);
    });
}

Example ExampleMaker::single(Random& random, Index classIndex, double snrDb) const {
    Example example{.utilized = classIndex};
    example.present.set(classIndex);
    addAt(example.samples, 0, excerpt(random, clean_[classIndex], snapshotSamples), random.phase());
    random.addNoise(example.samples, fromDb(-snrDb));
    return example;
}

Example ExampleMaker::mixture(Random& random, Index utilized, Index interferers, std::vector<Index> candidates,
                              double snrDb) const {
    // The utilized signal brings its noise, and the interferers between them bring as much again.
    Example example = single(random, utilized, snrDb - toDb(2));
    std::erase(candidates, utilized);
    for (Index i = 0; i < interferers; ++i) {
        std::swap(candidates[i], candidates[random.between(i, std::ssize(candidates) - 1)]);
        example.present.set(candidates[i]);
        addAt(example.samples, 0, excerpt(random, clean_[candidates[i]], snapshotSamples),
              gainOf(random, 1.0 / interferers));
    }
    return example;
}

Example ExampleMaker::mixture(Random& random) const {
    std::vector<Index> all(paperClasses);
    std::iota(all.begin(), all.end(), 0);
    const Index utilized = random.between(0, paperClasses - 1);
    return mixture(random, utilized, random.between(1, 6), std::move(all));
}

Example ExampleMaker::field(Random& random) const {
    constexpr Index length = 2 * snapshotSamples; // the receiver's filter rings into the margins
    constexpr Index margin = snapshotSamples / 2;
    constexpr double noisePower = subBandRateHz / 1e6; // one for each megahertz, so that gains are in-band SNRs
    Example example;
    Band& covered = example.context.covered;
    if (random.chance(0.45)) {
        const double width = random.chance(0.6) ? random.uniform(1, 2) : random.uniform(0.2, 1);
        covered = Band::around(random.uniform(-1, 1) * (0.4 + width / 2), width).within(wholeSpan);
    }
    Samples samples(length);
    const double typicalDb = random.uniform(6, 38);
    for (Index signals = random.oneOf({0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4}); signals > 0; --signals) {
        const auto source = random.oneOf<Index>(
            {random.between(0, 9), random.between(0, 9), random.between(0, 9), random.between(10, 12),
             random.between(10, 12), random.oneOf({10, 11, 12, 15, 16}), random.between(15, 16), random.between(13, 14),
             random.between(13, 14), random.between(otherEnergy, std::ssize(echoed_) - 1),
             random.oneOf<Index>({otherEnergy, 11})});
        const double snrDb = std::max(random.uniform(3, 8), typicalDb + random.uniform(-15, 15));
        SampleSpan signal = excerpt(random, echoed_[source], length);
        Index at = 0;
        if (random.chance(0.08)) { // it starts or ends inside the snapshot
            signal = signal.first(margin + random.between(24, snapshotSamples));
            at = random.chance(0.5) ? 0 : length - std::ssize(signal);
        }
        addAt(samples, at, signal, gainOf(random, fromDb(snrDb) * (source == otherEnergy ? 4 : 1)));
        if (source < otherEnergy) {
            const SnapshotClass& what = snapshotClasses[source];
            const Band band =
                Band::around(what.offsetHz / subBandRateHz, occupiedWidthHz(what.technology) / subBandRateHz);
            example.present[source] =
                band.overlap(covered) > (what.technology == Technology::Wifi ? 0.08 : 0.4 * band.width());
        } else if (source == otherEnergy) {
            example.present[source] = meanPower(signal) > 0.1 && covered.width() > 0.5;
        }
    }
    random.addNoise(samples, noisePower);
    if (random.chance(0.15)) { // what is left of the receiver's spike, which may lie anywhere in a sub-band
        const double center = random.chance(0.7) ? (random.between(-5, 4) + 0.5) / 10 : random.uniform(-0.5, 0.5);
        Samples spike(length, gainOf(random, fromDb(random.uniform(-10, 6))));
        shiftFrequency(spike, center);
        addAt(samples, 0, spike);
    }
    applyCoverage(random, samples, covered);
    std::copy_n(samples.begin() + margin, snapshotSamples, example.samples.begin());
    // The floor is only an estimate, and one that runs high when the band is never idle.
    example.context.noisePower =
        noisePower * fromDb(random.uniform(-2, 2) + (random.chance(0.1) ? random.uniform(0, 5) : 0));
    return example;
}

} // namespace bw::occupancy
