#include "core/waveform/examples.h"

#include "core/dsp/vector_ops.h"
#include "core/synth/impairments.h"
#include "core/synth/modulate.h"
#include "core/waveform/verdict.h"

namespace bw::waveform {
namespace {

/// A signal as it leaves the antenna and reaches the receiver: centred, and of unit power.
Samples fieldSignal(Random& random, const synth::Family& family, Index length, double width) {
    // Wide signals are made at a higher rate and filtered down, as a receiver would.
    constexpr double widestMade = 0.5;
    const double ratio = std::min(1.0, widestMade / width);
    Samples signal = family.make(random, static_cast<Index>(length / ratio), width * ratio);
    // The detector joins short bursts in quick succession. Other classes have generators for their own.
    constexpr std::array<std::string_view, 5> slotted{"sc", "sc-varied", "ble", "fsk", "msk"};
    if (const double evidence = length * width;
        evidence > 1500 && std::ranges::count(slotted, family.name) > 0 && random.chance(0.2)) {
        synth::cutIntoBursts(random, signal, random.logUniform(150, std::min(2000.0, evidence / 3)) / (width * ratio));
    }
    if (random.chance(0.12)) {
        synth::compress(signal, random.uniform(1.4, 3));
    }
    if (ratio < 1) {
        signal = synth::stretch(signal, ratio, length, 0.02);
    }
    if (random.chance(0.6) && family.label != noiseLabel) {
        synth::addMultipath(random, signal, random.logUniform(0.1, 7) / width);
    }
    if (random.chance(0.35)) { // free-running oscillators, and the Doppler shift of a satellite
        const bool multicarrier = family.label == "ofdm" || family.label == "sc-fdma" || family.label == "lfm";
        const double drift = multicarrier ? random.uniform(0, 1.0 / length) : width * random.logUniform(1e-4, 0.04);
        synth::disturbCarrier(random, signal, drift * random.sign(), random.logUniform(0.1, multicarrier ? 1.5 : 8));
    }
    if (random.chance(0.15)) {
        synth::fade(random, signal, random.uniform(0.1, 0.7), random.logUniform(0.3, 6));
    }
    if (random.chance(0.12) && length * width > 1000 && family.label != noiseLabel) { // bursts with pauses between
        for (Index pauses = random.between(1, 3); pauses > 0; --pauses) {
            const auto pause = static_cast<Index>(length * random.uniform(0.01, 0.15));
            const std::span rest = std::span(signal).subspan(random.between(0, length - pause));
            scale(rest, random.phase() * static_cast<float>(random.logUniform(0.6, 1.6)));
            scale(rest.first(pause), 0);
        }
    }
    setPower(signal);
    return signal;
}

/// What a receiver adds after its noise. `bandPower` is the power of signal and noise in the signal's band.
void addReceiverFaults(Random& random, Samples& samples, const Band& band, double bandPower, bool noiseAlone) {
    if (random.chance(0.4)) {
        const double needed = 2 * std::max(-band.low, band.high);
        synth::filter(samples, {.tiltDb = random.uniform(-4, 4),
                                .droopDb = random.uniform(0, 6),
                                .width = random.chance(0.5) ? 1 : random.uniform(std::min(0.95 * needed, 0.9), 0.95),
                                .edge = random.uniform(0.02, 0.12),
                                .stopDb = random.uniform(6, 50)});
    }
    if (random.chance(0.3)) {
        synth::unbalanceIq(samples, random.uniform(-1.5, 1.5), random.uniform(-0.08, 0.08));
    }
    if (random.chance(0.3)) { // the spike at zero
        synth::addTone(random, samples, 0, std::sqrt(bandPower * fromDb(random.uniform(-35, -3))));
    }
    if (random.chance(noiseAlone ? 0.4 : 0.22)) { // eight bits, from barely used to overdriven
        const double headroom =
            random.chance(0.3) ? random.logUniform(noiseAlone ? 0.5 : 1.0, 2) : random.logUniform(2, 150);
        synth::quantize(samples, std::sqrt(meanPower(samples)) * headroom, 8);
    }
}

} // namespace

Example protocolExample(Random& random, const synth::Family& family, const Conditions& conditions) {
    constexpr double echoSpreadS = 100e-9;
    const double offsetHz =
        conditions.offsetHz.value_or(random.uniform(-conditions.largestOffsetHz, conditions.largestOffsetHz));
    const double phaseTurns = conditions.phaseTurns.value_or(random.uniform());
    const double imbalanceDb = conditions.imbalanceDb.value_or(random.uniform(0, conditions.largestImbalanceDb));

    Samples samples =
        family.make(random, conditions.length, protocolWidth * random.uniform(0.9, 1.1), conditions.modulations);
    if (family.name != noiseLabel) {
        if (conditions.multipath) {
            synth::addMultipath(random, samples, echoSpreadS * protocolRateHz);
        }
        scale(samples, phasor(phaseTurns));
        shiftFrequency(samples, offsetHz / protocolRateHz);
        synth::unbalanceIq(samples, imbalanceDb);
        setPower(samples);
    }
    random.addNoise(samples, fromDb(-conditions.snrDb));
    return {std::move(samples), Channel{Band::around(0, protocolWidth), true}, std::string(family.label),
            std::string(family.name)};
}

Example fieldExample(Random& random, const synth::Family& family) {
    // A signal must be this strong, in its band, for its length to show anything.
    constexpr double leastEvidenceTimesSnr = 60;
    constexpr double longestExample = 110000;
    const bool silent = family.name == noiseLabel;
    const double evidence =
        random.chance(0.25) ? random.logUniform(90, 1500) : random.logUniform(700, random.chance(0.2) ? 50000 : 20000);
    const double narrowest = std::max(0.03, evidence / longestExample);
    const double width = random.chance(0.25) ? random.uniform(0.6, 0.97) : random.logUniform(narrowest, 0.6);
    const double weakestDb =
        std::max(toDb(leastEvidenceTimesSnr / std::sqrt(evidence)), family.label == noiseLabel ? 0 : -3.0);
    const double snrDb = weakestDb + (random.chance(0.7) ? random.uniform(0, 22) : random.uniform(15, 50));
    const auto length = static_cast<Index>(evidence / width);
    const Band band = Band::around(random.chance(0.4) ? random.uniform(-0.02, 0.02) * width * random.oneOf({0, 1})
                                                      : random.uniform(-0.5, 0.5) * (1 - width),
                                   width);

    // Half go through the detector, so that its errors are in the training data. The rest get a rough hint.
    const bool detected = random.chance(0.55) && snrDb > 3;
    const bool burst = detected ? random.chance(0.7) : random.chance(0.2);
    const auto margin = [&] {
        return static_cast<Index>(detected ? 1500 + length * 0.12 : length * random.uniform(0, 0.2));
    };
    const Index before = burst ? margin() : 0;
    Samples samples(before + length + (burst ? margin() : 0));
    if (!silent) {
        Samples signal = fieldSignal(random, family, length, width);
        shiftFrequency(signal, band.center());
        addAt(samples, before, signal, random.phase());
    }
    if (const double side = random.sign() * width * random.uniform(1.02, 1.4);
        !detected && random.chance(0.12) && std::abs(band.center() + side) < 0.5 - width / 2) { // a neighbour
        addAt(samples, 0, synth::bandNoise(random, std::ssize(samples), Band::around(band.center() + side, width)),
              static_cast<float>(std::sqrt(fromDb(random.uniform(-10, 15)))));
    }
    const double noise = silent ? 1 / width : fromDb(-snrDb) / width;
    const bool noiseAlone = family.label == noiseLabel;
    random.addNoise(samples, noise);
    if (random.chance(noiseAlone ? 0.6 : 0.2)) {
        synth::addClutter(random, samples, silent ? noise : std::max(noise, noiseAlone ? 1.0 : 0.0));
    }
    addReceiverFaults(random, samples, band, silent ? 3 : 1 + noise * width, noiseAlone);

    Example example{std::move(samples), std::nullopt, std::string(family.label), std::string(family.name)};
    if (!detected) {
        const bool exact = random.chance(0.4);
        const double error = exact ? random.oneOf({0.0, 0.01}) : 0.08;
        const Band hint =
            Band::around(band.center() + width * random.uniform(-error, error), width * random.logUniform(0.85, 1.5));
        example.channel = Channel{hint.within(wholeSpan), exact || random.chance(0.5)};
    }
    return example;
}

ExampleSource trainingMix(std::uint64_t seed, Purpose purpose, Index count, double protocolShare) {
    return {count, [=](Index number) {
                Random random(seed, purpose, number);
                const bool protocol = random.chance(protocolShare);
                const synth::Family& family = random.weighted(synth::families(), [&](const synth::Family& candidate) {
                    const bool inPaper = std::ranges::count(protocolKnown, candidate.name) > 0;
                    // Far below the noise, these are hard to tell from anything.
                    const bool vague = candidate.name == "noise-band" || candidate.name == "sc-varied" ||
                                       candidate.name == "ofdm-varied";
                    return candidate.weight * (!protocol ? 1 : inPaper ? 5.5 : vague ? 0.5 : 0.8);
                });
                if (!protocol) {
                    return fieldExample(random, family);
                }
                // A band of noise that is weaker than this cannot be told from OFDM with a short prefix.
                const double weakestDb = family.name == "noise-band" ? -5 : -13;
                const double snrDb = random.uniform(weakestDb, random.chance(0.65) ? weakestDb + 11 : 22);
                Conditions conditions{.snrDb = snrDb, .multipath = random.chance(0.85)};
                if (random.chance(0.1)) { // the user's centre is not quite the transmitter's
                    conditions.offsetHz = random.uniform(-1e6, 1e6);
                }
                // A strong signal is settled by a first look, so most need be no longer than that.
                conditions.length =
                    snrDb > 0 && family.label != "lfm" && random.chance(0.6) ? protocolFrame / 3 : protocolFrame;
                return protocolExample(random, family, conditions);
            }};
}

ExampleSource protocolSet(std::uint64_t seed, Purpose purpose, Index count, std::vector<std::string> families,
                          const Conditions& conditions, double highestSnrDb) {
    return {count, [=, families = std::move(families)](Index number) {
                Random random(seed, purpose, number);
                Conditions drawn = conditions;
                drawn.snrDb = random.uniform(conditions.snrDb, highestSnrDb);
                return protocolExample(random, synth::family(families[number % std::ssize(families)]), drawn);
            }};
}

} // namespace bw::waveform
