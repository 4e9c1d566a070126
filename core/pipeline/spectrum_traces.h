// The traces of a spectrum analyzer, and what is read off them.
#pragma once

#include "core/pipeline/rows.h"

#include <map>

namespace bw {

class SpectrumTraces {
public:
    /// Linear powers at one tuning.
    struct Set {
        Band spanHz;
        std::vector<float> live;
        std::vector<float> average;
        std::vector<float> most;  ///< Of single transforms.
        std::vector<float> least; ///< Of rows: single transforms of noise fall to nothing.
        Index averaged = 0;

        double binHz() const { return spanHz.width() / live.size(); }
        double frequencyOf(Index bin) const { return spanHz.low + (bin + 0.5) * binHz(); }
        /// Those whose centres lie in the band.
        Interval binsIn(const Band& bandHz) const;
    };

    struct Point {
        double frequencyHz = 0;
        double levelDbfs = 0;
    };

    struct ChannelPower {
        double powerDbfs = 0;
        double occupiedHz = 0; ///< The width that holds 99% of it.
    };

    void clear() { sets_.clear(); }
    /// Each tuning has traces of its own, so a sweep shows all its steps. Another FFT size starts them afresh.
    void add(const Row& row);
    const std::map<double, Set>& sets() const { return sets_; }

    // These read the average.
    std::optional<Point> peakIn(const Band& bandHz) const;
    /// `noiseBandwidthBins` is the window's.
    std::optional<ChannelPower> powerIn(const Band& bandHz, double noiseBandwidthBins) const;

    std::string toCsv() const;

private:
    std::map<double, Set> sets_; ///< By the lower edge of their span.
};

} // namespace bw
