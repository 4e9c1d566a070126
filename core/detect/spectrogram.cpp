#include "core/detect/spectrogram.h"

#include "core/dsp/spectrum.h"
#include "core/dsp/vector_ops.h"

namespace bw::detect {
namespace {

std::vector<float> densityWeights() {
    std::vector<float> weights = hann.weights(bins);
    const float toDensity = 1 / std::sqrt(SpectrumSettings{.size = bins}.resolution());
    for (float& weight : weights) {
        weight *= toDensity;
    }
    return weights;
}

BANDWATCH_VECTORISED void addRow(const float* __restrict row, float weight, float* __restrict step) {
    for (Index bin = 0; bin < bins; ++bin) {
        step[bin] += weight * row[bin];
    }
}

/// Digital silence stays silent.
BANDWATCH_VECTORISED void subtractWhereSounding(std::span<Complex> samples, Complex offset) {
    for (Complex& sample : samples) {
        const float sounds = std::abs(sample.real()) + std::abs(sample.imag()) > 0 ? 1 : 0;
        sample.real(sample.real() - sounds * offset.real());
        sample.imag(sample.imag() - sounds * offset.imag());
    }
}

} // namespace

Spectrogram::Spectrogram(SampleSpan samples)
    : sampleCount_(std::ssize(samples)), rows_(new float[rowCount() * bins]),
      steps_((sampleCount_ + stepSamples - 1) / stepSamples * bins) {
    thread_local WindowedFft transform(densityWeights());
    for (Index row = 0; row < rowCount(); ++row) {
        // A window is centred on its row. At the ends it moves inwards: cutting it off would splatter.
        const Index first = std::clamp<Index>(row * rowSamples - (bins - rowSamples) / 2, 0, sampleCount_ - bins);
        transform.powersOf(&samples[first], &rows_[row * bins]);
        const Index step = row / rowsPerStep;
        const Index rowsInStep = std::min(rowsPerStep, rowCount() - step * rowsPerStep);
        addRow(&rows_[row * bins], 1.0F / rowsInStep, &steps_[step * bins]);
    }
}

void removeOffset(std::span<Complex> samples) {
    constexpr Index parts = 31;
    std::vector<float> real(parts);
    std::vector<float> imag(parts);
    for (Index part = 0; part < parts; ++part) {
        const Complex offset = mean(slice(samples, Interval{0, std::ssize(samples)}.part(part, parts)));
        real[part] = offset.real();
        imag[part] = offset.imag();
    }
    subtractWhereSounding(samples, {quantile(real, 0.5), quantile(imag, 0.5)});
}

} // namespace bw::detect
