// Features from spectra: of the signal, of its powers, and of its product with itself a moment later.
#include "core/dsp/fft.h"
#include "core/dsp/vector_ops.h"
#include "core/waveform/features/features.h"
#include "core/waveform/features/views.h"

namespace bw::waveform {
namespace {

/// The sum of the bins within `radius` of `center`, around the circle.
double sumAround(const std::vector<float>& spectrum, Index center, Index radius) {
    const Index size = std::ssize(spectrum);
    double total = 0;
    for (Index bin = center - radius; bin <= center + radius; ++bin) {
        total += spectrum[(bin + size) % size];
    }
    return total;
}

void clearAround(std::vector<float>& spectrum, Index center, Index radius) {
    const Index size = std::ssize(spectrum);
    for (Index bin = center - radius; bin <= center + radius; ++bin) {
        spectrum[(bin + size) % size] = 0;
    }
}

/// How much of a spectrum lies in lines: in the strongest at three widths, which allows for drift, and in the next.
void measureLines(std::vector<float> spectrum, double total, Measurements& out) {
    const Index size = std::ssize(spectrum);
    const Index top = argMax(spectrum);
    total += leastPower;
    std::vector<float> coarse = groupMeans(spectrum, 4);
    const std::vector<float> coarsest = groupMeans(coarse, 4);
    const double nearby = sumAround(coarsest, top / 16, 8) * 16;
    const double line = sumAround(spectrum, top, 1);
    out.addLog(line / total);
    out.addLog(line * 269 / 3 / (nearby - line + 1e-4 * total), 1); // over the level around it
    out.addLog(line * size / 3 / total, 1);
    out.addLog(sumAround(coarse, argMax(coarse), 1) * 4 / total);
    out.addLog(sumAround(coarsest, argMax(coarsest), 1) * 16 / total);
    out.addLog(std::abs(binFrequency(top, size)), 1.0 / size);
    out.addLog(sumAround(spectrum, size - top, 2) / total); // its mirror image

    clearAround(coarse, top / 4, 2);
    double further = 0;
    for (int rank = 2; rank <= 8; ++rank) {
        const Index next = argMax(coarse);
        const double share = sumAround(coarse, next, 1) * 4 / total;
        further += share;
        if (rank <= 3) {
            out.addLog(share);
        }
        if (rank == 2) {
            out.addLog(std::abs(binFrequency((4 * next - top + size) % size, size)), 1e-3);
        }
        clearAround(coarse, next, 2);
    }
    out.addLog(further);
}

void measureLinesOf(const Samples& samples, Measurements& out) {
    std::vector<float> spectrum = powers(fft(samples));
    const double total = sum(spectrum);
    measureLines(std::move(spectrum), total, out);
}

/// The spectrum of the signal times itself `lag` samples earlier. A linear sweep gives a tone.
std::vector<float> beatSpectrum(const Views& views, Index lag) {
    Samples product(views.plain.size());
    multiplyConjugate(SampleSpan(views.plain).subspan(lag), views.plain.data(), product.data());
    return powers(fft(product));
}

/// Squares each sample's phase and keeps its amplitude, so that a few peaks do not rule the result.
BANDWATCH_VECTORISED void doublePhase(std::span<Complex> samples) {
    for (Complex& sample : samples) {
        const float real = sample.real();
        const float imag = sample.imag();
        const float perAmplitude = 1 / std::sqrt(real * real + imag * imag + 1e-6F);
        sample = {(real * real - imag * imag) * perAmplitude, 2 * real * imag * perAmplitude};
    }
}

} // namespace

bool isPlainToSee(std::span<const float> values) {
    constexpr double leastLength = 4000;
    constexpr double leastSnr = 1.5;
    return values[0] > std::log(leastLength) && values[1] > std::log(leastSnr); // as `measureSpectrum` begins
}

void measureSpectrum(const Views& views, Measurements& out) {
    out.addLog(views.length);
    out.addLog(views.snr, 0.02);
    out.addScore(views.snr * std::sqrt(views.evidence()) / 8);
    out.add(views.noiseSeen ? 1 : 0);
    out.add(std::min(-views.recorded.low, views.recorded.high));
    out.addLog(views.offsetShare);

    // The shape, folded so that a signal and its mirror image look alike: for each distance from the centre the
    // higher side and the lower.
    constexpr Index group = 4;
    const std::vector<float> shape = groupMeans(views.density, group);
    constexpr Index half = densityBins / group / 2;
    for (Index distance = 0; distance < 13; ++distance) {
        const auto [lower, higher] = std::minmax(shape[half - 1 - distance], shape[half + distance]);
        out.addLog(higher, 3e-3);
        out.addLog(lower, 3e-3);
    }
    // The same with the noise taken off, which is what shows a weak signal's shape.
    const double noise = views.noiseSeen ? 1 / (1 + views.snr) : 0;
    const double signal = std::max(1 - noise, 3 / std::sqrt(views.evidence()));
    for (Index distance = 0; distance < 12; ++distance) {
        out.add(std::asinh(((shape[half - 1 - distance] + shape[half + distance]) / 2 - noise) / signal));
    }
    std::vector<float> inBand(views.density.begin() + densityBins / 4, views.density.end() - densityBins / 4);
    std::ranges::sort(inBand);
    for (const Index rank : {1, 6, 16, 32, 48, 60, 63}) {
        out.addLog(inBand[rank], 3e-3);
    }
    // How ragged the spectrum is at each scale, against how ragged Gaussian noise would leave it.
    const double cellsPerBin = static_cast<double>(views.length) / views.levelledSpectrum.size();
    std::vector<float> spectrum = views.levelledSpectrum;
    for (Index scale = 1; scale <= 64; scale *= 4) {
        const float perMean = 1 / (mean(spectrum) + leastPower);
        float squares = 0;
        float neighbours = 0;
#pragma omp simd reduction(+ : squares, neighbours)
        for (std::size_t i = 2; i < spectrum.size(); ++i) {
            squares += spectrum[i] * perMean * spectrum[i] * perMean;
            neighbours += spectrum[i] * perMean * spectrum[i - 2] * perMean;
        }
        out.addLog((squares / (neighbours + 1e-3) - 1) * std::max(1.0, scale * cellsPerBin), 0.1);
        spectrum = groupMeans(spectrum, 4);
    }
}

void measureCarrierLines(const Views& views, Measurements& out) {
    measureLines(views.plainSpectrum, sum(views.plainSpectrum), out);
    Samples raised = views.plain;
    doublePhase(raised); // BPSK, ASK and MSK leave lines
    measureLinesOf(raised, out);
    doublePhase(raised); // QPSK and QAM do
    measureLinesOf(raised, out);
}

void measureSweeps(const Views& views, Measurements& out) {
    // Short lags catch fast sweeps and long ones slow sweeps.
    for (const Index wanted : {5, 32, 200}) {
        const Index lag = std::min(wanted, views.length / 3);
        std::vector<float> spectrum = beatSpectrum(views, lag);
        const double total = sum(spectrum);
        out.addLog(total / spectrum.size() / views.length, 1e-2);
        out.addLog(sumAround(spectrum, 0, 1) / (total + leastPower)); // a steady carrier, or a repetition
        clearAround(spectrum, 0, 1);
        const Index top = argMax(spectrum);
        const double tone = std::abs(binFrequency(top, std::ssize(spectrum)));
        constexpr double resolved = 6; // bins
        constexpr double aboveChance = 16;
        if (out.sweepRate == 0 && tone * spectrum.size() > resolved &&
            spectrum[top] * spectrum.size() > aboveChance * total) {
            out.sweepRate = tone / lag;
        }
        measureLines(std::move(spectrum), total, out);
    }
}

void measureLinearity(const Views& views, Measurements& out) {
    // A curved sweep passes for a straight one at short lags. Over a quarter of its length, its tone smears.
    constexpr double band = 0.5;
    const double sweepLength = band / std::max(out.sweepRate, 1e-9);
    const Index longestLag = views.length / 3 + 1;
    const auto lag = static_cast<Index>(std::clamp<double>(sweepLength / 4, 1, longestLag));
    std::vector<float> spectrum = beatSpectrum(views, lag);
    const Index size = std::ssize(spectrum);
    const double total = sum(spectrum) + leastPower;
    clearAround(spectrum, 0, 1);

    // In cells as wide as a straight sweep's tone.
    const Index widestCell = size / 64;
    const auto cell = static_cast<Index>(
        std::clamp<double>(size / (std::min<double>(sweepLength, views.length) - lag), 1, widestCell));
    const std::vector<float> cells = groupMeans(spectrum, cell);
    const Index top = argMax(cells);
    const Index fromZero = std::min(top, std::ssize(cells) - top);
    const Index reach = std::clamp<Index>(2 * fromZero / 3, 4, std::ssize(cells) / 5);
    const double around = sumAround(cells, top, reach);
    const double floor = (sum(cells) - around) / (std::ssize(cells) - 2 * reach - 1);
    const auto excess = [&](Index radius) { return sumAround(cells, top, radius) - floor * (2 * radius + 1); };
    const double whole = std::max(excess(reach), 1e-3 * total / cell);
    for (const Index radius : {1, 3, 8}) {
        out.add(std::clamp(excess(std::min(radius, reach)) / whole, 0.0, 1.5));
    }
    out.addLog(excess(3) * cell / total, 1e-3);
    out.addLog(excess(3) * cell / total / (views.signalShare(0.05) * views.signalShare(0.05)), 1e-3);
    out.addLog(fromZero, 1);
    out.addLog(sweepLength / views.length > 1e3 ? 0 : sweepLength / views.length, 1e-3);
}

} // namespace bw::waveform
