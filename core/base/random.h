// Seeded random numbers that are the same with every compiler and on any number of threads.
#pragma once

#include "core/base/samples.h"

#include <initializer_list>

namespace bw {

/// Keeps the examples of one seed apart, so that no seed can put a training example into a test set.
enum class Purpose : std::uint8_t { Training, Validation, Test, Export, Simulation };

/// The SplitMix64 generator. Give each example its own, made from the seed and the example's number.
class Random {
public:
    explicit Random(std::uint64_t seed, Purpose purpose = Purpose::Simulation, std::uint64_t example = 0) {
        for (const std::uint64_t part : {seed, static_cast<std::uint64_t>(purpose), example}) {
            state_ = next() ^ part;
        }
        state_ = next();
    }

    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15ULL;
        z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9ULL;
        z = (z ^ (z >> 27)) * 0x94D049BB133111EBULL;
        return z ^ (z >> 31);
    }

    double uniform(double low = 0, double high = 1) { return low + (high - low) * 0x1p-53 * (next() >> 11); }
    double logUniform(double low, double high) { return low * std::pow(high / low, uniform()); }
    /// Both ends included.
    Index between(Index low, Index high) { return low + static_cast<Index>((next() >> 1) % (high - low + 1)); }
    bool chance(double probability) { return uniform() < probability; }
    int sign() { return chance(0.5) ? 1 : -1; }
    Complex phase() { return phasor(uniform()); }

    template <typename T>
    T oneOf(std::initializer_list<T> values) {
        return values.begin()[between(0, std::ssize(values) - 1)];
    }

    /// One of `items`, with a chance in proportion to its `weight`.
    template <typename T, typename Weight>
    const T& weighted(std::span<const T> items, const Weight& weight) {
        const T* chosen = items.data();
        double total = 0;
        for (const T& item : items) {
            total += weight(item);
            chosen = uniform(0, total) < weight(item) ? &item : chosen;
        }
        return *chosen;
    }

    /// Complex Gaussian, of unit power.
    Complex gaussian();
    /// Adds white Gaussian noise of that total power.
    void addNoise(std::span<Complex> samples, double power);

private:
    std::uint64_t state_ = 0;
};

} // namespace bw
