#include "core/synth/symbols.h"

#include "core/dsp/vector_ops.h"

namespace bw::synth {
namespace {

Samples lookUp(const Samples& points, const Bits& bits, int bitsPerSymbol) {
    Samples symbols(bits.size() / bitsPerSymbol);
    auto bit = bits.begin();
    for (Complex& symbol : symbols) {
        std::size_t index = 0;
        for (int i = 0; i < bitsPerSymbol; ++i) {
            index = 2 * index + *bit++;
        }
        symbol = points[index];
    }
    return symbols;
}

} // namespace

Samples Modulation::points() const {
    const int count = 1 << bitsPerSymbol;
    const int side = 1 << (bitsPerSymbol / 2);
    Samples result(count);
    for (int i = 0; i < count; ++i) {
        const int row = i / side;
        result[i] = shape == Shape::Circle ? phasor(static_cast<double>(i) / count)
                                           : Complex(2 * row + 1 - side, 2 * (i % side) + 1 - side);
    }
    setPower(result);
    return result;
}

Samples Modulation::map(const Bits& bits) const {
    return lookUp(points(), bits, bitsPerSymbol);
}

Samples Modulation::draw(Random& random, Index count) const {
    const Samples all = points();
    Samples symbols(count);
    for (Complex& symbol : symbols) {
        symbol = all[random.next() >> (64 - bitsPerSymbol)];
    }
    return symbols;
}

Bits randomBits(Random& random, Index count) {
    Bits bits(count);
    for (std::uint8_t& bit : bits) {
        bit = random.next() >> 63;
    }
    return bits;
}

Bits framedBits(Random& random, Index count) {
    const Bits alternating{0, 1};
    const Bits flagAfterNrzi{0, 0, 0, 0, 0, 0, 0, 1};
    const Bits message = randomBits(random, static_cast<Index>(random.logUniform(8, 600)));
    const double repeatedShare = random.uniform(0.1, 0.8);
    const double longestStretch = std::max(64.0, count * random.uniform(0.05, 0.6));
    Bits bits;
    while (std::ssize(bits) < count) {
        const auto stretch = static_cast<Index>(random.uniform(16, longestStretch));
        const Bits pattern = random.chance(repeatedShare)
                                 ? random.oneOf({alternating, flagAfterNrzi, message, message, randomBits(random, 8)})
                                 : randomBits(random, stretch);
        for (Index i = 0; i < stretch; ++i) {
            bits.push_back(pattern[i % std::ssize(pattern)]);
        }
    }
    bits.resize(count);
    return bits;
}

Samples levels(const Bits& bits, int bitsPerSymbol) {
    Samples points(Index{1} << bitsPerSymbol);
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i] = 2.0F * i / (points.size() - 1) - 1;
    }
    return lookUp(points, bits, bitsPerSymbol);
}

Samples zadoffChu(Index length, Index root) {
    const auto isPrime = [](Index value) {
        for (Index divisor = 2; divisor * divisor <= value; ++divisor) {
            if (value % divisor == 0) {
                return false;
            }
        }
        return true;
    };
    Index period = length; // a prime-length sequence, extended cyclically
    while (!isPrime(period)) {
        --period;
    }
    root = 1 + root % std::max<Index>(period - 1, 1);
    Samples sequence(length);
    for (Index i = 0; i < length; ++i) {
        const Index n = i % period;
        const Index step = root * (n * (n + 1) / 2) % period;
        sequence[i] = phasor(-static_cast<double>(step) / period);
    }
    return sequence;
}

} // namespace bw::synth
