#include "core/base/random.h"

#include <array>

namespace bw {
namespace {

constexpr int tableBits = 12;
constexpr std::uint64_t tableMask = (1U << tableBits) - 1;

/// Box and Muller's method with its radii and angles looked up: ten times faster than computing them.
struct GaussianTables {
    std::array<float, tableMask + 1> radii{};
    std::array<Complex, tableMask + 1> angles{};

    GaussianTables() {
        for (std::size_t i = 0; i <= tableMask; ++i) {
            const double middle = (i + 0.5) / (tableMask + 1);
            radii[i] = std::sqrt(-std::log(middle));
            angles[i] = phasor(middle);
        }
    }

    Complex draw(std::uint64_t bits) const {
        const Complex angle = angles[(bits >> tableBits) & tableMask];
        if ((bits & tableMask) == 0) { // the outermost ring is computed, so that the tail is not cut off
            return angle * static_cast<float>(std::sqrt(-std::log(0x1p-52 * ((bits >> 2 * tableBits) + 1))));
        }
        return angle * radii[bits & tableMask];
    }
};

const GaussianTables& tables() {
    static const GaussianTables instance;
    return instance;
}

} // namespace

Complex Random::gaussian() {
    return tables().draw(next());
}

void Random::addNoise(std::span<Complex> samples, double power) {
    const GaussianTables& table = tables();
    const float amplitude = std::sqrt(power);
    Random local = *this; // a copy that stays in a register
    for (Complex& sample : samples) {
        sample += amplitude * table.draw(local.next());
    }
    *this = local;
}

} // namespace bw
