#include "core/synth/keyed.h"

#include "core/dsp/vector_ops.h"
#include "core/synth/modulate.h"
#include "core/synth/personal_area.h"

namespace bw::synth {
namespace {

Bits anyBits(Random& random, Index count) {
    return random.chance(0.4) ? framedBits(random, count) : randomBits(random, count);
}

/// Replaces each bit by the chips that stand for it.
Bits encode(const Bits& bits, const Bits& zero, const Bits& one) {
    Bits chips;
    for (const std::uint8_t bit : bits) {
        const Bits& code = bit == 1 ? one : zero;
        chips.insert(chips.end(), code.begin(), code.end());
    }
    return chips;
}

} // namespace

Samples frequencyShiftKeying(Random& random, Index length, double width) {
    const int bits = random.oneOf({1, 1, 1, 1, 2, 2, 3, 4});
    // The distance between the outermost tones, in symbol rates.
    const double index =
        ((1 << bits) - 1) * random.oneOf({1.0, random.logUniform(0.25, 1), random.logUniform(0.25, 8)});
    const double symbolRate = width / (index + 0.8);
    const Pulse pulse = random.oneOf({gaussianPulse(8), gaussianPulse(random.uniform(0.3, 1)), raisedCosine(0.2)});
    Bits data = anyBits(random, symbolsFor(length, symbolRate) * bits);
    if (bits == 1 && random.chance(0.3)) { // line codes that keep the carrier centred
        data = random.chance(0.6) ? encode(data, {0, 1}, {1, 0}) : encode(data, {0, 1, 1}, {1, 0, 0});
    }
    Samples out = keyFrequency(levels(data, bits), pulse, symbolRate, index, length);
    if (index >= 2 && random.chance(0.15)) { // a separate oscillator for each tone: the phase jumps
        for (Index number = 0; number / symbolRate < length; ++number) {
            const double at = number / symbolRate;
            const Interval symbol{static_cast<Index>(at), std::min(length, static_cast<Index>(at + 1 / symbolRate))};
            scale(std::span(out).subspan(symbol.begin, symbol.length()), random.phase());
        }
    }
    return out;
}

Samples minimumShiftKeying(Random& random, Index length, double width) {
    const double symbolRate = width / random.uniform(0.95, 1.3);
    const Bits bits = anyBits(random, symbolsFor(length, symbolRate) + 8);
    if (random.chance(0.3)) {
        return ieee802154(bits, symbolRate, length);
    }
    return keyFrequency(levels(bits), gaussianPulse(random.oneOf({0.3, 0.4, 0.5, 8.0})), symbolRate, 0.5, length);
}

Samples bluetoothLe(Random& random, Index length, double width) {
    const Index channels = random.chance(0.25) ? 1 : random.oneOf<Index>({25, 25, 40, random.between(3, 40)});
    const double symbolRate = channels == 1 ? width / 1.1 : width / channels / random.oneOf({1, 2, 2});
    const double idle = random.oneOf({0.0, 0.5, 2.0});
    Samples out(length);
    for (Index device = channels == 1 ? 1 : random.between(1, 3); device > 0; --device) {
        for (Index at = 0; at < length;) {
            const Index bits = random.between(40, channels == 1 ? 2000 : 400);
            const Index count = std::min(length - at, static_cast<Index>(bits / symbolRate));
            Samples packet = bluetoothGfsk(randomBits(random, bits), bluetoothLeIndex, symbolRate, count);
            shiftFrequency(packet, ((random.between(0, channels - 1) + 0.5) / channels - 0.5) * width);
            addAt(out, at, packet, random.phase());
            at += static_cast<Index>(count * (1 + random.uniform(0, idle)));
        }
    }
    return out;
}

Samples onOffKeying(Random& random, Index length, double width) {
    const double chipRate = std::max(width / random.logUniform(1.2, 12), 12.0 / length);
    const int bits = random.chance(0.1) ? 2 : 1;
    const Bits data = anyBits(random, symbolsFor(length, chipRate) * bits);
    Samples chips = levels(random.oneOf({data, data, encode(data, {0, 1}, {1, 0}), encode(data, {1, 0, 0}, {1, 1, 0}),
                                         encode(data, {1, 0, 0}, {1, 0, 0, 0, 0, 0})}),
                           bits);
    const float offLevel = random.chance(0.7) ? 0 : random.uniform(0, 0.5);
    for (Complex& chip : chips) {
        chip = offLevel + (1 - offLevel) * (chip.real() + 1) / 2;
    }
    const Pulse pulse = random.chance(0.2) ? rootRaisedCosine(0.35) : gaussianPulse(random.logUniform(0.5, 8));
    Samples out = shapePulses(chips, pulse, chipRate, length);
    if (random.chance(0.3)) { // a cheap oscillator: its frequency follows its load
        const Samples pulling = modulateFrequency(out, chipRate * random.uniform(0, 0.3));
        multiplyConjugate(out, pulling.data(), out.data());
    }
    return out;
}

Samples pulseTrain(Random& random, Index length, double width) {
    enum class Kind : std::uint8_t { Regular, Scattered, Messages, NoiseBursts };
    const Kind kind = random.oneOf({Kind::Regular, Kind::Scattered, Kind::Messages, Kind::Messages, Kind::NoiseBursts});
    const double slotRate = width / random.logUniform(1, kind == Kind::Messages ? 2 : 6);
    Samples slots(symbolsFor(length, slotRate));
    const Index count = std::ssize(slots);
    const double gap = random.logUniform(3, std::max(4.0, count / 4.0));
    for (Index at = 0; at < count;) {
        Samples burst{random.chance(0.5) || kind == Kind::Regular ? Complex(1) : random.gaussian()};
        if (kind == Kind::Messages) { // pulse-position replies, as aircraft transponders send
            burst = levels(encode(randomBits(random, random.oneOf({64, 120})), {0, 1}, {1, 0}));
            std::ranges::replace(burst, Complex(-1), Complex());
            shiftFrequency(burst, random.uniform(-0.1, 0.1));
            scale(burst, random.gaussian());
        } else if (kind == Kind::NoiseBursts) {
            burst.assign(random.between(2, 12), Complex());
            random.addNoise(burst, 1);
        }
        addAt(slots, at, burst);
        at += std::ssize(burst) + static_cast<Index>(kind == Kind::Regular ? gap : random.uniform(0, 2 * gap));
    }
    return shapePulses(slots, gaussianPulse(random.logUniform(0.5, 4)), slotRate, length, 0.5);
}

Samples codedPulses(Random& random, Index length, double width) {
    const double chipRate = width / random.uniform(1, 2);
    Samples chips(symbolsFor(length, chipRate));
    const Index count = std::ssize(chips);
    // A longer code, sent only once or twice, would be a packet of PSK for all that anyone can tell.
    const Index codeLength = std::clamp<Index>(count / 12, 2, random.oneOf({5, 7, 11, 13, 13, 13, 16, 31, 63}));
    const Samples code = random.oneOf({bpsk, bpsk, bpsk, qam4, psk8}).draw(random, codeLength);
    const auto period = static_cast<Index>(
        random.logUniform(2.0 * codeLength, std::clamp(count / 4.0, 2.0 * codeLength, 30.0 * codeLength)));
    const bool coherent = random.chance(0.6);
    for (Index at = random.between(0, period - codeLength); at < count; at += period) {
        addAt(chips, at, code, coherent ? Complex(1) : random.phase());
    }
    return shapePulses(chips, gaussianPulse(random.logUniform(0.5, 4)), chipRate, length, 0.5);
}

Samples hoppingTone(Random& random, Index length, double width) {
    const Index channels = random.between(4, 64);
    // A step that is short for its size would make a staircase as good as a linear sweep.
    const double shortest = std::min(2 * channels / width, length / 4.0);
    const auto dwell = static_cast<Index>(random.logUniform(shortest, std::max(shortest, length / 6.0))) + 1;
    std::vector<Index> pattern(random.chance(0.5) ? channels : length / dwell + 1);
    const bool staircase = random.chance(0.25);
    for (Index i = 0; i < std::ssize(pattern); ++i) {
        pattern[i] = staircase ? i % channels : random.between(0, channels - 1);
    }
    Samples frequency(length);
    for (Index i = 0; i < length; ++i) {
        frequency[i] = pattern[i / dwell % std::ssize(pattern)] / (channels - 1.0F) - 0.5F;
    }
    Samples out = modulateFrequency(frequency, width);
    const double duty = random.chance(0.7) ? 1 : random.uniform(0.3, 1);
    for (Index i = 0; i < length; ++i) {
        out[i] *= i % dwell < duty * dwell ? 1.0F : 0.0F;
    }
    return out;
}

} // namespace bw::synth
