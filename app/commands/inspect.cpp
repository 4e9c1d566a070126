// The commands that need no model: info, spectrum, extract and devices.
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/inputs.h"
#include "core/base/quantity.h"
#include "core/io/checksum.h"
#include "core/io/sigmf_writer.h"
#include "core/pipeline/file_spectrum.h"
#include "core/pipeline/selection.h"
#include "core/radio/radio.h"
#include "core/source/file_source.h"

#include <format>

namespace bw::app {

void runExtract(const Options& options) {
    checkWritable(io::dataPathFor(options.out), options);
    checkWritable(options.out, options);
    const std::shared_ptr<const io::Recording> recording = openRecording(options.input);
    const Tuning& tuning = recording->segmentAt(options.start).tuning;
    const Interval time = Interval{0, options.count.value_or(recording->samples())}.shifted(options.start);
    if (std::error_code absent; std::filesystem::equivalent(options.out, recording->layout().metaPath, absent)) {
        throw Error(options.out, "that is the recording itself; choose another name");
    }
    exportSelection(readerOf(recording),
                    {time.within({0, recording->samples()}),
                     Band::around(tuning.toHz(0.0) + options.offsetHz, options.bandwidthHz.value_or(tuning.rateHz))},
                    {}, options.out, progressBar());
}

void runInfo(const Options& options) {
    const std::shared_ptr<const io::Recording> opened = openRecording(options.input);
    const io::Recording& recording = *opened;
    const io::Origins& origins = recording.layout().origins;
    if (options.verify) {
        io::verifyChecksum(recording, progressBar());
    }
    const Tuning& tuning = recording.segments().front().tuning;
    const double seconds = recording.samples() / tuning.rateHz;
    if (options.json) {
        printJson({{"format", recording.type().name()},
                   {"rate_hz", tuning.rateHz},
                   {"center_hz", tuning.centerHz ? Json(*tuning.centerHz) : Json()},
                   {"samples", recording.samples()},
                   {"duration_s", seconds},
                   {"channels", recording.layout().channels},
                   {"segments", recording.segments().size()},
                   {"annotations", recording.layout().annotations.size()},
                   {"origins",
                    {{"format", nameOf(origins.type)},
                     {"rate_hz", nameOf(origins.rate)},
                     {"center_hz", nameOf(origins.center)}}},
                   {"members", recording.layout().members}});
        return;
    }
    print(std::format(
        "Format       {} ({})\nRate         {} ({})\nCentre       {}\nSamples      {}\nDuration     {}\n"
        "Channels     {}\nSegments     {}\nAnnotations  {}\n",
        recording.type().name(), nameOf(origins.type), formatQuantity(tuning.rateHz, "S/s", 10), nameOf(origins.rate),
        tuning.centerHz ? std::format("{} ({})", formatQuantity(*tuning.centerHz, "Hz", 12), nameOf(origins.center))
                        : "not known",
        recording.samples(), formatQuantity(seconds, "s"), recording.layout().channels, recording.segments().size(),
        recording.layout().annotations.size()));
    for (const std::string& member : recording.layout().members) {
        print(std::format("Member       {}\n", member));
    }
}

void runSpectrum(const Options& options) {
    const std::shared_ptr<const io::Recording> recording = openRecording(options.input);
    const FileSpectrum spectrum = spectrumOf(*recording, options.spectrum, progressBar());
    print("frequency_hz,mean_dbfs,max_dbfs,density_dbfs_hz\n");
    std::vector<std::string> pages(spectrum.points.size() / 4096 +
                                   1); // a million lines take longer than their transforms
    parallelFor(std::ssize(pages), [&](Index page) {
        const Interval some = Interval{0, std::ssize(spectrum.points)}.part(page, std::ssize(pages));
        for (const SpectrumPoint& point : std::span(spectrum.points).subspan(some.begin, some.length())) {
            pages[page] += std::format("{:.15g},{:.3f},{:.3f},{:.3f}\n", point.frequencyHz, point.meanDbfs,
                                       point.maxDbfs, point.densityDbfsHz);
        }
    });
    std::ranges::for_each(pages, print);
    if (spectrum.spoiled > 0) {
        tell(std::format("{}: {} transforms held NaN or Inf and were left out", recording->path().string(),
                         spectrum.spoiled));
    }
}

void runDevices(const Options& options) {
    const std::vector<radio::Found> radios = radio::findRadios(options.input.device.value_or(""));
    for (const radio::Found& found : radios) {
        if (options.json) {
            printJson({{"label", found.label}, {"device", found.arguments}});
        } else {
            print(std::format("{}\n    --device '{}'\n", found.label, found.arguments));
        }
    }
    if (radios.empty()) {
        tell("no radio was found; each kind needs its SoapySDR module, such as soapysdr0.8-module-hackrf");
    }
}

} // namespace bw::app
