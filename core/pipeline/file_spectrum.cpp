#include "core/pipeline/file_spectrum.h"

#include "core/base/words.h"

#include <map>
#include <mutex>
#include <thread>

namespace bw {
namespace {

/// Samples are read about this many at a time, which fits the cache.
constexpr Index samplesPerRead = 1 << 15;
constexpr Index samplesPerTask = 1 << 21;

struct Total {
    PowerSpectrum spectrum;
    double resolution = 0; ///< Summed over the transforms, since a padded one has a wider bin.
};

/// One thread's share of the work.
class Transformer {
public:
    Transformer(const io::Recording& recording, const SpectrumSettings& settings)
        : recording_(recording), analyzer_(settings) {}

    void add(const Interval& time) {
        if (recording_.holdsPlainShorts() && time.length() >= analyzer_.settings().size) {
            shorts_.resize(time.length());
            recording_.readStored(time.begin, std::as_writable_bytes(std::span(shorts_)));
            analyzer_.add(shorts_);
        } else {
            samples_.resize(time.length());
            recording_.read(time.begin, samples_);
            analyzer_.add(samples_);
        }
    }
    PowerSpectrum take() { return analyzer_.take(); }

private:
    const io::Recording& recording_;
    SpectrumAnalyzer analyzer_;
    AlignedVector<PackedShorts> shorts_;
    AlignedVector<Complex> samples_;
};

PowerSpectrum spectrumDuring(const io::Recording& recording, const Interval& time, const SpectrumSettings& settings,
                             const Progress& progress) {
    const Index hop = settings.hop();
    const Index perRead = std::max<Index>(2, samplesPerRead / std::max(hop, settings.size / 8));
    const Index perTask = perRead * std::max<Index>(8, samplesPerTask / (perRead * settings.size));
    const Index whole = settings.transformsIn(time.length());
    PowerSpectrum total(settings.size);
    // Making one costs as much as several large transforms.
    std::map<std::thread::id, std::optional<Transformer>> transformers;
    std::mutex mutex;
    parallelFor(
        std::max<Index>(1, (whole + perTask - 1) / perTask), user::say("Transforming"), progress, [&](Index task) {
            std::unique_lock lock(mutex);
            std::optional<Transformer>& own = transformers[std::this_thread::get_id()];
            lock.unlock();
            Transformer& transformer = own ? *own : own.emplace(recording, settings);
            for (Index first = task * perTask; first < std::min(whole, (task + 1) * perTask); first += perRead) {
                const Index last = std::min(whole, first + perRead) - 1;
                transformer.add(Interval{first * hop, last * hop + settings.size}.shifted(time.begin));
            }
            if (task == 0 && (whole == 0 || (whole - 1) * hop + settings.size < time.length())) {
                transformer.add(time.within({time.end - settings.size, time.end}));
            }
            const PowerSpectrum part = transformer.take();
            lock.lock();
            total.add(part);
        });
    return total;
}

} // namespace

FileSpectrum spectrumOf(const io::Recording& recording, const SpectrumSettings& settings, const Progress& progress) {
    std::map<std::pair<double, double>, Total> totals; // by centre and rate
    for (const io::Segment& segment : recording.segments()) {
        Total& total =
            totals.try_emplace({segment.tuning.toHz(0.0), segment.tuning.rateHz}, PowerSpectrum(settings.size))
                .first->second;
        const PowerSpectrum spectrum = spectrumDuring(recording, segment.time, settings, progress);
        total.spectrum.add(spectrum);
        total.resolution += spectrum.transforms * settings.resolution(std::min(settings.size, segment.time.length()));
    }

    FileSpectrum result;
    for (const auto& [tuning, total] : totals) {
        const auto [centerHz, rateHz] = tuning;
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
