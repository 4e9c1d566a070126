#include "core/detect/spectrogram.h"

#include "core/dsp/spectrum.h"
#include "core/dsp/vector_ops.h"

namespace bw::detect {
namespace {

BANDWATCH_VECTORISED void scaleAndAdd(float* __restrict row, float gain, float* __restrict step, float weight) {
    for (Index bin = 0; bin < bins; ++bin) {
        row[bin] *= gain;
        step[bin] += weight * row[bin];
    }
}

} // namespace

Spectrogram::Spectrogram(SampleSpan samples)
    : sampleCount_(std::ssize(samples)), rows_((sampleCount_ + rowSamples - 1) / rowSamples * bins),
      steps_((sampleCount_ + stepSamples - 1) / stepSamples * bins) {
    thread_local SpectrumAnalyzer analyzer({.size = bins});
    const float toDensity = 1 / analyzer.settings().resolution();
    for (Index row = 0; row < rowCount(); ++row) {
        // A window is centred on its row. At the ends it moves inwards: cutting it off would splatter.
        const Index first = std::clamp<Index>(row * rowSamples - (bins - rowSamples) / 2, 0, sampleCount_ - bins);
        analyzer.transform(&samples[first], &rows_[row * bins]);
        const Index step = row / rowsPerStep;
        const Index rowsInStep = std::min(rowsPerStep, rowCount() - step * rowsPerStep);
        scaleAndAdd(&rows_[row * bins], toDensity, &steps_[step * bins], 1.0F / rowsInStep);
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
    const Complex offset(quantile(real, 0.5), quantile(imag, 0.5));
    for (Complex& sample : samples) {
        sample -= sample == Complex() ? Complex() : offset; // digital silence stays silent
    }
}

} // namespace bw::detect
