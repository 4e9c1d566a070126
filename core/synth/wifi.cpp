#include "core/synth/wifi.h"

#include "core/dsp/vector_ops.h"
#include "core/synth/multicarrier.h"

#include <bit>

namespace bw::synth {
namespace {

// OFDM is built at twice the channel's 20 MS/s, which leaves room for its skirts.
constexpr Index ofdmFftSize = 128;
constexpr Index guardInterval = ofdmFftSize / 4;
constexpr double ofdmRateHz = ofdmFftSize * wifiSubcarrierSpacingHz;
constexpr Index legacyEdge = 26;
constexpr Index highThroughputEdge = 28;

/// Signs on every fourth subcarrier from -24 to 24.
constexpr std::string_view shortTraining = "+-+--+0--++++";
/// Signs on subcarriers -28 to 28. 802.11a leaves out two at each end.
constexpr std::string_view longTraining = "++++--++-+-++++++--++-+-++++0+--++-+-+-----++--+-+-++++--";

float signOf(char mark) {
    return mark == '+' ? 1 : mark == '-' ? -1 : 0;
}

Samples shortTrainingCarriers() {
    Samples carriers(4 * shortTraining.size() - 3);
    for (std::size_t i = 0; i < shortTraining.size(); ++i) {
        carriers[4 * i] = signOf(shortTraining[i]) * std::sqrt(13.0F / 6) * Complex(1, 1);
    }
    return carriers;
}

Samples longTrainingCarriers(Index edge) {
    Samples carriers(2 * edge + 1);
    std::ranges::transform(longTraining.substr(highThroughputEdge - edge, carriers.size()), carriers.begin(), signOf);
    return carriers;
}

/// Quarter turns for a pair of bits, in the Gray order of DQPSK.
int quarterTurns(int first, int second) {
    return std::array{0, 1, 3, 2}[2 * first + second];
}

Samples barkerChips(const Bits& bits, int bitsPerSymbol) {
    Samples chips;
    int quarters = 0;
    for (std::size_t i = 0; i + bitsPerSymbol <= bits.size(); i += bitsPerSymbol) {
        quarters += quarterTurns(bits[i], bits[i + bitsPerSymbol - 1]);
        for (const float chip : barkerCode) {
            chips.push_back(chip * phasor(quarters / 4.0));
        }
    }
    return chips;
}

Samples cckChips(const Bits& bits, int bitsPerSymbol) {
    Samples chips;
    int first = 0;
    for (std::size_t i = 0; i + bitsPerSymbol <= bits.size(); i += bitsPerSymbol) {
        const std::uint8_t* d = &bits[i];
        first += quarterTurns(d[0], d[1]) + (i / bitsPerSymbol % 2 == 1 ? 2 : 0);
        const bool fast = bitsPerSymbol == 8;
        const int second = 2 * d[2] + (fast ? d[3] : 1);
        const int third = fast ? 2 * d[4] + d[5] : 0;
        const int fourth = fast ? 2 * d[6] + d[7] : 2 * d[3];
        for (const int quarters : {second + third + fourth, third + fourth, second + fourth, fourth + 2, second + third,
                                   third, second + 2, 0}) {
            chips.push_back(phasor((first + quarters) / 4.0));
        }
    }
    return chips;
}

/// A convolutional code's output, turned a quarter by a fixed cover sequence.
Samples pbccChips(WifiCoding coding, const Bits& bits) {
    constexpr std::uint16_t coverSeed = 0b0011001110001011;
    const auto parity = [](unsigned value) { return std::popcount(value) % 2; };
    Samples chips;
    const auto send = [&](int eighths) {
        const auto position = static_cast<int>(chips.size() % 256);
        const int cover = std::rotl(coverSeed, position / 16 * 3 + position % 16) >> 15;
        chips.push_back(phasor((eighths + 2 * cover) / 8.0));
    };
    unsigned history = 0; // the newest bit is the lowest
    unsigned secondHistory = 0;
    for (std::size_t i = 0; i + 1 < bits.size(); ++i) {
        history = history << 1 | bits[i];
        const int y0 = parity(history & 0b1101101);
        const int y1 = parity(history & 0b1011111);
        if (coding == WifiCoding::Pbcc5) {
            send(1 + 4 * y0);
            send(1 + 4 * y1);
        } else if (coding == WifiCoding::Pbcc11) {
            send(1 + 2 * quarterTurns(y1, y0));
        } else { // two bits into a rate-2/3 code, onto 8-PSK
            secondHistory = secondHistory << 1 | bits[++i];
            send((parity(history & 0b10001) ^ parity(secondHistory & 0b01000)) +
                 2 * (parity(history & 0b00010) ^ parity(secondHistory & 0b10101)) +
                 4 * (parity(history & 0b01010) ^ parity(secondHistory & 0b01010)));
        }
    }
    return chips;
}

/// Fills `length` samples with packets that differ in level and carrier, a short interframe space apart.
Samples traffic(Random& random, Index length, double rateHz, double shortestS,
                const std::function<Samples(Index)>& packet) {
    const double longest = std::max(shortestS * rateHz, length * random.logUniform(0.05, 3));
    const double spreadDb = random.oneOf({0.0, 6.0, 25.0});
    Samples out(length);
    for (Index at = 0; at < length;) {
        const auto count = static_cast<Index>(random.logUniform(shortestS * rateHz, longest + 1));
        Samples burst = packet(std::min(count, length - at));
        shiftFrequency(burst, random.uniform(-60e3, 60e3) / rateHz);
        addAt(out, at, burst, random.phase() * static_cast<float>(std::sqrt(fromDb(-random.uniform(0, spreadDb)))));
        at += count + static_cast<Index>(random.logUniform(2e-6, 50e-6) * rateHz);
    }
    return out;
}

} // namespace

Samples wifiChips(WifiCoding coding, const Bits& bits) {
    switch (coding) {
    case WifiCoding::Dsss1:
        return barkerChips(bits, 1);
    case WifiCoding::Dsss2:
        return barkerChips(bits, 2);
    case WifiCoding::Cck5:
        return cckChips(bits, 4);
    case WifiCoding::Cck11:
        return cckChips(bits, 8);
    default:
        return pbccChips(coding, bits);
    }
}

Samples wifiSpreadPacket(Random& random, WifiCoding coding, const Pulse& pulse, double preambleS, Index length,
                         double rateHz) {
    const double chipRate = wifiChipRateHz / rateHz;
    Samples chips = wifiChips(WifiCoding::Dsss1, randomBits(random, std::llround(preambleS * 1e6)));
    while (std::ssize(chips) < symbolsFor(length, chipRate)) {
        constexpr Index bitsAtATime = 512;
        const Samples payload = wifiChips(coding, randomBits(random, bitsAtATime));
        chips.insert(chips.end(), payload.begin(), payload.end());
    }
    return shapePulses(chips, pulse, chipRate, length);
}

Samples wifiOfdmPacket(Random& random, const Modulation& modulation, bool highThroughput, Index length, double rateHz) {
    MulticarrierModulator modulator(ofdmFftSize, false, random.chance(0.5) ? 4 : 0);
    unsigned scrambler = 0x7F; // its output is the pilots' polarity
    const auto addData = [&](const Modulation& carried, Complex turn, Index edge, Index prefix) {
        Samples carriers = carried.draw(random, 2 * edge + 1);
        scale(carriers, turn);
        const unsigned bit = (scrambler >> 6 ^ scrambler >> 3) & 1;
        scrambler = scrambler << 1 | bit;
        for (const int pilot : {-21, -7, 7, 21}) {
            carriers[edge + pilot] = (bit == 1) == (pilot == 21) ? 1 : -1;
        }
        carriers[edge] = 0;
        modulator.add(carriers, prefix);
    };
    modulator.add(shortTrainingCarriers(), 2 * guardInterval, 2 * ofdmFftSize);
    modulator.add(longTrainingCarriers(legacyEdge), 2 * guardInterval, 2 * ofdmFftSize);
    addData(bpsk, 1, legacyEdge, guardInterval);
    if (highThroughput) {
        addData(bpsk, {0, 1}, legacyEdge, guardInterval);
        addData(bpsk, {0, 1}, legacyEdge, guardInterval);
        modulator.add(shortTrainingCarriers(), guardInterval);
        modulator.add(longTrainingCarriers(highThroughputEdge), guardInterval);
    }
    const Index prefix = highThroughput && random.chance(0.3) ? guardInterval / 2 : guardInterval;
    while (modulator.length() < length * ofdmRateHz / rateHz) {
        addData(modulation, 1, highThroughput ? highThroughputEdge : legacyEdge, prefix);
    }
    Samples packet = stretch(modulator.samples(), rateHz / ofdmRateHz, length, 2e-3);
    setPower(packet);
    return packet;
}

Samples wifiOfdmTraffic(Random& random, Index length, double width) {
    const double rateHz = (2 * legacyEdge + 1) * wifiSubcarrierSpacingHz / width;
    const double newShare = random.oneOf({0.0, 0.6});
    return traffic(random, length, rateHz, 24e-6, [&](Index count) {
        return wifiOfdmPacket(random, random.oneOf({bpsk, qam4, qam16, qam64}), random.chance(newShare), count, rateHz);
    });
}

Samples wifiSpreadTraffic(Random& random, Index length, double width) {
    const double rateHz = 16e6 / width;
    const Pulse pulse =
        random.chance(0.6) ? rootRaisedCosine(random.uniform(0.3, 1)) : gaussianPulse(random.uniform(0.45, 1));
    const WifiCoding coding =
        random.oneOf({WifiCoding::Dsss1, WifiCoding::Dsss1, WifiCoding::Dsss2, WifiCoding::Cck5, WifiCoding::Cck11});
    return traffic(random, length, rateHz, 200e-6, [&](Index count) {
        return wifiSpreadPacket(random, coding, pulse, random.oneOf({0.0, 96e-6, 192e-6}), count, rateHz);
    });
}

} // namespace bw::synth
