#include "core/synth/analog.h"

#include "core/dsp/vector_ops.h"
#include "core/synth/modulate.h"

namespace bw::synth {
namespace {

/// Makes a sound that reaches up to `top` swell and fade.
void cutIntoSyllables(Random& random, Samples& sound, double top) {
    const Samples loudness =
        bandNoise(random, std::ssize(sound), Band::around(0, top * random.logUniform(0.001, 0.02)));
    for (std::size_t i = 0; i < sound.size(); ++i) {
        sound[i] *= std::sqrt(std::norm(loudness[i]));
    }
}

/// A message of unit power that reaches up to `top`. It is analytic: its real part is the sound or picture.
Samples message(Random& random, Index length, double top) {
    Samples out(length);
    const double kind = random.uniform();
    if (kind < 0.5) {
        out = bandNoise(random, length, {top * random.oneOf({0.0, 0.0, 0.1}), top});
    } else if (kind < 0.75) {
        addTone(random, out, top * random.uniform(0.6, 1), 1);
        for (Index more = random.between(0, 6); more > 0; --more) {
            addTone(random, out, top * random.uniform(0.02, 1), random.uniform(0.3, 1));
        }
    } else { // speech and music: mostly low notes, in syllables, sometimes with a pilot tone
        out = bandNoise(random, length, {0, top * random.uniform(0.05, 0.3)});
        addAt(out, 0, bandNoise(random, length, {0, top}), static_cast<float>(random.uniform(0.1, 0.6)));
        cutIntoSyllables(random, out, top);
        addTone(random, out, top * random.uniform(0.05, 0.5), random.oneOf({0.0, 0.3}));
    }
    setPower(out);
    return out;
}

} // namespace

Samples amplitudeModulation(Random& random, Index length, double width) {
    const double kind = random.uniform();
    if (kind < 0.15) {
        Samples sideband = message(random, length, width);
        shiftFrequency(sideband, -width / 2);
        addTone(random, sideband, -width / 2, random.uniform(0.1, 2)); // a vestige of the carrier
        return sideband;
    }
    Samples out = message(random, length, width / 2);
    const float depth = random.uniform(0.1, 1);
    const float carrier = kind < 0.3 ? 0 : 1;
    for (Complex& sample : out) {
        sample = carrier + depth * sample.real();
    }
    return out;
}

Samples voiceSideband(Random& random, Index length, double width) {
    Samples out(length);
    for (const double top : {random.uniform(0.1, 0.3), random.uniform(0.3, 0.7), 1.0}) {
        addAt(out, 0, bandNoise(random, length, {-width / 2, (top - 0.5) * width}),
              static_cast<float>(random.uniform(0.3, 1)));
    }
    cutIntoSyllables(random, out, width);
    if (random.chance(0.5)) { // the lower sideband
        std::ranges::transform(out, out.begin(), [](Complex sample) { return std::conj(sample); });
    }
    return out;
}

Samples frequencyModulation(Random& random, Index length, double width) {
    const double index = random.logUniform(0.5, 30);
    const double top = std::max(width / 2 / (index + 1), 6.0 / length);
    return modulateFrequency(message(random, length, top), std::max(width / 2 - top, top / 2) * random.uniform(0.5, 1));
}

Samples tones(Random& random, Index length, double width) {
    const auto count = static_cast<Index>(random.logUniform(1, 41));
    const bool evenlySpaced = random.chance(0.5);
    Samples out(length);
    for (Index i = 0; i < count; ++i) {
        const double place = count == 1                                 ? 0.5
                             : evenlySpaced || i == 0 || i == count - 1 ? i / (count - 1.0)
                                                                        : random.uniform();
        addTone(random, out, (place - 0.5) * width, evenlySpaced ? 1 : random.uniform(0.4, 1));
    }
    return out;
}

Samples noiseBand(Random& random, Index length, double width) {
    if (random.chance(0.6)) {
        return bandNoise(random, length, Band::around(0, width));
    }
    Samples out(length); // bands of falling width, stacked into a spectrum with soft shoulders
    const double softness = random.uniform(0.02, 0.2);
    for (const int step : {-2, -1, 0, 1}) {
        addAt(out, 0, bandNoise(random, length, Band::around(0, width * (1 + softness * step))));
    }
    return out;
}

} // namespace bw::synth
