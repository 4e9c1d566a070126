#include "core/synth/variants.h"

#include "core/dsp/vector_ops.h"
#include "core/synth/analog.h"
#include "core/synth/chirp.h"
#include "core/synth/families.h"
#include "core/synth/personal_area.h"
#include "core/synth/wifi.h"

namespace bw::synth {
namespace {

/// Test packets and sensors that send no whitened data have long runs of equal bits.
Bits payload(Random& random, Index count, double runShare) {
    Bits bits = randomBits(random, count);
    for (Index at = 0; at < count;) {
        const Index run = std::min(count - at, random.between(8, 48));
        if (random.chance(runShare)) {
            std::fill_n(bits.begin() + at, run, bits[at]);
        }
        at += run;
    }
    return bits;
}

Samples basicRate(Random& random, Index length, double rateHz) {
    const double symbolRate = bluetoothSymbolRateHz / rateHz;
    return bluetoothGfsk(randomBits(random, symbolsFor(length, symbolRate)), random.uniform(0.28, 0.35), symbolRate,
                         length);
}

template <int BitsPerSymbol>
Samples enhancedRate(Random& random, Index length, double rateHz) {
    const double symbolRate = bluetoothSymbolRateHz / rateHz;
    return bluetoothDpsk(randomBits(random, BitsPerSymbol * symbolsFor(length, symbolRate)), BitsPerSymbol, symbolRate,
                         length);
}

template <int Megabits>
Samples lowEnergy(Random& random, Index length, double rateHz) {
    const double symbolRate = Megabits * bluetoothSymbolRateHz / rateHz;
    Bits bits = payload(random, symbolsFor(length, symbolRate), random.oneOf({0.0, 0.0, 0.4}));
    for (Index i = 0; i < std::min<Index>(8 * Megabits, std::ssize(bits)); ++i) {
        bits[i] = i % 2; // the preamble
    }
    return bluetoothGfsk(bits, random.uniform(0.45, 0.55), symbolRate, length);
}

template <WifiCoding Coding>
Samples spreadWifi(Random& random, Index length, double rateHz) {
    const double preambleS = std::min(96e-6, 0.1 * length / rateHz);
    return wifiSpreadPacket(random, Coding, rootRaisedCosine(random.uniform(0.5, 1)), preambleS, length, rateHz);
}

template <const Modulation& Carried>
Samples ofdmWifi(Random& random, Index length, double rateHz) {
    return wifiOfdmPacket(random, Carried, false, length, rateHz);
}

Samples highThroughputWifi(Random& random, Index length, double rateHz) {
    return wifiOfdmPacket(random, random.oneOf({bpsk, qam4, qam16, qam64}), true, length, rateHz);
}

Samples lowRateNetwork(Random& random, Index length, double rateHz) {
    const double chipRate = ieee802154ChipRateHz / rateHz;
    const Index symbols = symbolsFor(length, chipRate) / ieee802154ChipsPerSymbol + 1;
    Bits bits = randomBits(random, 4 * symbols);
    std::fill_n(bits.begin(), 4 * std::min<Index>(8, symbols / 8), 0); // the preamble
    return ieee802154(bits, chipRate, length);
}

// Half of 802.11's weight is OFDM. Its rates come in pairs that differ only in their code, which leaves no trace in
// the waveform.
constexpr std::array table{
    Variant{"GFSK", Technology::Bluetooth, 1, true, basicRate},
    Variant{"pi/4-DQPSK", Technology::Bluetooth, 1, true, enhancedRate<2>},
    Variant{"8DPSK", Technology::Bluetooth, 1, true, enhancedRate<3>},
    Variant{"LE 1M", Technology::Bluetooth, 2, false, lowEnergy<1>},
    Variant{"LE 2M", Technology::Bluetooth, 0.7, false, lowEnergy<2>},
    Variant{"DSSS 1", Technology::Wifi, 1.7, true, spreadWifi<WifiCoding::Dsss1>},
    Variant{"DSSS 2", Technology::Wifi, 1.7, true, spreadWifi<WifiCoding::Dsss2>},
    Variant{"CCK 5.5", Technology::Wifi, 1.7, true, spreadWifi<WifiCoding::Cck5>},
    Variant{"CCK 11", Technology::Wifi, 1.7, true, spreadWifi<WifiCoding::Cck11>},
    Variant{"PBCC 5.5", Technology::Wifi, 0.4, true, spreadWifi<WifiCoding::Pbcc5>},
    Variant{"PBCC 11", Technology::Wifi, 0.4, true, spreadWifi<WifiCoding::Pbcc11>},
    Variant{"PBCC 22", Technology::Wifi, 0.4, true, spreadWifi<WifiCoding::Pbcc22>},
    Variant{"OFDM 6", Technology::Wifi, 1, true, ofdmWifi<bpsk>},
    Variant{"OFDM 9", Technology::Wifi, 1, true, ofdmWifi<bpsk>},
    Variant{"OFDM 12", Technology::Wifi, 1, true, ofdmWifi<qam4>},
    Variant{"OFDM 18", Technology::Wifi, 1, true, ofdmWifi<qam4>},
    Variant{"OFDM 24", Technology::Wifi, 1, true, ofdmWifi<qam16>},
    Variant{"OFDM 36", Technology::Wifi, 1, true, ofdmWifi<qam16>},
    Variant{"OFDM 48", Technology::Wifi, 1, true, ofdmWifi<qam64>},
    Variant{"OFDM 54", Technology::Wifi, 1, true, ofdmWifi<qam64>},
    Variant{"802.11n", Technology::Wifi, 4, false, highThroughputWifi},
    Variant{"O-QPSK", Technology::LowRate, 1, true, lowRateNetwork},
};

} // namespace

Samples Variant::make(Random& random, Index length, double rateHz) const {
    Samples packet = generator(random, length, rateHz);
    setPower(packet);
    return packet;
}

std::span<const Variant> variants() {
    return table;
}

const Variant& drawVariant(Random& random, Technology technology, bool paperOnly) {
    return random.weighted(variants(), [&](const Variant& variant) {
        return variant.technology == technology && (variant.inPaper || !paperOnly) ? variant.weight : 0;
    });
}

const Variant& drawVariant(Random& random, Technology technology, const std::vector<std::string>& names) {
    return random.weighted(variants(), [&](const Variant& variant) {
        return variant.technology == technology && std::ranges::count(names, variant.name) > 0 ? variant.weight : 0;
    });
}

Samples otherEmitter(Random& random, Index length, double rateHz) {
    const double kind = random.uniform();
    Samples out;
    if (kind < 0.25) { // a data link of some other kind
        const Family& waveform = family(random.oneOf<std::string_view>({"sc", "sc-fdma", "ofdm", "lfm"}));
        out = waveform.make(random, length, random.uniform(2.2e6, 6e6) / rateHz);
    } else if (kind < 0.55) { // a magnetron, whose frequency follows the mains
        const double sweepS = random.logUniform(30e-6, 4e-3);
        out = sweep(random,
                    {.width = random.sign() * random.uniform(1e6, 15e6) / rateHz,
                     .length = sweepS * rateHz,
                     .start = random.uniform(0, sweepS * rateHz),
                     .triangular = true},
                    length);
    } else if (kind < 0.87) { // frequency-modulated video
        out = frequencyModulation(random, length, random.uniform(4e6, 16e6) / rateHz);
    } else {
        out.assign(length, 1);
    }
    return out;
}

} // namespace bw::synth
