// The vocabulary types of all signal processing.
#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

namespace bw {

/// A position or a length, in samples or in elements.
using Index = std::int64_t;
using Complex = std::complex<float>;
using Samples = std::vector<Complex>;
using SampleSpan = std::span<const Complex>;

inline constexpr double pi = std::numbers::pi;
inline constexpr double twoPi = 2 * pi;
/// -300 dB. It stands in for zero wherever a power is divided by or its logarithm is taken.
inline constexpr float leastPower = 1e-30F;

inline double toDb(double power) {
    return 10 * std::log10(std::max<double>(power, leastPower));
}

inline double fromDb(double db) {
    return std::pow(10.0, db / 10);
}

/// The point of the unit circle at so many full turns.
inline Complex phasor(double turns) {
    return std::polar(1.0F, static_cast<float>(twoPi * (turns - std::floor(turns))));
}

/// A range of frequencies in cycles per sample, unless its name says Hz.
struct Band {
    double low = 0;
    double high = 0;

    static Band around(double center, double width) { return {center - width / 2, center + width / 2}; }
    double width() const { return high - low; }
    double center() const { return (low + high) / 2; }
    /// Negative by the size of the gap when the two lie apart.
    double overlap(const Band& other) const { return std::min(high, other.high) - std::max(low, other.low); }
    Band within(const Band& other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
    Band united(const Band& other) const { return {std::min(low, other.low), std::max(high, other.high)}; }
    bool contains(double frequency) const { return low <= frequency && frequency <= high; }
    bool operator==(const Band&) const = default;
};

inline constexpr Band wholeSpan{-0.5, 0.5};

/// The samples from `begin` up to, but not including, `end`.
struct Interval {
    Index begin = 0;
    Index end = 0;

    Index length() const { return end - begin; }
    /// Negative by the size of the gap when the two lie apart.
    Index overlap(const Interval& other) const { return std::min(end, other.end) - std::max(begin, other.begin); }
    Interval within(const Interval& other) const { return {std::max(begin, other.begin), std::min(end, other.end)}; }
    Interval united(const Interval& other) const { return {std::min(begin, other.begin), std::max(end, other.end)}; }
    Interval shifted(Index by) const { return {begin + by, end + by}; }
    Interval widened(Index by) const { return {begin - by, end + by}; }
    /// One of `parts` nearly equal consecutive parts.
    Interval part(Index which, Index parts) const {
        return {begin + length() * which / parts, begin + length() * (which + 1) / parts};
    }
    bool operator==(const Interval&) const = default;
};

inline SampleSpan slice(SampleSpan samples, const Interval& interval) {
    return samples.subspan(interval.begin, interval.length());
}

/// A rectangle in time and frequency.
struct Box {
    Interval time;
    Band band;

    /// The number of independent samples inside: the evidence that a verdict can draw on.
    double timeBandwidth() const { return time.length() * band.width(); }
    Box united(const Box& other) const { return {time.united(other.time), band.united(other.band)}; }
};

} // namespace bw
