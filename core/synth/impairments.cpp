#include "core/synth/impairments.h"

#include "core/dsp/fft.h"
#include "core/dsp/vector_ops.h"
#include "core/dsp/window.h"
#include "core/synth/modulate.h"

namespace bw::synth {
namespace {

/// `process` changes the spectrum, which is in FFTW's order. Padding keeps the end from wrapping onto the start.
template <typename Process>
void inFrequency(Samples& samples, Index padding, const Process& process) {
    const Index length = std::ssize(samples);
    samples.resize(fastFftSize(length + padding));
    Samples spectrum = fft(samples);
    process(spectrum);
    samples = fft(spectrum, Direction::Inverse);
    samples.resize(length);
    scale(samples, 1.0F / spectrum.size());
}

} // namespace

void addMultipath(Random& random, Samples& samples, double spread) {
    const double power = meanPower(samples);
    const bool rician = random.chance(0.5);
    const double decay = random.uniform(0, 2);
    inFrequency(samples, static_cast<Index>(spread) + 1, [&](Samples& spectrum) {
        const Index size = std::ssize(spectrum);
        Samples response(size,
                         rician ? random.phase() * static_cast<float>(random.uniform(1.2, 4)) : random.gaussian());
        for (Index echo = random.between(1, 3); echo > 0; --echo) {
            const double delay = random.uniform(0, spread);
            Samples path(size, random.gaussian() * static_cast<float>(std::exp(-decay * delay / spread / 2)));
            shiftFrequency(path, delay / size); // in rising frequency, and conjugated
            addAt(response, 0, path);
        }
        std::ranges::rotate(response, response.begin() + size / 2);
        multiplyConjugate(spectrum, response.data(), spectrum.data());
    });
    setPower(samples, power);
}

void unbalanceIq(std::span<Complex> samples, double gainDb, double skew) {
    const float gain = std::pow(10.0, gainDb / 40);
    const float along = std::cos(skew) / gain;
    const float across = std::sin(skew) / gain;
    for (Complex& sample : samples) {
        sample = {gain * sample.real(), along * sample.imag() + across * sample.real()};
    }
}

void disturbCarrier(Random& random, std::span<Complex> samples, double drift, double wander) {
    const auto length = static_cast<double>(samples.size());
    const double step = wander / twoPi * std::sqrt(2 / length);
    double turns = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        turns += drift * (i / length - 0.5) + step * random.gaussian().real();
        samples[i] *= phasor(turns);
    }
}

void fade(Random& random, std::span<Complex> samples, double depth, double cycles) {
    Samples swing(samples.size(), random.phase());
    shiftFrequency(swing, cycles / samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] *= 1 + static_cast<float>(depth) * swing[i].real();
    }
}

void addClutter(Random& random, std::span<Complex> samples, double noisePower) {
    if (random.chance(0.65)) {
        const auto spurs = static_cast<Index>(random.logUniform(1, 16));
        const double spacing = random.chance(0.3) ? random.logUniform(0.005, 1.0 / spurs) : 0;
        const double first = random.uniform(-0.5, 0.5);
        const double power = noisePower * fromDb(random.uniform(-26, -9)) / spurs;
        for (Index spur = 0; spur < spurs; ++spur) {
            addTone(random, samples, spacing > 0 ? first + spur * spacing : random.uniform(-0.5, 0.5),
                    std::sqrt(power * std::norm(random.gaussian())));
        }
    }
    if (random.chance(0.4)) { // clicks: at random, or at the beat of a power supply
        const double gap = random.logUniform(100, 20000);
        const double jitter = random.oneOf({0.0, 1.0});
        const auto width = static_cast<Index>(random.logUniform(1, 60));
        const double power = std::min(300.0, gap / width * random.logUniform(0.005, 0.2)) * noisePower;
        double at = random.uniform(0, gap);
        while (at + width < samples.size()) {
            random.addNoise(samples.subspan(static_cast<Index>(at), width), power);
            at += gap * (1 + jitter * random.uniform(-1, 1));
        }
    }
    if (random.chance(0.3)) {
        fade(random, samples, random.uniform(0.03, 0.3), random.logUniform(0.3, 30));
    }
}

void compress(std::span<Complex> samples, double limit) {
    const float perSaturation = 1 / (limit * limit * meanPower(samples) + leastPower);
    for (Complex& sample : samples) { // Rapp's model with a smoothness of 2
        const float drive = std::norm(sample) * perSaturation;
        sample /= std::sqrt(std::sqrt(1 + drive * drive));
    }
}

void quantize(std::span<Complex> samples, double fullScale, int bits) {
    const float levels = std::ldexp(1.0, bits - 1);
    const float step = fullScale / levels;
    const auto convert = [&](float value) { return step * std::rint(std::clamp(value / step, -levels, levels - 1)); };
    for (Complex& sample : samples) {
        sample = {convert(sample.real()), convert(sample.imag())};
    }
}

void filter(Samples& samples, const Passband& passband) {
    constexpr Index ringing = 64;
    constexpr Index binsPerGain = 2; // every fast FFT size is even
    inFrequency(samples, ringing, [&](Samples& spectrum) {
        const Index size = std::ssize(spectrum);
        const Index group = std::max(binsPerGain, size / 2048);
        for (Index bin = 0; bin < size; bin += group) {
            const double f = binFrequency(bin + group / 2, size);
            const double db = passband.tiltDb * f - passband.droopDb * 4 * f * f -
                              passband.stopDb * smoothStep((std::abs(f) - passband.width / 2) / passband.edge);
            scale(std::span(spectrum).subspan(bin, std::min(group, size - bin)), static_cast<float>(fromDb(db / 2)));
        }
    });
}

void cutIntoBursts(Random& random, Samples& samples, double burstLength) {
    const Interval whole{0, std::ssize(samples)};
    const double pause = burstLength * random.logUniform(0.1, 3.5);
    const double jitter = random.oneOf({0.0, 0.5});
    const Interval opening = Interval{0, std::llround(burstLength * random.oneOf({0.0, random.uniform(0.05, 0.3)}))};
    const SampleSpan first = slice(samples, opening.within(whole));
    const Samples preamble =
        random.chance(0.5) ? Samples(first.begin(), first.end()) : Samples(first.size(), std::sqrt(meanPower(samples)));
    for (Index at = 0; at < whole.end;) {
        const Interval burst = Interval{0, std::llround(burstLength) + 1}.shifted(at).within(whole);
        at = std::min<Index>(whole.end, burst.end + std::llround(pause * random.uniform(1 - jitter, 1 + jitter)));
        std::copy_n(preamble.begin(), std::min(std::ssize(preamble), burst.length()), samples.begin() + burst.begin);
        scale(std::span(samples).subspan(burst.begin, burst.length()),
              random.phase() * static_cast<float>(random.uniform(1 - jitter, 1 + jitter)));
        std::fill(samples.begin() + burst.end, samples.begin() + at, 0);
    }
}

} // namespace bw::synth
