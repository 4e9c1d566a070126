// The commands that keep and read evidence: record and log.
#include "app/commands/application.h"
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/inputs.h"
#include "core/evidence/recorder.h"
#include "core/evidence/signal_log.h"
#include "core/io/sigmf_writer.h"

namespace bw::app {

void runRecord(const Options& options) {
    checkWritable(io::dataPathFor(options.out), options);
    checkWritable(options.out, options);
    // An empty file may be replaced too, and nothing else has come this far without --force.
    evidence::Recorder recorder(options.out, options.input.overrides.type.value_or(io::DataType()), true,
                                {{"core:hw", options.input.device.value_or(std::string(simulatedName))}});
    const std::unique_ptr<Source> source = openSource(options.input);
    const Index wanted = samplesWanted(options.input, *source);
    const Progress progress = progressBar();
    while (const std::optional<Block> block =
               recorder.samples() < wanted ? source->read(wanted - recorder.samples()) : std::nullopt) {
        if (!block->samples.empty()) {
            recorder.add(*block);
        }
        progress("Recording", static_cast<double>(recorder.samples()) / wanted);
    }
    progress("Recording", 1);
}

void runLog(const Options& options) {
    const std::filesystem::path path =
        options.log.value_or("").empty() ? evidence::SignalLog::usualPath() : options.log.value_or("");
    if (std::error_code absent; !std::filesystem::exists(path, absent)) {
        throw Error(path, "there is no log yet");
    }
    startDatabases();
    evidence::SignalLog(path).exportCsv(options.logFilter, print);
}

} // namespace bw::app
