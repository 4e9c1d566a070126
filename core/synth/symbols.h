// Bits, and the constellations that carry them.
#pragma once

#include "core/base/random.h"

#include <array>
#include <string_view>

namespace bw::synth {

using Bits = std::vector<std::uint8_t>;

struct Modulation {
    enum class Shape : std::uint8_t { Circle, Square };

    std::string_view name;
    Shape shape;
    int bitsPerSymbol;

    /// Unit mean power. The index of a point is the number that its bits spell, first bit highest.
    Samples points() const;
    Samples map(const Bits& bits) const;
    Samples draw(Random& random, Index count) const;
};

inline constexpr Modulation bpsk{"bpsk", Modulation::Shape::Circle, 1};
inline constexpr Modulation qpsk{"qpsk", Modulation::Shape::Circle, 2};
inline constexpr Modulation psk8{"8-psk", Modulation::Shape::Circle, 3};
inline constexpr Modulation psk16{"16-psk", Modulation::Shape::Circle, 4};
inline constexpr Modulation psk64{"64-psk", Modulation::Shape::Circle, 6};
inline constexpr Modulation qam4{"4-qam", Modulation::Shape::Square, 2};
inline constexpr Modulation qam16{"16-qam", Modulation::Shape::Square, 4};
inline constexpr Modulation qam64{"64-qam", Modulation::Shape::Square, 6};
inline constexpr Modulation qam256{"256-qam", Modulation::Shape::Square, 8};

inline constexpr std::array paperModulations{bpsk, qpsk, psk16, psk64, qam4, qam16, qam64, qam256};
using Modulations = std::span<const Modulation>;

inline Modulation oneOf(Random& random, Modulations choices) {
    return choices[random.between(0, std::ssize(choices) - 1)];
}

Bits randomBits(Random& random, Index count);
/// Bits as simple radios send them: preambles, flag bytes, runs and repeated messages between random stretches.
Bits framedBits(Random& random, Index count);

/// Bits as the levels -1 and 1, or in groups as evenly spaced levels from -1 to 1.
Samples levels(const Bits& bits, int bitsPerSymbol = 1);

/// The constant-amplitude sequence that LTE uses for reference signals and random access.
Samples zadoffChu(Index length, Index root);

} // namespace bw::synth
