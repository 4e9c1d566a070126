#include "core/occupancy/features.h"

#include "core/dsp/fft.h"
#include "core/dsp/vector_ops.h"
#include "core/dsp/window.h"
#include "core/synth/personal_area.h"
#include "core/synth/wifi.h"

#include <cassert>
#include <numeric>

namespace bw::occupancy {
namespace {

/// Padded to 16 microseconds, a bin is 62.5 kHz: every channel centre and every code's line falls on a bin.
constexpr int bins = 160;
constexpr int binsPerMhz = 16;
constexpr int samplesPerMicrosecond = 10;
constexpr int lowRateBins = 48;   // 3 MHz around an 802.15.4 channel,
constexpr int lowRateShifts = 64; // tried at every quarter microsecond
constexpr int guardBins = 16;
constexpr float tiny = 1e-5F;

template <std::size_t Count>
struct alignas(32) Buffer : std::array<Complex, Count> {};

constexpr int binOf(double offsetHz) {
    return bins / 2 + static_cast<int>(offsetHz * binsPerMhz / 1e6);
}

/// The transforms and reference spectra, all in rising frequency.
struct References {
    Fft forward{bins, Direction::Forward};
    Fft inverse{bins, Direction::Inverse};
    Fft lowRateForward{lowRateShifts, Direction::Forward};
    Fft lowRateInverse{lowRateShifts, Direction::Inverse};
    Fft narrowInverse{binsPerMhz, Direction::Inverse};
    /// Alternating signs put zero in the middle of the spectrum.
    std::array<float, snapshotSamples> flat{};
    std::array<float, snapshotSamples> tapered{};
    std::array<Buffer<bins>, 3> barker{};
    std::array<Buffer<lowRateBins>, 2> lowRate{};

    References() {
        for (int i = 0; i < snapshotSamples; ++i) {
            flat[i] = i % 2 == 0 ? 1 : -1;
            constexpr double taper = 28; // samples at each end: less leakage, at little loss of evidence
            tapered[i] = flat[i] * smoothStep(std::min<double>(i + 1, snapshotSamples - i) / taper);
        }
        for (std::size_t channel = 0; channel < barker.size(); ++channel) {
            for (int bin = 0; bin < bins; ++bin) {
                const double perChip =
                    (bin - binOf(snapshotClasses[10 + channel].offsetHz)) * 1e6 / binsPerMhz / synth::wifiChipRateHz;
                for (std::size_t chip = 0; chip < synth::barkerCode.size() && std::abs(perChip) < 0.68; ++chip) {
                    barker[channel][bin] += synth::barkerCode[chip] * phasor(-perChip * chip);
                }
            }
        }
        // The symbols of 802.15.4 are shifts of two waveforms, so one circular correlation tries eight at once.
        for (std::uint8_t group = 0; group < 2; ++group) {
            const Samples three = synth::ieee802154({0, 0, 0, group, 0, 0, 0, group, 0, 0, 0, group},
                                                    synth::ieee802154ChipRateHz / subBandRateHz, 3 * bins);
            const Samples lines = fft({three.begin() + bins, three.begin() + 2 * bins});
            for (int bin = 0; bin < lowRateBins; ++bin) {
                lowRate[group][bin] = lines[(bin - lowRateBins / 2 + bins) % bins] / static_cast<float>(bins);
            }
        }
    }
};

const References& references() {
    static const References instance;
    return instance;
}

/// Each step writes values that are all positive. One logarithm at the end serves them all.
struct Extractor {
    const References& known = references();
    float* out;
    Buffer<bins> time{};
    Buffer<bins> spectrum{};
    /// With strong narrow signals pressed down, and zeros beyond the upper edge.
    Buffer<bins + guardBins> whitened{};
    Buffer<bins> product{};
    std::array<float, bins> power{};

    void transform(SampleSpan snapshot, const std::array<float, snapshotSamples>& window, float gain) {
        for (int i = 0; i < snapshotSamples; ++i) {
            time[i] = snapshot[i] * (window[i] * gain);
        }
        known.forward(time.data(), spectrum.data());
        for (int bin = 0; bin < bins; ++bin) {
            power[bin] = std::norm(spectrum[bin]) + tiny;
        }
    }

