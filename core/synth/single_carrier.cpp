#include "core/synth/single_carrier.h"

#include "core/dsp/vector_ops.h"
#include "core/synth/modulate.h"
#include "core/synth/symbols.h"

namespace bw::synth {
namespace {

struct Shaping {
    Pulse pulse;
    double symbolRate;
};

Shaping anyShaping(Random& random, double width) {
    const double rollOff = random.chance(0.7) ? random.uniform(0.15, 0.5) : random.uniform(0.08, 1);
    const double kind = random.uniform();
    if (kind < 0.55) {
        return {rootRaisedCosine(rollOff), width / (1 + 0.7 * rollOff)};
    }
    if (kind < 0.7) {
        return {raisedCosine(rollOff), width / (1 + 0.4 * rollOff)};
    }
    const double product = random.logUniform(0.45, 4); // from a filtered rectangle to a bare one
    return {gaussianPulse(product), width / std::min(1 + 0.8 * product, 3.0)};
}

/// The same known symbols at the head of every frame. They come round much as a cyclic prefix does.
void addSyncWords(Random& random, Samples& symbols, const Modulation& modulation) {
    const Index count = std::ssize(symbols);
    const auto frame = static_cast<Index>(random.logUniform(32, std::max(64.0, std::min(count / 2.5, 4000.0))));
    const Samples word = random.oneOf({bpsk, modulation})
                             .draw(random, std::max<Index>(4, std::llround(frame * random.logUniform(0.02, 0.35))));
    for (Index at = random.between(0, frame); at + std::ssize(word) <= count; at += frame) {
        std::ranges::copy(word, symbols.begin() + at);
    }
}

/// The imaginary parts come half a symbol late.
Samples stagger(SampleSpan symbols, const Shaping& shaping, Index length) {
    Samples staggered = shapePulses(symbols, shaping.pulse, shaping.symbolRate, length);
    const Samples late = shapePulses(symbols, shaping.pulse, shaping.symbolRate, length, 0.5);
    for (Index i = 0; i < length; ++i) {
        staggered[i].imag(late[i].imag());
    }
    return staggered;
}

/// Seen from its middle, a vestigial sideband is staggered QAM, with its pilot at one edge.
Samples vestigialSideband(Random& random, Index length, double width) {
    const double rollOff = random.uniform(0.08, 0.25);
    const Shaping shaping{rootRaisedCosine(rollOff), width / (1 + 0.7 * rollOff)};
    const Modulation modulation = random.oneOf({qam16, qam64, qam64});
    Samples out = stagger(modulation.draw(random, symbolsFor(length, shaping.symbolRate)), shaping, length);
    setPower(out);
    addTone(random, out, random.sign() * shaping.symbolRate / 2, random.oneOf({0.0, 0.27, random.uniform(0.1, 0.4)}));
    return out;
}

} // namespace

Samples paperSingleCarrier(Random& random, Index length, double width, Modulations modulations) {
    const double rollOff = random.uniform(0.1, 0.5);
    // "About so wide" may mean the symbol rate, the whole spectrum, or anything between.
    const double symbolRate = width / (1 + rollOff * random.oneOf({0.0, 1.0, random.uniform()}));
    return shapePulses(oneOf(random, modulations).draw(random, symbolsFor(length, symbolRate)),
                       rootRaisedCosine(rollOff), symbolRate, length, -random.uniform());
}

Samples variedSingleCarrier(Random& random, Index length, double width) {
    if (length * width > 2000 && random.chance(0.12)) {
        return vestigialSideband(random, length, width);
    }
    const auto [pulse, symbolRate] = anyShaping(random, width);
    const Modulation modulation = random.oneOf({bpsk, bpsk, bpsk, bpsk, qam4, qam4, qam4, psk8, qam16, qam64});
    const Index count = symbolsFor(length, symbolRate);
    Samples symbols = random.chance(0.45) ? modulation.map(framedBits(random, count * modulation.bitsPerSymbol))
                                          : modulation.draw(random, count);
    if (random.chance(0.25)) {
        addSyncWords(random, symbols, modulation);
    }
    if (random.chance(0.15)) { // a burst may open with its bare carrier
        std::ranges::fill(std::span(symbols).first(std::llround(count * random.uniform(0.03, 0.3))), Complex(1));
    }
    const double variant = random.uniform();
    // Turned BPSK under a soft rectangle would be as good as MSK, which is another kind of signal.
    const bool likeMsk = modulation.bitsPerSymbol == 1 && pulse.span == 4 && symbolRate > width / 2.5;
    if (variant < 0.2 && modulation.bitsPerSymbol <= 3 &&
        !likeMsk) { // pi/2-BPSK, pi/4-QPSK, and 8-PSK as EDGE turns it
        shiftFrequency(symbols, modulation.bitsPerSymbol == 3 ? 3.0 / 16 : 0.5 / (1 << modulation.bitsPerSymbol));
    } else if (variant < 0.4 && modulation.bitsPerSymbol == 3) { // two rings
        for (Complex& symbol : symbols) {
            symbol *= random.chance(0.25) ? 0.37F : 1.0F;
        }
    } else if (variant < 0.4 && modulation.bitsPerSymbol == 2 && pulse.span > 4) { // offset QPSK
        return stagger(symbols, {pulse, symbolRate}, length);
    }
    return shapePulses(symbols, pulse, symbolRate, length, -random.uniform());
}

Samples spreadSpectrum(Random& random, Index length, double width) {
    const bool manyUsers = random.chance(0.35) && length * width > 3000;
    const auto [pulse, chipRate] =
        manyUsers ? Shaping{rootRaisedCosine(0.22), width / 1.15} : anyShaping(random, width);
    Samples chips(symbolsFor(length, chipRate));
    const Index codeLength = random.oneOf({7, 11, 15, 16, 31, 32, 63, 64, 127, 128, 256, 1023});
    const Modulation data = random.oneOf({bpsk, qam4});
    for (Index user = manyUsers ? random.between(2, 8) : 1; user > 0; --user) {
        const Samples code = bpsk.draw(random, codeLength);
        const Samples symbols = data.draw(random, std::ssize(chips) / codeLength + 1);
        const float gain = random.uniform(0.3, 1);
        for (Index i = 0; i < std::ssize(chips); ++i) {
            chips[i] += gain * code[i % codeLength] * symbols[i / codeLength];
        }
    }
    if (manyUsers) {
        const Samples scrambling = qam4.draw(random, std::ssize(chips));
        multiplyConjugate(chips, scrambling.data(), chips.data());
    }
    return shapePulses(chips, pulse, chipRate, length);
}

} // namespace bw::synth
