#include "core/synth/multicarrier.h"

#include "core/dsp/fft.h"
#include "core/dsp/vector_ops.h"
#include "core/dsp/window.h"
#include "core/synth/modulate.h"

namespace bw::synth {
namespace {

MulticarrierSettings paperNumerology(Random& random, Index length, double width, Modulations modulations) {
    // Short stretches get fewer subcarriers, so that they still hold two symbols.
    const double most = std::clamp(length * width / 2.5, 48.0, 1200.0);
    return {.subcarriers =
                static_cast<Index>(random.chance(0.6) ? random.uniform(48, most) : random.logUniform(48, most)),
            .prefix = random.chance(0.6) ? random.uniform(1.0 / 16, 0.25) : random.oneOf({1.0 / 16, 0.07, 0.125, 0.25}),
            .modulation = oneOf(random, modulations)};
}

void addPilots(Random& random, MulticarrierSettings& settings) {
    settings.pilotSpacing = random.between(4, 16);
    settings.pilotStep = random.oneOf({0, 0, 1, 3});
    settings.pilotGain = random.oneOf({1.0F, 1.0F, 4.0F / 3, 1.41F});
}

/// Television's symbols are so long that a stretch may hold no whole one. The scattered pilots still show.
MulticarrierSettings televisionNumerology(Random& random, double evidence) {
    const Index pilotStep = random.oneOf({3, 3, 6, 12, 24});
    const Index pilotSpacing = pilotStep * random.oneOf({2, 4, 4});
    return {.subcarriers = static_cast<Index>(random.logUniform(1500, std::min(1.2 * evidence, 28000.0))),
            .prefix = random.oneOf({1.0 / 128, 1.0 / 32, 1.0 / 32, 1.0 / 16, 0.125, 0.25}),
            .modulation = random.oneOf({qam16, qam64, qam256}),
            .pilotSpacing = pilotSpacing,
            .pilotStep = pilotStep,
            .pilotGain = pilotSpacing <= 12 ? 4.0F / 3 : (pilotSpacing <= 24 ? 7.0F / 4 : 7.0F / 3)};
}

} // namespace

MulticarrierModulator::MulticarrierModulator(Index fftSize, bool halfShift, Index ramp)
    : fftSize_(fftSize), halfShift_(halfShift), ramp_(ramp) {}

void MulticarrierModulator::add(SampleSpan carriers, Index prefix, Index body) {
    Samples bins(fftSize_);
    const Index below = std::ssize(carriers) / 2;
    std::ranges::copy(carriers.first(below), bins.end() - below);
    std::ranges::copy(carriers.subspan(below), bins.begin());
    const Samples period = fft(bins, Direction::Inverse);

    const Index length = prefix + (body > 0 ? body : fftSize_);
    Samples symbol(length + ramp_);
    for (Index at = prefix % fftSize_ - fftSize_; at < std::ssize(symbol); at += fftSize_) {
        addAt(symbol, at, period);
    }
    if (halfShift_) {
        shiftFrequency(symbol, 0.5 / fftSize_);
        scale(symbol, phasor(-0.5 * prefix / fftSize_));
    }
    for (Index i = 0; i < ramp_; ++i) {
        const float rise = smoothStep((i + 0.5) / ramp_);
        symbol[i] *= rise;
        symbol[length + i] *= 1 - rise;
    }
    samples_.resize(length_ + symbol.size());
    addAt(samples_, length_, symbol);
    length_ += length;
}

Samples spread(const Samples& symbols) {
    Samples carriers = fft(symbols);
    scale(carriers, 1 / std::sqrt(static_cast<float>(symbols.size())));
    return carriers;
}

Samples multicarrier(Random& random, const MulticarrierSettings& settings, Index length, double width) {
    const Index fftSize = fastFftSize(2 * settings.subcarriers); // room for the skirts
    const auto prefix = static_cast<Index>(settings.prefix * fftSize);
    const double ratio = settings.subcarriers / (width * fftSize);
    const Index skipped = random.between(0, fftSize + prefix);
    const Index count = settings.subcarriers + (settings.dcNull ? 1 : 0);
    const Samples pilots = random.chance(0.5) ? Samples(count, 1) : bpsk.draw(random, count);
    const bool pilotsFlip = random.chance(0.3);
    const Samples training = random.chance(0.5) ? zadoffChu(count, random.between(1, 999)) : qam4.draw(random, count);
    const Samples points = settings.modulation.points();

    MulticarrierModulator modulator(fftSize, settings.halfShift, static_cast<Index>(settings.ramp * prefix));
    Samples carriers(count);
    for (Index symbol = random.between(0, 99); modulator.length() < skipped + 1.02 * length / ratio + 2; ++symbol) {
        if (settings.trainingEvery > 0 && symbol % settings.trainingEvery == 0) {
            carriers = training;
        } else {
            std::ranges::generate(carriers, [&] { return points[random.next() % points.size()]; });
            if (settings.spread) {
                carriers = spread(carriers);
            }
        }
        if (settings.pilotSpacing > 0) {
            const float gain = settings.pilotGain * (pilotsFlip ? random.sign() : 1);
            for (Index k = symbol * settings.pilotStep % settings.pilotSpacing; k < count; k += settings.pilotSpacing) {
                carriers[k] = gain * pilots[k];
            }
        }
        if (settings.dcNull) {
            carriers[count / 2] = 0;
        }
        modulator.add(carriers, prefix);
    }
    return stretch(modulator.samples().subspan(skipped), ratio, length);
}

Samples paperOfdm(Random& random, Index length, double width, Modulations modulations) {
    MulticarrierSettings settings = paperNumerology(random, length, width, modulations);
    settings.dcNull = random.chance(0.5);
    if (random.chance(0.5)) {
        addPilots(random, settings);
    }
    return multicarrier(random, settings, length, width);
}

Samples paperScFdma(Random& random, Index length, double width, Modulations modulations) {
    MulticarrierSettings settings = paperNumerology(random, length, width, modulations);
    settings.spread = true;
    settings.halfShift = random.chance(0.5);
    return multicarrier(random, settings, length, width);
}

Samples variedOfdm(Random& random, Index length, double width) {
    if (length * width > 8000 && random.chance(0.55)) {
        return multicarrier(random, televisionNumerology(random, length * width), length, width);
    }
    MulticarrierSettings settings{
        .subcarriers = static_cast<Index>(random.logUniform(12, std::clamp(length * width / 2.5, 24.0, 7000.0))),
        .prefix = random.oneOf({1.0 / 32, 1.0 / 16, 0.07, 0.125, 0.25, random.uniform(0.04, 0.4)}),
        .modulation = random.oneOf({bpsk, qam4, qam4, psk8, qam16, qam64}),
        .halfShift = random.chance(0.2),
        .dcNull = random.chance(0.5),
        .trainingEvery = random.chance(0.4) ? random.between(4, 40) : 0,
        .ramp = random.chance(0.4) ? random.uniform(0, 0.4) : 0};
    if (random.chance(0.6)) {
        addPilots(random, settings);
    }
    return multicarrier(random, settings, length, width);
}

Samples variedScFdma(Random& random, Index length, double width) {
    const double mostBlocks = std::clamp(length * width / 36, 2.0, 270.0);
    return multicarrier(random,
                        {.subcarriers = 12 * static_cast<Index>(random.logUniform(1, mostBlocks)),
                         .prefix = random.oneOf({0.07, 0.07, 0.125, 0.25}),
                         .modulation = random.oneOf({bpsk, qam4, qam4, qam16, qam64}),
                         .spread = true,
                         .halfShift = random.chance(0.5),
                         .trainingEvery = random.chance(0.6) ? random.between(5, 14) : 0,
                         .ramp = random.chance(0.4) ? random.uniform(0, 0.4) : 0},
                        length, width);
}

} // namespace bw::synth
