#include "core/synth/personal_area.h"

#include "core/dsp/vector_ops.h"
#include "core/synth/modulate.h"

namespace bw::synth {

Samples bluetoothGfsk(const Bits& bits, double index, double symbolRate, Index length) {
    return keyFrequency(levels(bits), gaussianPulse(0.5), symbolRate, index, length);
}

Samples bluetoothDpsk(const Bits& bits, int bitsPerSymbol, double symbolRate, Index length) {
    Samples symbols(bits.size() / bitsPerSymbol);
    int eighths = 0;
    for (std::size_t i = 0; i < symbols.size(); ++i) {
        int steps = 0; // the bits are a Gray code for the change of phase
        for (int k = 0, bit = 0; k < bitsPerSymbol; ++k) {
            bit ^= bits[i * bitsPerSymbol + k];
            steps = 2 * steps + bit;
        }
        eighths += bitsPerSymbol == 2 ? 2 * steps + 1 : steps;
        symbols[i] = phasor(eighths / 8.0);
    }
    return shapePulses(symbols, rootRaisedCosine(0.4), symbolRate, length, 0.5);
}

std::array<float, ieee802154ChipsPerSymbol> ieee802154Chips(int symbol) {
    // The next seven symbols are this one delayed by four chips each; the last eight invert every other chip.
    constexpr std::string_view symbolZero = "11011001110000110101001000101110";
    std::array<float, ieee802154ChipsPerSymbol> chips{};
    for (int i = 0; i < ieee802154ChipsPerSymbol; ++i) {
        const bool one =
            symbolZero[(i + ieee802154ChipsPerSymbol - 4 * (symbol % 8)) % ieee802154ChipsPerSymbol] == '1';
        chips[i] = one != (symbol >= 8 && i % 2 == 1) ? 1 : -1;
    }
    return chips;
}

Samples ieee802154(const Bits& bits, double chipRate, Index length) {
    Samples inPhase;
    Samples quadrature;
    for (std::size_t i = 0; i + 4 <= bits.size(); i += 4) {
        const auto chips = ieee802154Chips(bits[i] + 2 * bits[i + 1] + 4 * bits[i + 2] + 8 * bits[i + 3]);
        for (std::size_t k = 0; k < chips.size(); k += 2) {
            inPhase.emplace_back(chips[k]);
            quadrature.emplace_back(chips[k + 1]);
        }
    }
    Samples out = shapePulses(inPhase, halfSine(), chipRate / 2, length, 0.5);
    addAt(out, 0, shapePulses(quadrature, halfSine(), chipRate / 2, length, 1), {0, 1});
    return out;
}

} // namespace bw::synth