    void addSpectra(SampleSpan snapshot, float gain) {
        transform(snapshot, known.flat, gain);
        for (int bin = 0; bin < bins; bin += 4) {
            *out++ = power[bin] + power[bin + 1] + power[bin + 2] + power[bin + 3];
        }
        constexpr int reach = 3;
        std::array<float, bins + 2 * reach> padded{};
        std::ranges::copy(power, padded.begin() + reach);
        for (int bin = 0; bin < bins; ++bin) {
            float around = 0;
            for (int i = 0; i <= 2 * reach; ++i) {
                around += padded[bin + i];
            }
            power[bin] = 1 / std::sqrt(around / (2 * reach + 1) + 0.02F);
        }
        applyWeights(spectrum, power.data(), whitened.data());
        addEnvelopes();
        transform(snapshot, known.tapered, gain);
        // A little of its neighbours keeps a bin that is empty by chance from swamping the logarithm.
        std::ranges::copy(power, padded.begin() + reach);
        for (int bin = 0; bin < bins; ++bin) {
            *out++ = power[bin] + 0.15F * (padded[bin + reach - 1] + padded[bin + reach + 1]);
        }
        for (int bin = 0; bin < bins; bin += 5) { // and on a nearly linear scale, on which powers add
            *out++ = 3 + power[bin] + power[bin + 1] + power[bin + 2] + power[bin + 3] + power[bin + 4];
        }
    }

    /// One Bluetooth signal alone has a steady envelope; a slice of anything wider does not.
    void addEnvelopes() {
        for (int first = 0; first < bins; first += binsPerMhz) {
            known.narrowInverse(&spectrum[first], &product[first]);
        }
        powers(product, power.data());
        for (int first = 0; first < bins; first += binsPerMhz) {
            constexpr int inside = 12; // the rest is padding
            float total = tiny;
            float squares = 0;
            for (int i = 1; i <= inside; ++i) {
                total += power[first + i];
                squares += power[first + i] * power[first + i];
            }
            *out++ = total;
            *out++ = std::max(0.0F, squares * inside / (total * total) - 1) + 0.03F;
        }
    }

    /// Despread 802.11b has one peak in each microsecond.
    void addBarker() {
        for (const Buffer<bins>& code : known.barker) {
            multiplyConjugate(SampleSpan(whitened).first(bins), code.data(), product.data());
            known.inverse(product.data(), time.data());
            powers(time, power.data());
            std::array<float, samplesPerMicrosecond> folded{};
            for (int first = 0; first < bins; first += samplesPerMicrosecond) {
                for (int i = 0; i < samplesPerMicrosecond; ++i) {
                    folded[i] += power[first + i];
                }
            }
            float total = tiny;
            float pair = 0;
            for (int i = 0; i < samplesPerMicrosecond; ++i) {
                total += folded[i];
                pair = std::max(pair, folded[i] + folded[(i + 1) % samplesPerMicrosecond]);
            }
            *out++ = std::ranges::max(folded) / total + tiny;
            *out++ = pair / total + tiny;
        }
    }

    /// 802.11's OFDM repeats 0.8 of every 4 microseconds, 3.2 later.
    void addPrefix() {
        constexpr int lag = 32;
        constexpr int period = 40;
        known.inverse(whitened.data(), time.data());
        std::array<Complex, period + period - lag> folded{};
        float total = tiny;
        for (int first = 0; first < snapshotSamples - lag; first += period) {
            for (int i = 0; i < std::min<int>(period, snapshotSamples - lag - first); ++i) {
                folded[i] += time[first + i + lag] * std::conj(time[first + i]);
                total += std::norm(time[first + i]);
            }
        }
        std::copy_n(folded.begin(), period - lag, folded.begin() + period);
        // All channel centres lie 5 MHz apart, which is 16 whole turns in that time, so they share one phase.
        static const Complex expected = phasor(snapshotClasses[11].offsetHz * lag / subBandRateHz);
        Complex window;
        float inPhase = 0;
        float anyPhase = 0;
        for (int i = 0; i < std::ssize(folded); ++i) {
            window += folded[i] - (i >= period - lag ? folded[i - (period - lag)] : Complex());
            inPhase = std::max(inPhase, (window * std::conj(expected)).real());
            anyPhase = std::max(anyPhase, std::norm(window));
        }
        *out++ = inPhase / total + 0.02F;
        *out++ = anyPhase / (total * total) + 0.001F;
    }

