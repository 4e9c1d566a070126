// The commands that need no model: info, spectrum and devices.
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "core/base/quantity.h"
#include "core/pipeline/file_spectrum.h"
#include "core/radio/radio.h"

#include <format>

namespace bw::app {

void runInfo(const Options& options) {
    const io::Recording recording(options.input.file, options.input.overrides);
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
                   {"annotations", recording.layout().annotations.size()}});
        return;
    }
    print(std::format("Format       {}\nRate         {}\nCentre       {}\nSamples      {}\nDuration     {}\n"
                      "Channels     {}\nSegments     {}\nAnnotations  {}\n",
                      recording.type().name(), formatQuantity(tuning.rateHz, "S/s", 10),
                      tuning.centerHz ? formatQuantity(*tuning.centerHz, "Hz", 12) : "not known", recording.samples(),
                      formatQuantity(seconds, "s"), recording.layout().channels, recording.segments().size(),
                      recording.layout().annotations.size()));
}

void runSpectrum(const Options& options) {
    const io::Recording recording(options.input.file, options.input.overrides);
    const FileSpectrum spectrum = spectrumOf(recording, options.spectrum, progressBar());
    print("frequency_hz,mean_dbfs,max_dbfs,density_dbfs_hz\n");
    for (const SpectrumPoint& point : spectrum.points) {
        print(std::format("{:.15g},{:.3f},{:.3f},{:.3f}\n", point.frequencyHz, point.meanDbfs, point.maxDbfs,
                          point.densityDbfsHz));
    }
    if (spectrum.spoiled > 0) {
        tell(std::format("{}: {} transforms held NaN or Inf and were left out", recording.path().string(),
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
