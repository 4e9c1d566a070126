#include "core/pipeline/rows.h"

#include <bit>

namespace bw {

RowSettings RowSettings::forSpan(Index span, Index rows, Index fftSize, const Window& window) {
    // The square root shares the resolution evenly between time and frequency.
    const auto balanced = static_cast<Index>(std::bit_ceil(static_cast<std::uint64_t>(std::sqrt(span))));
    RowSettings settings{{fftSize > 0 ? fftSize : std::clamp<Index>(balanced, 64, 2048), window, window.overlap}};
    const Index perRow = std::max<Index>(1, span / rows);
    if (perRow < settings.spectrum.hop()) {
        settings.spectrum.overlap = 1 - static_cast<double>(perRow) / settings.spectrum.size;
    }
    const Index hop = settings.spectrum.hop();
    settings.samplesPerRow = (perRow + hop - 1) / hop * hop;
    return settings;
}

RowSettings RowSettings::forLiveSpan(Index span, Index rows, Index fftSize, const Window& window, double rateHz) {
    constexpr double mostLevelsPerS = 2e6;
    const double seconds = std::max(1.0, span / rateHz);
    span = std::llround(seconds * rateHz);
    const Index size = forSpan(span, rows, fftSize, window).spectrum.size;
    return forSpan(span, std::clamp<Index>(std::llround(seconds * mostLevelsPerS / size), 1, rows), size, window);
}

RowBuilder::RowBuilder(const RowSettings& settings)
    : settings_(settings), analyzer_(settings.spectrum), row_(settings.spectrum.size) {}

void RowBuilder::add(const Block& block, std::vector<Row>& rows) {
    if (block.afterBreak || held_.samples.empty()) {
        flush(rows);
        held_ = {block.start, {}, block.tuning};
        broken_ = block.afterBreak && block.start > 0;
        next_ = begin_ = block.start;
    }
    held_.samples.insert(held_.samples.end(), block.samples.begin(), block.samples.end());
    const Index size = settings_.spectrum.size;
    const Index hop = settings_.spectrum.hop();
    while (const Index possible = settings_.spectrum.transformsIn(held_.time().end - next_)) {
        // A transform belongs to the row that holds its middle.
        const Index middle = next_ + size / 2;
        const Index rowEnd = (middle / settings_.samplesPerRow + 1) * settings_.samplesPerRow;
        const Index count = std::min(possible, (rowEnd - middle + hop - 1) / hop);
        row_.add(analyzer_.analyze(SampleSpan(held_.samples).subspan(next_ - held_.start, size + (count - 1) * hop)));
        next_ += count * hop;
        if (next_ + size / 2 >= rowEnd) {
            endRow(rowEnd, rows);
        }
    }
    const Index spare = std::max<Index>(0, std::ssize(held_.samples) - size);
    held_.samples.erase(held_.samples.begin(), held_.samples.begin() + spare);
    held_.start += spare;
}

void RowBuilder::flush(std::vector<Row>& rows) {
    if (!held_.samples.empty()) {
        row_.add(analyzer_.analyze(held_.samples));
        endRow(held_.time().end, rows);
        held_.samples.clear();
    }
}

void RowBuilder::endRow(Index end, std::vector<Row>& rows) {
    const SpectrumSettings& spectrum = settings_.spectrum;
    if (row_.transforms > 0 && end > begin_) {
        const double halfBin = 0.5 / spectrum.size;
        const Band span{spectrum.frequency(0) - halfBin, spectrum.frequency(spectrum.size - 1) + halfBin};
        rows.push_back({{begin_, end}, held_.tuning.toHz(span), row_.peak, row_.mean(), std::exchange(broken_, false)});
    }
    row_ = PowerSpectrum(spectrum.size);
    begin_ = end;
}

std::vector<Row> rowsOf(const Block& block, Index count) {
    RowBuilder builder(RowSettings::forSpan(std::ssize(block.samples), count, 0, hann));
    std::vector<Row> rows;
    builder.add(block, rows);
    builder.flush(rows);
    return rows;
}

} // namespace bw
