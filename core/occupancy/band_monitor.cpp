#include "core/occupancy/band_monitor.h"

#include "core/base/quantity.h"
#include "core/base/words.h"
#include "core/dsp/spectrum.h"
#include "core/dsp/vector_ops.h"
#include "core/occupancy/ballots.h"

namespace bw::occupancy {
namespace {

constexpr double snapshotS = snapshotSamples / subBandRateHz;
constexpr double rateTolerance = 2e-4; // 1 kHz at a sub-band's edge
/// The least of a Wi-Fi channel that must be seen for anything to be said of it.
constexpr double leastWifiOverlapHz = 1.9e6;

Coverage coverageOf(const RadioChannel& channel, const Band& spanHz) {
    const Band band = channel.bandHz();
    const double least = channel.technology == Technology::Wifi ? leastWifiOverlapHz : 0.7 * band.width();
    const double overlap = band.overlap(spanHz);
    return overlap >= band.width() - 1 ? Coverage::Full : overlap >= least ? Coverage::Partial : Coverage::None;
}

} // namespace

std::optional<std::string> whyNotMapped(const Tuning& tuning) {
    if (!tuning.centerHz) {
        return user::say("the centre frequency is not known");
    }
    if (tuning.toHz(wholeSpan).overlap({2401.5e6, 2492e6}) <= 0) {
        return user::say("{} lies outside the 2.4 GHz band", formatQuantity(*tuning.centerHz, "Hz", 7));
    }
    if (constexpr double greatestRateHz = 1e9; tuning.rateHz > greatestRateHz) {
        return user::say("the sample rate is above {}", formatQuantity(greatestRateHz, "S/s"));
    }
    if (tuning.rateHz < leastRateHz) {
        return user::say("the sample rate is below {}", formatQuantity(leastRateHz, "S/s"));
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
                         Ballots& ballots) const {
    const double perSample = subBand.resampler.ratio() / snapshotSamples;
    std::vector<bool> busy(ballots.snapshots());
    for (const detect::Piece& piece : survey.pieces) {
        const Interval during = Interval{static_cast<Index>((piece.box.time.begin - detect::rowSamples) * perSample),
                                         static_cast<Index>((piece.box.time.end + detect::rowSamples) * perSample) + 1}
                                    .within({0, ballots.snapshots()});
        if (piece.box.band.overlap(subBand.inSource) > 0 && during.length() > 0) {
            std::fill_n(busy.begin() + during.begin, during.length(), true);
        }
    }
    Samples kept;
    std::vector<Index> times;
    if (std::ranges::count(busy, true) > 0) {
        kept = subBand.cut(samples);
        for (Index at = 0; at < std::min(ballots.snapshots(), std::ssize(kept) / snapshotSamples); ++at) {
            if (busy[at]) {
                std::copy_n(&kept[at * snapshotSamples], snapshotSamples, &kept[times.size() * snapshotSamples]);
                times.push_back(at);
            }
        }
        kept.resize(times.size() * snapshotSamples);
    }
    const double noisePower = survey.floor.across(subBand.inSource) * subBandRateHz / tuning_.rateHz;
    const learn::Matrix logits = model_.logits(kept, {noisePower, subBand.covered});

    thread_local WindowedFft transform(windows.back().weights(snapshotSamples));
    learn::Matrix spectra(logits.rows, snapshotSamples);
    for (Index row = 0; row < logits.rows; ++row) {
        transform.powersOf(&kept[row * snapshotSamples], spectra.row(row).data());
        ballots.addOther(times[row], logits.row(row)[otherEnergy]);
    }
    const bool offRaster = std::llround((subBand.centerHz - referenceCenterHz) / 1e6) % 5 != 0;
    for (std::size_t output = 0; output < snapshotClasses.size(); ++output) {
        const SnapshotClass& what = snapshotClasses[output];
        const Band band = Band::around(what.offsetHz / subBandRateHz, occupiedWidthHz(what.technology) / subBandRateHz)
                              .within(subBand.covered);
        if (band.width() < 0.04 || (offRaster && what.technology != Technology::Wifi)) {
            continue;
        }
        const Interval bins{std::llround((band.low + 0.5) * snapshotSamples),
                            std::llround((band.high + 0.5) * snapshotSamples)};
        std::vector<Ballots::Vote> votes(logits.rows);
        for (Index row = 0; row < logits.rows; ++row) {
            const float overNoise =
                sum(spectra.row(row).subspan(bins.begin, bins.length())) / (noisePower * band.width());
            votes[row] = {times[row], logits.row(row)[output], overNoise};
        }
        // A sub-band that sees more of a channel knows more about it.
        ballots.add(what.technology, subBand.centerHz + what.offsetHz, band.width(), votes);
    }
}

Traces BandMonitor::trace(SampleSpan samples, const detect::Survey& survey) const {
    const auto snapshots = static_cast<Index>(samples.size() / tuning_.rateHz / snapshotS + 1e-6);
    if (subBands_.empty() || snapshots == 0) {
        return {};
    }
    Ballots ballots(snapshots);
    for (const SubBand& subBand : subBands_) {
        gather(subBand, samples, survey, ballots);
    }
    return ballots.traces(tuning_.toHz(0.0));
}

double BandMonitor::busySnapshots(const Traces& traces, const Habits& habits, const Place& place) const {
    double busy = 0;
    if (place.first == Technology::Wifi) {
        for (Index step = 0; step < traces.steps(); ++step) {
            busy += traces.wifi.at(place.second)[step] * traces.snapshotsIn(step).length();
        }
        return busy;
    }
    Course course = courseOf(traces, habits, place);
    std::vector<float> shares = model_.busyShares(std::move(course.inputs));
    bridgeRuns(traces, place, course.steps, shares);
    // Under a far stronger packet a channel cannot be seen, and the network gives the odds that its habits suggest.
    // Such odds count only on a channel that is surely in use, so that they never add up on an empty one.
    constexpr float habitualSteps = 12;
    const bool inUse = habits.of(place).busy > habitualSteps || (!shares.empty() && shares[argMax(shares)] > sureShare);
    for (std::size_t i = 0; i < shares.size() && inUse; ++i) {
        constexpr float slight = 0.03F;
        busy += std::clamp((shares[i] - slight) / (1 - 2 * slight), 0.0F, 1.0F) *
                traces.snapshotsIn(course.steps[i]).length();
    }
    return busy;
}

Usage BandMonitor::measure(const Traces& traces, const Habits& habits) const {
    Usage usage;
    const double observedS = traces.snapshots * snapshotS;
    for (std::size_t i = 0; i < usage.channels.size(); ++i) {
        const Place place = placeOf(channelPlan()[i]);
        const bool traced =
            place.first == Technology::Wifi ? traces.wifi.contains(place.second) : traces.narrow.contains(place);
        if (const Coverage coverage = coverageOf(channelPlan()[i], tuning_.toHz(wholeSpan));
            traced && coverage != Coverage::None) {
            usage.channels[i] = {observedS, busySnapshots(traces, habits, place) * snapshotS, coverage};
        }
    }
    usage.other = {observedS, traces.otherSnapshots * snapshotS, observedS > 0 ? Coverage::Full : Coverage::None};
    return usage;
}

} // namespace bw::occupancy
