#include "core/workshop/appraisal.h"

#include "core/evaluate/occupancy_studies.h"
#include "core/evaluate/waveform_studies.h"

namespace bw::workshop {

evaluate::Report appraise(const learn::ModelFile& model, const dataset::Dataset& heldOut, bool generated,
                          const Progress& progress) {
    const bool paper = model.card.at("family") == "paper"; // its networks take fifty times as long
    evaluate::Report report;
    const auto run = [&](const auto& studies, const auto& subject, Index count,
                         std::initializer_list<std::string_view> names) {
        for (const auto& study : studies) {
            if (generated && std::ranges::count(names, study.name) > 0) {
                study.run(subject, {.count = count, .progress = progress}, report);
            }
        }
    };
    const evaluate::Settings settings{.progress = progress};
    if (model.card.at("task") == waveform::task) {
        const evaluate::WaveformSubject subject{model, {{}, {}}, {waveform::Model::from(model)}};
        if (const waveform::ExampleSource examples = heldOut.waveforms(); examples.count > 0) {
            evaluate::studyRecorded(subject, examples, settings, report);
        }
        run(evaluate::waveformStudies(), subject, 15, {"snr"});
    } else {
        const Models models{.occupancy = std::make_shared<occupancy::Model>(model)};
        if (const std::vector<occupancy::Example> examples = heldOut.snapshots(); !examples.empty()) {
            evaluate::studyRecorded(models, examples, settings, report);
        }
        run(evaluate::occupancyStudies(), models, paper ? 2 : 20, {"mixtures", "single", "interference"});
    }
    return report;
}

} // namespace bw::workshop
