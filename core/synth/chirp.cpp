#include "core/synth/chirp.h"

#include "core/synth/modulate.h"

namespace bw::synth {
namespace {

/// Starts where at least the better part of one sweep falls inside.
Sweeps anySweeps(Random& random, Index length, double width, double sweepLength, double duty) {
    const double period = sweepLength / duty;
    const double latest = std::max(0.0, length - sweepLength);
    const double spare = std::max(0.0, sweepLength - length);
    const double firstSweepAt = random.uniform(-0.3 * sweepLength, std::min(period, latest + 0.3 * sweepLength));
    return {.width = width * random.sign(),
            .length = sweepLength,
            .duty = duty,
            .start = spare > 0 ? random.uniform(0, spare) : period - firstSweepAt,
            .coherent = random.chance(0.7)};
}

} // namespace

Samples sweep(Random& random, const Sweeps& sweeps, Index length) {
    const double period = sweeps.length / sweeps.duty;
    Samples out(length);
    Index number = -1;
    double turns = 0;
    for (Index i = 0; i < length; ++i) {
        const auto current = static_cast<Index>((i + sweeps.start) / period);
        const double elapsed = i + sweeps.start - current * period;
        if (elapsed >= sweeps.length) {
            continue;
        }
        const double progress = 2 * (elapsed + 0.5) / sweeps.length - 1;
        const double direction = sweeps.triangular && current % 2 == 1 ? -1 : 1;
        const double frequency = direction * sweeps.width / 2 * (sweeps.bend ? sweeps.bend(progress) : progress);
        if (current != number) {
            turns = sweeps.triangular ? turns : sweeps.coherent ? frequency * elapsed : random.uniform();
            number = current;
        }
        out[i] = phasor(turns);
        turns += frequency;
    }
    return out;
}

Samples paperLfm(Random& random, Index length, double width) {
    const double longest = std::clamp(length * width, 250.0, 25000.0);
    const double product = random.chance(0.5) ? random.uniform(250, longest) : random.logUniform(250, longest);
    const double duty = random.chance(0.2) ? 1 : random.uniform(0.1, 1);
    return sweep(random, anySweeps(random, length, width, product / width, duty), length);
}

Samples variedLfm(Random& random, Index length, double width) {
    const double sweepLength = random.chance(0.35)
                                   ? length * random.uniform(0.7, 1.2)
                                   : random.logUniform(30 / width, std::max<double>(length, 30 / width));
    Sweeps sweeps = anySweeps(random, length, width, sweepLength, random.chance(0.5) ? 1 : random.logUniform(0.03, 1));
    sweeps.triangular = random.chance(0.25);
    if (random.chance(0.3)) { // a free-running oscillator never sweeps quite straight
        sweeps.bend = [bow = random.sign() * random.logUniform(0.001, 0.015)](double x) {
            return x + bow * (x * x - 1);
        };
    }
    return sweep(random, sweeps, length);
}

Samples chirpSpread(Random& random, Index length, double width) {
    const auto factor = static_cast<Index>(std::clamp(std::log2(length * width / 3), 6.0, 12.0));
    const double symbolLength = std::exp2(random.between(6, factor)) / width;
    const Index preamble = random.between(0, 10); // plain sweeps, the last two of them downward
    const double direction = random.sign();
    Samples frequency(length);
    double shift = 0;
    for (Index i = 0, symbol = 0; i < length; ++i) {
        if (i >= (symbol + 1) * symbolLength) {
            shift = ++symbol < preamble ? 0 : random.uniform();
        }
        const double position = i / symbolLength + shift;
        const bool downward = symbol < preamble && symbol >= preamble - 2;
        frequency[i] = (position - std::floor(position) - 0.5) * (downward ? -direction : direction);
    }
    return modulateFrequency(frequency, width);
}

Samples nonlinearSweeps(Random& random, Index length, double width) {
    const double sweepLength = random.logUniform(50 / width, std::max(0.8 * length, 50 / width));
    Sweeps sweeps = anySweeps(random, length, width, sweepLength, random.chance(0.4) ? 1 : random.uniform(0.1, 1));
    const double strength = random.uniform();
    using Bend = std::function<double(double)>;
    sweeps.bend = random.oneOf<Bend>({
        [a = 1.1 + 0.35 * strength](double x) { return std::tan(a * x) / std::tan(a); },
        [a = 1.4 + 1.7 * strength](double x) { return std::sin(a * x); },
        [a = 0.8 + 2 * strength](double x) { return (std::exp(a * x) - std::cosh(a)) / std::sinh(a); },
        [](double x) { return (x + 1) * (x + 1) / 2 - 1; },
        [](double x) { return 2 * x * x - 1; },
        [a = 0.6 + 0.4 * strength](double x) { return a * x * x * x + (1 - a) * x; },
    });
    return sweep(random, sweeps, length);
}

} // namespace bw::synth
