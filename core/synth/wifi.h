// IEEE 802.11 packets, from the preamble on. Payload bits are random, as the scrambler makes them on the air.
#pragma once

#include "core/synth/modulate.h"
#include "core/synth/symbols.h"

namespace bw::synth {

inline constexpr double wifiChipRateHz = 11e6;
inline constexpr double wifiSubcarrierSpacingHz = 312.5e3;
inline constexpr std::array<float, 11> barkerCode{1, -1, 1, 1, -1, 1, 1, 1, -1, -1, -1};

enum class WifiCoding : std::uint8_t { Dsss1, Dsss2, Cck5, Cck11, Pbcc5, Pbcc11, Pbcc22 };

/// The chips that carry `bits`, at 11 million a second.
Samples wifiChips(WifiCoding coding, const Bits& bits);
/// An 802.11b packet. Its preamble and header, `preambleS` long, are sent at 1 Mb/s.
Samples wifiSpreadPacket(Random& random, WifiCoding coding, const Pulse& pulse, double preambleS, Index length,
                         double rateHz);

/// An 802.11a/g packet, or with `highThroughput` an 802.11n one in mixed format.
Samples wifiOfdmPacket(Random& random, const Modulation& modulation, bool highThroughput, Index length, double rateHz);

// Generators for the family table: packets of several stations, back to back.
Samples wifiOfdmTraffic(Random& random, Index length, double width);
Samples wifiSpreadTraffic(Random& random, Index length, double width);

} // namespace bw::synth
