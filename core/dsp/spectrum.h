// Power spectra of every sample. All are linear, rise in frequency, and read 1 for a tone of amplitude 1.
#pragma once

#include "core/dsp/window.h"
#include "core/dsp/windowed_fft.h"

namespace bw {

inline constexpr Index leastFftSize = 16;
inline constexpr Index greatestFftSize = 1 << 20;

struct SpectrumSettings {
    Index size = 4096;
    Window window = hann;
    double overlap = hann.overlap;

    Index hop() const { return std::max<Index>(1, std::llround(size * (1 - overlap))); }
    /// How many whole transforms fit in so many samples.
    Index transformsIn(Index samples) const { return samples < size ? 0 : (samples - size) / hop() + 1; }
    double frequency(Index bin) const;
    /// The bandwidth of one bin in cycles per sample. A bin's power divided by it is a density.
    double resolution() const { return resolution(size); }
    /// The same for a padded transform of `length` samples.
    double resolution(Index length) const { return windowFor(length).noiseBandwidthBins() / length; }
    /// A handful of samples cannot be tapered.
    const Window& windowFor(Index length) const { return length < leastFftSize ? windows.back() : window; }
};

/// The mean and the maximum of some number of transforms.
struct PowerSpectrum {
    std::vector<double> total;
    std::vector<float> peak;
    Index transforms = 0;
    Index spoiled = 0; ///< Transforms left out because they held NaN or Inf.

    explicit PowerSpectrum(Index bins = 0) : total(bins), peak(bins) {}
    void add(const PowerSpectrum& other);
    std::vector<float> mean() const;
};

/// Windows and transforms stretches of samples. One thread at a time may use each.
class SpectrumAnalyzer {
public:
    explicit SpectrumAnalyzer(const SpectrumSettings& settings);

    const SpectrumSettings& settings() const { return settings_; }
    /// Takes in every whole transform of `samples`. Fewer samples than one takes get a window of their own length,
    /// padded.
    void add(SampleSpan samples);
    /// The same without converting them first, for at least one whole transform.
    void add(std::span<const PackedShorts> samples);
    /// All that was added since the last call.
    PowerSpectrum take();
    PowerSpectrum analyze(SampleSpan samples) {
        add(samples);
        return take();
    }

private:
    void addLoaded();
    void settle();

    SpectrumSettings settings_;
    WindowedFft fft_;
    // In the order of the transform's parts. Sums are kept in single precision for only a few transforms.
    AlignedVector<float> recent_;
    AlignedVector<float> peak_;
    PowerSpectrum sums_;
};

/// The mean spectrum under a Hann window at half overlap, as power per cycle per sample: its mean is the mean power.
std::vector<float> powerDensity(SampleSpan samples, Index bins);

} // namespace bw
