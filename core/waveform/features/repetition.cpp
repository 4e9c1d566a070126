// Features from the autocorrelation: cyclic prefixes, training fields, spreading codes and repeated pulses.
#include "core/dsp/fft.h"
#include "core/dsp/vector_ops.h"
#include "core/waveform/features/views.h"

namespace bw::waveform {
namespace {

constexpr Index shortestLag = 8;

/// Whether the likeness at some lag comes and goes with the period of a prefixed symbol.
struct Rhythm {
    double score = 0;  ///< Power in the first harmonics, of what noise would give.
    double prefix = 0; ///< As a share of the lag.
    double depth = 0;  ///< The harmonics' amplitude, of the mean's: near 1 for a prefix and near 0 for an echo.
};

/// For each consecutive group of samples, the sum of later[i] * conj(earlier[i]).
BANDWATCH_VECTORISED void correlateInGroups(const Complex* later, const Complex* earlier, Index group,
                                            std::span<Complex> sums) {
    for (Complex& total : sums) {
        float real = 0;
        float imag = 0;
#pragma omp simd reduction(+ : real, imag)
        for (Index i = 0; i < group; ++i) {
            real += later[i].real() * earlier[i].real() + later[i].imag() * earlier[i].imag();
            imag += later[i].imag() * earlier[i].real() - later[i].real() * earlier[i].imag();
        }
        total = {real, imag};
        later += group;
        earlier += group;
    }
}

Rhythm findRhythm(const Views& views, Index lag) {
    constexpr Index harmonics = 4;
    constexpr Index stepsPerLag = 16;
    const Index group = std::max<Index>(1, lag / stepsPerLag);
    const Index mostSteps = std::max<Index>(4096, views.length / 8); // hundreds of symbols: enough
    const Index steps = std::min(mostSteps, (views.length - lag) / group);
    if (steps < 4) {
        return {};
    }
    Samples likeness(fastFftSize(std::min<Index>(steps, 256) * 2 * harmonics + steps * 3 / 2));
    correlateInGroups(&views.levelled[lag], views.levelled.data(), group, std::span(likeness).first(steps));
    const Complex steady = mean(SampleSpan(likeness).first(steps));
    for (Index step = 0; step < steps; ++step) {
        likeness[step] -= steady;
    }
    const std::vector<float> spectrum = powers(fft(likeness));
    const Index size = std::ssize(spectrum);
    const double perPeriod = static_cast<double>(size) * group / lag; // the bin of a rhythm as long as the lag
    Rhythm best;
    for (auto fine = static_cast<Index>(harmonics * perPeriod / 1.45); fine < harmonics * perPeriod / 1.02; ++fine) {
        double power = 0;
        for (Index k = 1; k <= harmonics; ++k) {
            const Index bin = (fine * k + harmonics / 2) / harmonics % size;
            power += spectrum[bin] + spectrum[(size - bin) % size];
        }
        if (power > best.score) {
            best = {power, harmonics * perPeriod / std::max<Index>(fine, 1) - 1};
        }
    }
    best.score /= 2 * harmonics;
    best.depth = std::sqrt(best.score / (std::norm(steady) * steps * steps + leastPower));
    best.score /= mean(spectrum) + leastPower;
    return best;
}

} // namespace

void measureRepetition(const Views& views, Measurements& out) {
    const Samples correlation = fft({views.levelledSpectrum.begin(), views.levelledSpectrum.end()}, Direction::Inverse);
    const Index lags = std::min(views.length * 3 / 4, std::ssize(correlation) / 2);
    std::vector<float> likeness = powers(SampleSpan(correlation).first(lags)); // squared, and 1 at no lag
    const float perZeroLag = 1 / (likeness[0] + leastPower);
    for (float& value : likeness) {
        value *= perZeroLag;
    }
    const auto likenessNear = [&](double lag) {
        const Interval near = Interval{std::llround(lag) - 1, std::llround(lag) + 2}.within({shortestLag / 2, lags});
        return near.length() > 0 ? std::ranges::max(std::span(likeness).subspan(near.begin, near.length())) : 0;
    };
    const double chance = 1 / views.evidence();
    for (Index lag = shortestLag; lag <= 16384; lag *= 2) {
        const Interval octave = Interval{lag, 2 * lag}.within({0, lags});
        const std::span values = std::span(likeness).subspan(std::min(lag, lags), std::max<Index>(octave.length(), 0));
        out.addLog(values.empty() ? 0 : values[argMax(values)] / chance, 4);
    }
    for (const Interval range : {Interval{shortestLag, 64}, {64, 512}, {512, 1 << 20}}) {
        const Interval present = range.within({0, lags});
        out.addLog(present.length() > 0 ? mean(std::span(likeness).subspan(present.begin, present.length())) / chance
                                        : 1,
                   0.1);
    }

    // The spectrum's own edges ring at short lags, so those must do better to count.
    std::vector<float> scores(lags);
    const float noise = std::max(chance, 1e-4);
    for (int lag = shortestLag; lag < lags; ++lag) {
        scores[lag] = likeness[lag] / (noise + 1.5F / (static_cast<float>(lag) * lag));
    }
    const double signalShare = views.signalShare(0.02);
    Rhythm bestRhythm;
    Index bestLag = shortestLag;
    Index firstLag = shortestLag;
    constexpr int reported = 4;
    // A weak signal's prefix may be any of many peaks, and only its rhythm tells which.
    const int tried = views.noiseSeen && views.snr < 0.7 && views.length > 50000 ? 20 : reported;
    double bestEvidence = 0;
    for (int rank = 0; rank < tried; ++rank) {
        const Index lag = std::max(argMax(scores), shortestLag);
        const Interval peak = Interval{lag - 4, lag + 5}.within({0, lags});
        const Rhythm rhythm = findRhythm(views, lag);
        if (const double evidence = rhythm.score + 0.15 * std::min(scores[lag], 20.0F); evidence > bestEvidence) {
            bestEvidence = evidence;
            bestRhythm = rhythm;
            bestLag = lag;
        }
        std::fill(scores.begin() + peak.begin, scores.begin() + peak.end, 0);
        if (rank >= reported) {
            continue;
        }
        out.addLog(likeness[lag] / chance, 4);
        out.addLog(likeness[lag], 1e-4);
        if (rank == 0) {
            firstLag = lag;
            out.addLog(lag);
            out.addLog(std::sqrt(likeness[lag]) / signalShare, 0.01);
            for (const double multiple : {1 / 3.0, 0.5, 2.0, 3.0}) {
                out.addLog(likenessNear(lag * multiple) / (likeness[lag] + leastPower), 0.01);
            }
        } else {
            out.add(std::log(static_cast<double>(lag) / firstLag));
        }
        out.addLog(rhythm.score, 0.5);
    }
    out.addLog(likeness[bestLag] / chance, 4);
    out.addLog(bestRhythm.score, 0.5);
    out.addLog(bestRhythm.prefix, 0.02);
    out.addLog(std::min(bestRhythm.depth, 4.0), 0.03);
    out.addLog(bestLag);
    out.addLog(std::sqrt(likeness[bestLag]) / signalShare, 0.01);
    // Subcarriers half a spacing off the centre, as in LTE's uplink, turn the prefix's phase by half a turn.
    for (const Index lag : {firstLag, bestLag}) {
        const double inPhase = correlation[lag].real() * std::sqrt(perZeroLag / chance);
        out.add(views.exactCenter ? std::tanh(inPhase / 4) : 0);
    }
}

} // namespace bw::waveform
