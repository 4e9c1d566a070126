#include "core/occupancy/band_monitor.h"

#include "core/base/quantity.h"
#include "core/dsp/spectrum.h"
#include "core/dsp/vector_ops.h"

#include <format>
#include <map>

namespace bw::occupancy {
namespace {

constexpr double snapshotS = snapshotSamples / subBandRateHz;
constexpr double rateTolerance = 2e-4; // 1 kHz at a sub-band's edge
/// No single snapshot may outvote its neighbours by more than this logit.
constexpr float firmest = 5;
/// A channel can only be busy in a snapshot in which its band holds this many times the noise.
constexpr float leastPowerOverNoise = 2.5;
/// The least of a Wi-Fi channel that must be seen for anything to be said of it.
constexpr double leastWifiOverlapHz = 1.9e6;

Coverage coverageOf(const RadioChannel& channel, const Band& spanHz) {
    const Band band = channel.bandHz();
    const double least = channel.technology == Technology::Wifi ? leastWifiOverlapHz : 0.7 * band.width();
    const double overlap = band.overlap(spanHz);
    return overlap >= band.width() - 1 ? Coverage::Full : overlap >= least ? Coverage::Partial : Coverage::None;
}

/// The snapshots on either side that vote with each: about half the technology's shortest packet.
Index votingReach(Technology technology) {
    return std::array{4, 3, 10}[static_cast<std::size_t>(technology)];
}

/// What the sub-bands say about one place on a technology's raster, snapshot by snapshot.
struct Votes {
    std::vector<float> logits;  ///< Weighted sums over the sub-bands.
    std::vector<float> powered; ///< The weight of the sub-bands in which its band stood above the noise.
    float weight = 0;