    /// Matches each half of the snapshot on its own: a symbol may end inside it, and the carrier may be off by more
    /// than half a turn over its length. The two symbols' shifts are a multiple of 2 microseconds apart.
    void addLowRate(int centerBin) {
        constexpr int perStep = 8;
        constexpr int middle = lowRateShifts * snapshotSamples / bins / 2;
        std::fill_n(std::copy_n(&whitened[centerBin - lowRateBins / 2], lowRateBins, product.begin()),
                    lowRateShifts - lowRateBins, Complex());
        known.lowRateInverse(product.data(), time.data());
        std::fill(time.begin() + middle, time.begin() + lowRateShifts - 4,
                  Complex()); // the end wraps round to the start
        Buffer<lowRateShifts> firstHalf{};
        known.lowRateForward(time.data(), firstHalf.data());

        std::array<std::array<float, perStep>, 4> best{}; // the first half, the second, both in step, and both in phase
        std::array<Buffer<lowRateShifts>, 2> matches{};
        float total = tiny;
        for (const Buffer<lowRateBins>& code : known.lowRate) {
            for (int half = 0; half < 2; ++half) {
                for (int bin = 0; bin < lowRateBins; ++bin) {
                    const Complex first = firstHalf[bin] * (1.0F / lowRateShifts);
                    product[bin] = (half == 0 ? first : whitened[centerBin - lowRateBins / 2 + bin] - first) *
                                   std::conj(code[bin]);
                }
                known.lowRateInverse(product.data(), matches[half].data());
            }
            std::array<float, perStep> totals{};
            for (int first = 0; first < lowRateShifts; first += perStep) {
#pragma omp simd
                for (int i = 0; i < perStep; ++i) {
                    const float early = std::norm(matches[0][first + i]);
                    const float late = std::norm(matches[1][first + i]);
                    totals[i] += early + late;
                    best[0][i] = std::max(best[0][i], early);
                    best[1][i] = std::max(best[1][i], late);
                    best[2][i] = std::max(best[2][i], early + late);
                    best[3][i] = std::max(best[3][i], std::norm(matches[0][first + i] + matches[1][first + i]));
                }
            }
            total += std::reduce(totals.begin(), totals.end());
        }
        float pair = 0;
        float pooled = 0;
        for (int i = 0; i < perStep; ++i) {
            pair = std::max(pair, best[0][i] + best[1][i]);
            pooled = std::max(pooled, best[0][i] + best[1][i] + best[2][i] + best[3][i] / 2);
        }
        for (const std::array<float, perStep>& ofKind : best) {
            *out++ = std::ranges::max(ofKind) / total + tiny;
        }
        *out++ = pair / total + tiny;
        *out++ = pooled / total + tiny;
        *out++ = pooled + 1;
    }

    /// Packets start and end inside snapshots.
    void addThirds(SampleSpan snapshot, float gain) {
        constexpr int edge = 32;
        for (const Interval part :
             {Interval{0, edge}, {edge, snapshotSamples - edge}, {snapshotSamples - edge, snapshotSamples}}) {
            float total = tiny;
#pragma omp simd reduction(+ : total)
            for (Index i = part.begin; i < part.end; ++i) {
                total += std::norm(snapshot[i] * gain);
            }
            *out++ = total;
        }
    }
};

__attribute__((flatten)) BANDWATCH_VECTORISED float* extractPositive(SampleSpan snapshot, float gain, float* out) {
    Extractor extractor{.out = out};
    extractor.addSpectra(snapshot, gain);
    extractor.addBarker();
    extractor.addPrefix();
    extractor.addLowRate(binOf(snapshotClasses[13].offsetHz));
    extractor.addLowRate(binOf(snapshotClasses[14].offsetHz));
    extractor.addThirds(snapshot, gain);
    return extractor.out;
}

} // namespace

void extractFeatures(SampleSpan snapshot, const Context& context, std::span<float> features) {
    const float energy = correlate(snapshot, snapshot.data()).real() + leastPower;
    float* out = extractPositive(snapshot, 1 / std::sqrt(energy), features.data());
    log2Of({features.data(), out}, features.data());
    const bool noiseKnown = context.noisePower > 0;
    const float noiseLevel = noiseKnown ? std::log2(context.noisePower * snapshotSamples / energy + tiny) : 0;
    *out++ = noiseKnown ? 1 : 0;
    *out++ = noiseKnown ? noiseLevel + 6 : 0;
    *out++ = noiseKnown ? std::max(noiseLevel + 3, 0.0F) : 0;
    *out++ = context.covered.low;
    *out++ = context.covered.high;
    *out++ = context.covered.low > -0.49 ? 1 : 0;
    *out++ = context.covered.high < 0.49 ? 1 : 0;
    assert(out == std::to_address(features.end()));
}

} // namespace bw::occupancy
