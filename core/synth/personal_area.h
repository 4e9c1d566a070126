// The modulations of IEEE 802.15.1 (Bluetooth), Bluetooth LE and IEEE 802.15.4 at 2.4 GHz.
#pragma once

#include "core/synth/symbols.h"

namespace bw::synth {

inline constexpr double bluetoothSymbolRateHz = 1e6;
inline constexpr double bluetoothLeIndex = 0.5;
inline constexpr double ieee802154ChipRateHz = 2e6;
inline constexpr Index ieee802154ChipsPerSymbol = 32;

/// GFSK with a bandwidth-time product of 0.5. Basic rate has an index of 0.28 to 0.35.
Samples bluetoothGfsk(const Bits& bits, double index, double symbolRate, Index length);
/// Enhanced data rate: pi/4-DQPSK for two bits a symbol, 8DPSK for three.
Samples bluetoothDpsk(const Bits& bits, int bitsPerSymbol, double symbolRate, Index length);

/// The chips, as -1 and 1, of one of the sixteen symbols.
std::array<float, ieee802154ChipsPerSymbol> ieee802154Chips(int symbol);
/// Half-sine O-QPSK. Each four bits, lowest first, pick a symbol.
Samples ieee802154(const Bits& bits, double chipRate, Index length);

} // namespace bw::synth
