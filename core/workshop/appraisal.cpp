#include "core/workshop/appraisal.h"

#include "core/base/words.h"
#include "core/evaluate/occupancy_studies.h"
#include "core/evaluate/waveform_studies.h"

#include <format>

namespace bw::workshop {
namespace {

evaluate::Report appraiseOne(const learn::ModelFile& model, const dataset::Dataset& heldOut, bool generated, bool brief,
                             const Progress& progress) {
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
        if (const std::vector<occupancy::Example> examples = heldOut.snapshots(progress); !examples.empty()) {
            evaluate::studyRecorded(models, examples, settings, report);
        }
        run(evaluate::occupancyStudies(), models, brief ? 2 : 20, {"mixtures", "single", "interference"});
    }
    return report;
}

} // namespace

std::array<evaluate::Report, 2> appraise(const learn::ModelFile& fresh, const learn::ModelFile& inUse,
                                         const dataset::Dataset& heldOut, bool generated, const Progress& progress) {
    // The paper's networks take fifty times as long.
    const bool brief = fresh.card.at("family") == "paper" || inUse.card.at("family") == "paper";
    const auto test = [&](const learn::ModelFile& model, const std::string& stage) {
        return appraiseOne(model, heldOut, generated, brief, [&](std::string_view step, double done) {
            progress(std::format("{} ({})", stage, step), done);
        });
    };
    return {test(fresh, user::say("Testing the new model")), test(inUse, user::say("Testing the one in use"))};
}

} // namespace bw::workshop
