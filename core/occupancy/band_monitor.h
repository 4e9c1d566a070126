// From snapshots to a band: which channels of the real plans are busy, and for how much of the time.
#pragma once

#include "core/base/tuning.h"
#include "core/detect/survey.h"
#include "core/dsp/resampler.h"
#include "core/occupancy/course.h"
#include "core/occupancy/model.h"
#include "core/occupancy/usage.h"

#include <optional>

namespace bw::occupancy {

class Ballots;

inline constexpr double leastRateHz = 2e6;

/// Why a source's occupancy cannot be mapped, or nothing if it can.
std::optional<std::string> whyNotMapped(const Tuning& tuning);

/// The centres of the fewest sub-bands that hold every channel in the span.
std::vector<double> subBandCentersHz(const Band& spanHz);

/// The 10 MHz around one centre, as seen from a source.
struct SubBand {
    SubBand(const Tuning& source, double subBandCenterHz);

    /// The source's samples at the sub-band's centre and rate.
    Samples cut(SampleSpan samples) const;

    double centerHz;
    Band inSource; ///< In the source's cycles per sample.
    Band covered;  ///< In its own.
    Resampler resampler;
};

/// Maps one tuning. Any thread may call it.
class BandMonitor {
public:
    BandMonitor(const Model& model, const Tuning& tuning);

    const Tuning& tuning() const { return tuning_; }
    /// Judges `samples`, which start where the chunk of `survey` does. Where it found nothing, the band is idle.
    Traces trace(SampleSpan samples, const detect::Survey& survey) const;
    /// `habits` has taken in `traces`.
    Usage measure(const Traces& traces, const Habits& habits) const;

private:
    double busySnapshots(const Traces& traces, const Habits& habits, const Place& place) const;
    void gather(const SubBand& subBand, SampleSpan samples, const detect::Survey& survey, Ballots& ballots) const;

    const Model& model_;
    Tuning tuning_;
    std::vector<SubBand> subBands_;
};

} // namespace bw::occupancy
