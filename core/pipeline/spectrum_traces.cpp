#include "core/pipeline/spectrum_traces.h"

#include "core/dsp/vector_ops.h"

#include <format>
#include <numeric>
#include <ranges>

namespace bw {

Interval SpectrumTraces::Set::binsIn(const Band& bandHz) const {
    const auto edge = [&](double frequencyHz) {
        return std::llround(std::clamp<double>((frequencyHz - spanHz.low) / binHz(), 0, live.size()));
    };
    return {edge(bandHz.low), edge(bandHz.high)};
}

void SpectrumTraces::add(const Row& row) {
    constexpr Index longestAverage = 1000; // rows, which is about a screenful; then the average starts to forget
    if (!sets_.empty() && sets_.begin()->second.live.size() != row.mean.size()) {
        clear();
    }
    Set& set = sets_.try_emplace(row.spanHz.low, Set{row.spanHz, {}, row.mean, row.peak, row.mean}).first->second;
    set.live = row.mean;
    set.averaged = std::min(set.averaged + 1, longestAverage);
    const float weight = 1.0F / set.averaged;
    for (std::size_t bin = 0; bin < row.mean.size(); ++bin) {
        set.average[bin] += weight * (row.mean[bin] - set.average[bin]);
        set.most[bin] = std::max(set.most[bin], row.peak[bin]);
        set.least[bin] = std::min(set.least[bin], row.mean[bin]);
    }
}

std::optional<SpectrumTraces::Point> SpectrumTraces::peakIn(const Band& bandHz) const {
    std::optional<Point> peak;
    for (const Set& set : sets_ | std::views::values) {
        const Interval bins = set.binsIn(Band::around(bandHz.center(), std::max(bandHz.width(), set.binHz())));
        if (bins.length() > 0) {
            const Index bin = bins.begin + argMax(std::span(set.average).subspan(bins.begin, bins.length()));
            const Point here{set.frequencyOf(bin), toDb(set.average[bin])};
            peak = peak && peak->levelDbfs >= here.levelDbfs ? *peak : here;
        }
    }
    return peak;
}

std::optional<SpectrumTraces::ChannelPower> SpectrumTraces::powerIn(const Band& bandHz,
                                                                    double noiseBandwidthBins) const {
    std::vector<double> totals;
    double binHz = 0;
    Band rest = bandHz; // the steps of a sweep overlap, and no frequency may count twice
    for (const Set& set : sets_ | std::views::values) {
        const Interval bins = set.binsIn(rest);
        for (Index bin = bins.begin; bin < bins.end; ++bin) {
            totals.push_back(set.average[bin]);
        }
        rest.low = std::max(rest.low, set.spanHz.high);
        binHz = set.binHz();
    }
    if (totals.empty()) {
        return std::nullopt;
    }
    std::partial_sum(totals.begin(), totals.end(), totals.begin());
    const auto reaching = [&](double share) { return std::ranges::lower_bound(totals, share * totals.back()); };
    return ChannelPower{toDb(totals.back() / noiseBandwidthBins), (reaching(0.995) - reaching(0.005) + 1) * binHz};
}

std::string SpectrumTraces::toCsv() const {
    std::string text = "frequency_hz,live_dbfs,mean_dbfs,max_dbfs,min_dbfs\n";
    for (const Set& set : sets_ | std::views::values) {
        for (Index bin = 0; bin < std::ssize(set.live); ++bin) {
            text += std::format("{:.3f},{:.3f},{:.3f},{:.3f},{:.3f}\n", set.frequencyOf(bin), toDb(set.live[bin]),
                                toDb(set.average[bin]), toDb(set.most[bin]), toDb(set.least[bin]));
        }
    }
    return text;
}

} // namespace bw