    /// The mean logit of the nearby snapshots in which it was powered, or the least where it was not.
    std::vector<float> settled(Index reach) const {
        const Interval all{0, std::ssize(logits)};
        std::vector<float> result(all.end, -firmest);
        const auto on = [&](Index at) { return powered[at] > 0.5F * weight; };
        for (Index at = 0; at < all.end; ++at) {
            if (!on(at)) {
                continue;
            }
            float total = 0;
            float count = 0;
            const Interval near = all.within({at - reach, at + reach + 1});
            for (Index other = near.begin; other < near.end; ++other) {
                // A quiet neighbour counts a little against: packets last, and clicks do not.
                total += on(other) ? logits[other] / weight : -0.3F;
                count += on(other) ? 1 : 0.3F;
            }
            result[at] = total / count;
        }
        return result;
    }
};

using Place = std::pair<Technology, Index>; // and its centre in whole megahertz

/// One packet counts once: a Wi-Fi channel yields to a likelier neighbour unless it is sure of itself, and the
/// likeliest takes the packet when the network is only unsure which of them it is.
bool wifiWins(const std::map<Place, std::vector<float>>& settled, Index megahertz, Index at) {
    constexpr float sure = 2;
    const float own = settled.at({Technology::Wifi, megahertz})[at];
    if (own > sure || own < -1.5F) {
        return own > sure;
    }
    float together = learn::sigmoid(own);
    for (const Index step : {-10, -5, 5, 10}) {
        if (const auto rival = settled.find({Technology::Wifi, megahertz + step}); rival != settled.end()) {
            if (rival->second[at] > own && (std::abs(step) == 5 || own < 0)) {
                return false;
            }
            together += learn::sigmoid(rival->second[at]);
        }
    }
    return own > 0 || together > 0.75F;
}

/// Under a Wi-Fi packet a narrow one shows only faintly. On a channel that is surely in use, faint evidence counts if
/// it lasts.
void followUnderWifi(std::vector<std::vector<bool>>& busy, std::size_t channel, const Votes& votes) {
    constexpr Index surelyInUse = 8; // snapshots
    constexpr Index longReach = 10;
    constexpr float faint = -2.5F;
    std::vector<bool>& own = busy[channel];
    if (std::count(own.begin(), own.end(), true) < surelyInUse) {
        return;
    }
    const std::vector<float> lasting = votes.settled(longReach);
    for (std::size_t wifi = 0; channelPlan()[wifi].technology == Technology::Wifi; ++wifi) {
        for (std::size_t at = 0;
             at < busy[wifi].size() && channelPlan()[wifi].bandHz().contains(channelPlan()[channel].centerHz); ++at) {
            own[at] = own[at] || (busy[wifi][at] && lasting[at] > faint);
        }
    }
}

} // namespace

struct BandMonitor::Evidence {
    Index snapshots;
    std::map<Place, Votes> places;
    std::vector<float> other;
};

std::optional<std::string> whyNotMapped(const Tuning& tuning) {
    if (!tuning.centerHz) {
        return "the centre frequency is not known";
    }
    if (tuning.rateHz < leastRateHz) {
        return std::format("the sample rate is below {}", formatQuantity(leastRateHz, "S/s"));
    }
    const auto inView = [&](const RadioChannel& channel) {
        return coverageOf(channel, tuning.toHz(wholeSpan)) != Coverage::None;
    };
    if (std::ranges::none_of(channelPlan(), inView)) {
        return std::format("{} lies outside the 2.4 GHz band", formatQuantity(*tuning.centerHz, "Hz", 7));
    }
    return std::nullopt;
}

std::vector<double> subBandCentersHz(const Band& spanHz) {
    constexpr double sliverHz = 0.69e6; // too little of any channel to report
    const Band wanted = spanHz.within({2401.5e6, 2481.5e6});
    std::vector<double> best;
    double bestMargin = 0;
    for (int lower = 0; lower < 2 && wanted.width() > sliverHz; ++lower) {
        const double steps = std::floor((wanted.low + sliverHz - referenceCenterHz) / rasterHz) - lower;
        std::vector<double> centers{referenceCenterHz + steps * rasterHz + subBandRateHz / 2};
        while (centers.back() + subBandRateHz / 2 < wanted.high - sliverHz) {
            centers.push_back(centers.back() + subBandRateHz);
        }
        const double margin = std::min(wanted.low - centers.front(), centers.back() - wanted.high);
        if (best.empty() || centers.size() < best.size() || (centers.size() == best.size() && margin > bestMargin)) {
            best = centers;
            bestMargin = margin;
        }
    }
    return best;
}

SubBand::SubBand(const Tuning& source, double subBandCenterHz)
    : centerHz(subBandCenterHz), inSource(source.fromHz(Band::around(centerHz, subBandRateHz)).within(wholeSpan)),
      covered(Tuning{subBandRateHz, centerHz}.fromHz(source.toHz(wholeSpan)).within(wholeSpan)),
      resampler(subBandRateHz / source.rateHz, rateTolerance, source.fromHz({centerHz, centerHz}).low,
                Resampler::Edges::Sharp) {}

Samples SubBand::cut(SampleSpan samples) const {
    return covered.width() == 1 && inSource.width() == 1 ? Samples(samples.begin(), samples.end()) : resampler(samples);
}

BandMonitor::BandMonitor(const Model& model, const Tuning& tuning) : model_(model), tuning_(tuning) {
    if (!whyNotMapped(tuning)) {
        const Band spanHz = tuning.toHz(wholeSpan);
        for (const double centerHz : subBandCentersHz(spanHz)) {
            subBands_.emplace_back(tuning, centerHz);
        }
        // Wi-Fi's channel 14 is off the raster, so it gets sub-bands on a raster of its own.
        for (const double centerHz : {2478.5e6, 2488.5e6}) {
            if (Band::around(centerHz, subBandRateHz)
                    .within(Band::around(2484e6, occupiedWidthHz(Technology::Wifi)))
                    .overlap(spanHz) > 0.9e6) {
                subBands_.emplace_back(tuning, centerHz);
            }
        }
    }
}

void BandMonitor::gather(const SubBand& subBand, SampleSpan samples, const detect::Survey& survey,
                         Evidence& evidence) const {
    const double perSample = subBand.resampler.ratio() / snapshotSamples;
    std::vector<bool> busy(evidence.snapshots);
    for (const detect::Piece& piece : survey.pieces) {
        const Interval during = Interval{static_cast<Index>((piece.box.time.begin - detect::rowSamples) * perSample),
                                         static_cast<Index>((piece.box.time.end + detect::rowSamples) * perSample) + 1}
                                    .within({0, evidence.snapshots});
        if (piece.box.band.overlap(subBand.inSource) > 0 && during.length() > 0) {
            std::fill_n(busy.begin() + during.begin, during.length(), true);
        }
    }
    Samples kept;
    std::vector<Index> times;
    if (std::ranges::count(busy, true) > 0) {
        kept = subBand.cut(samples);
        for (Index at = 0; at < std::min(evidence.snapshots, std::ssize(kept) / snapshotSamples); ++at) {
            if (busy[at]) {
                std::copy_n(&kept[at * snapshotSamples], snapshotSamples, &kept[times.size() * snapshotSamples]);
                times.push_back(at);
            }
        }
        kept.resize(times.size() * snapshotSamples);
    }
    const double noisePower = survey.floor.across(subBand.inSource) * subBandRateHz / tuning_.rateHz;
    const learn::Matrix logits = model_.logits(kept, {noisePower, subBand.covered});

    thread_local SpectrumAnalyzer analyzer({.size = snapshotSamples, .window = windows.back()});
    learn::Matrix spectra(logits.rows, snapshotSamples);
    for (Index row = 0; row < logits.rows; ++row) {
        analyzer.transform(&kept[row * snapshotSamples], spectra.row(row).data());
        evidence.other[times[row]] = std::max(evidence.other[times[row]], logits.row(row)[otherEnergy]);
    }
    const bool offRaster = std::llround((subBand.centerHz - referenceCenterHz) / 1e6) % 5 != 0;
    for (std::size_t output = 0; output < snapshotClasses.size(); ++output) {
        const SnapshotClass& what = snapshotClasses[output];
        const Band band = Band::around(what.offsetHz / subBandRateHz, occupiedWidthHz(what.technology) / subBandRateHz)
                              .within(subBand.covered);
        if (band.width() < 0.04 || (offRaster && what.technology != Technology::Wifi)) {
            continue;
        }
        Votes& votes = evidence.places[{what.technology, std::llround((subBand.centerHz + what.offsetHz) / 1e6)}];
        votes.logits.resize(evidence.snapshots);
        votes.powered.resize(evidence.snapshots);
        const float weight = band.width(); // a sub-band that sees more of a channel knows more about it
        votes.weight += weight;
        for (float& logit : votes.logits) {
            logit -= weight * firmest;
        }
        const Interval bins{std::llround((band.low + 0.5) * snapshotSamples),
                            std::llround((band.high + 0.5) * snapshotSamples)};
        for (Index row = 0; row < logits.rows; ++row) {
            votes.logits[times[row]] += weight * (firmest + std::clamp(logits.row(row)[output], -firmest, firmest));
            const double power = sum(spectra.row(row).subspan(bins.begin, bins.length()));
            votes.powered[times[row]] += power > leastPowerOverNoise * noisePower * band.width() ? weight : 0;
        }
    }
}

Usage BandMonitor::measure(SampleSpan samples, const detect::Survey& survey) const {
    Usage usage;
    const auto snapshots = static_cast<Index>(samples.size() / tuning_.rateHz / snapshotS + 1e-6);
    if (subBands_.empty() || snapshots == 0) {
        return usage;
    }
    Evidence evidence{.snapshots = snapshots, .other = std::vector<float>(snapshots, -firmest)};
    for (const SubBand& subBand : subBands_) {
        gather(subBand, samples, survey, evidence);
    }
    std::map<Place, std::vector<float>> settled;
    for (const auto& [place, votes] : evidence.places) {
        settled[place] = votes.settled(votingReach(place.first));
    }
    // The plan lists Wi-Fi first, so what covers a narrow channel is known by the time that it is decided.
    std::vector<std::vector<bool>> busy(channelPlan().size());
    for (std::size_t i = 0; i < busy.size(); ++i) {
        const RadioChannel& channel = channelPlan()[i];
        const Place place{channel.technology, std::llround(channel.centerHz / 1e6)};
        const Coverage coverage = coverageOf(channel, tuning_.toHz(wholeSpan));
        if (!settled.contains(place) || coverage == Coverage::None) {
            continue;
        }
        for (Index at = 0; at < snapshots; ++at) {
            busy[i].push_back(channel.technology == Technology::Wifi ? wifiWins(settled, place.second, at)
                                                                     : settled[place][at] > 0);
        }
        if (channel.technology != Technology::Wifi) {
            followUnderWifi(busy, i, evidence.places[place]);
        }
        usage.channels[i] = {snapshots * snapshotS, std::ranges::count(busy[i], true) * snapshotS, coverage};
    }
    constexpr Index otherReach = 4;
    const auto otherBusy =
        std::ranges::count_if(movingMean(evidence.other, otherReach), [](float logit) { return logit > 0; });
    usage.other = {snapshots * snapshotS, otherBusy * snapshotS, Coverage::Full};
    return usage;
}

} // namespace bw::occupancy
