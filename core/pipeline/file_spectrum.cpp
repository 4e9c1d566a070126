#include "core/pipeline/file_spectrum.h"

#include "core/base/words.h"

#include <map>
#include <mutex>

namespace bw {
namespace {

/// Samples are read about this many at a time, which fits the cache.
constexpr Index samplesPerRead = 1 << 15;
constexpr Index readsPerTask = 64;

struct Total {
    PowerSpectrum spectrum;
    double resolution = 0; ///< Summed over the transforms, since a padded one has a wider bin.
};

} // namespace

FileSpectrum spectrumOf(const io::Recording& recording, const SpectrumSettings& settings, const Progress& progress) {
    const Index hop = settings.hop();
    const Index perRead = std::max<Index>(4, samplesPerRead / std::max(hop, settings.size / 8));
    const Index perTask = perRead * readsPerTask;
    std::map<double, Total> totals; // by centre
    std::mutex adding;
    for (const io::Segment& segment : recording.segments()) {
        Total& total = totals.try_emplace(segment.tuning.toHz(0.0), PowerSpectrum(settings.size)).first->second;
        const Index whole = settings.transformsIn(segment.time.length());
        const bool remainder = whole == 0 || (whole - 1) * hop + settings.size < segment.time.length();
        const Index tasks = std::max<Index>(1, (whole + perTask - 1) / perTask);
        parallelFor(tasks, user::say("Transforming"), progress, [&](Index task) {
            SpectrumAnalyzer analyzer(settings);
            Samples samples;
            const auto add = [&](const Interval& time) {
                samples.resize(time.length());
                recording.read(time.begin, samples);
                analyzer.add(samples);
            };
            for (Index first = task * perTask; first < std::min(whole, (task + 1) * perTask); first += perRead) {
                const Index last = std::min(whole, first + perRead) - 1;
                add(Interval{first * hop, last * hop + settings.size}.shifted(segment.time.begin));
            }
            if (task == 0 && remainder) {
                add(segment.time.within({segment.time.end - settings.size, segment.time.end}));
            }
            const PowerSpectrum part = analyzer.take();
            const Index length = std::min(settings.size, segment.time.length());
            const std::scoped_lock lock(adding);
            total.spectrum.add(part);
            total.resolution += part.transforms * settings.resolution(length);
        });
    }

    FileSpectrum result;
    const double rateHz = recording.segments().front().tuning.rateHz;
    for (const auto& [centerHz, total] : totals) {
        const PowerSpectrum& spectrum = total.spectrum;
        result.spoiled += spectrum.spoiled;
        for (Index bin = 0; bin < settings.size && spectrum.transforms > 0; ++bin) {
            result.points.push_back({centerHz + settings.frequency(bin) * rateHz,
                                     toDb(spectrum.total[bin] / spectrum.transforms), toDb(spectrum.peak[bin]),
                                     toDb(spectrum.total[bin] / total.resolution / rateHz)});
        }
    }
    if (result.points.empty()) {
        throw Error(recording.path(), user::say("every transform holds NaN or Inf; is the sample format right?"));
    }
    std::ranges::stable_sort(result.points, {}, &SpectrumPoint::frequencyHz);
    return result;
}

} // namespace bw
