// The rows of a waterfall: every sample transformed, and the transforms of each stretch of time reduced to one line.
#pragma once

#include "core/dsp/spectrum.h"
#include "core/source/source.h"

namespace bw {

struct RowSettings {
    SpectrumSettings spectrum;
    Index samplesPerRow = 1 << 16;

    /// Divides `span` samples into about `rows` rows. An `fftSize` of zero picks one that suits the span.
    static RowSettings forSpan(Index span, Index rows, Index fftSize, const Window& window);
    /// The same for a live source, whose rows come no faster than they can be made and kept, at any zoom.
    static RowSettings forLiveSpan(Index span, Index rows, Index fftSize, const Window& window, double rateHz);
    bool operator==(const RowSettings& other) const {
        return samplesPerRow == other.samplesPerRow && spectrum.size == other.spectrum.size &&
               spectrum.window.name == other.spectrum.window.name;
    }
};

/// Linear powers, rising in frequency.
struct Row {
    Interval time;
    Band spanHz; ///< From the lower edge of the first bin to the upper edge of the last.
    std::vector<float> peak;
    std::vector<float> mean;
    bool afterBreak = false;
};

class RowBuilder {
public:
    explicit RowBuilder(const RowSettings& settings);

    const RowSettings& settings() const { return settings_; }
    /// Appends the rows that `block` completes. No row spans a break.
    void add(const Block& block, std::vector<Row>& rows);
    /// Ends the row in progress, with a last transform that reaches the last sample.
    void flush(std::vector<Row>& rows);

private:
    void endRow(Index end, std::vector<Row>& rows);

    RowSettings settings_;
    SpectrumAnalyzer analyzer_;
    Block held_; ///< The samples that later transforms still need.
    bool broken_ = false;
    Index next_ = 0;  ///< Where the next transform starts.
    Index begin_ = 0; ///< Where the row in progress starts.
    PowerSpectrum row_;
};

/// A whole block in about so many rows, for a preview.
std::vector<Row> rowsOf(const Block& block, Index count);

} // namespace bw
