#include "core/workshop/plan.h"

#include "core/base/files.h"
#include "core/base/words.h"
#include "core/occupancy/training.h"
#include "core/waveform/model.h"
#include "core/waveform/training.h"

#include <QLockFile>

namespace bw::workshop {
namespace {

const std::string planName = "plan" + std::string(learn::checkpointExtension);

/// With all that would make earlier work worthless if it changed.
Json toJson(const Plan& plan, const dataset::Dataset& data) {
    const io::Overrides& given = plan.overrides;
    Json document = {{"release", BANDWATCH_VERSION},
                     {"recipe", plan.recipe.card()["recipe"]},
                     {"generated", plan.generated},
                     {"hold_out", plan.holdOut},
                     {"data", Json::array()},
                     {"overrides",
                      {given.type ? given.type->name() : "", given.rateHz.value_or(0), given.centerHz.value_or(0),
                       given.channel, given.member}}};
    const auto stamp = [&](const std::filesystem::path& path) {
        std::error_code absent;
        document["changed"].push_back(std::filesystem::last_write_time(path, absent).time_since_epoch().count());
    };
    for (const std::filesystem::path& path : plan.data) {
        document["data"].push_back(std::filesystem::absolute(path).string());
        stamp(path);
    }
    for (const io::Recording& recording : data.recordings) {
        stamp(recording.layout().metaPath);
    }
    return document;
}

std::optional<Json> storedIn(const std::filesystem::path& folder) {
    try {
        return readJson(folder / planName);
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<Plan> Plan::interruptedIn(const std::filesystem::path& checkpoints) {
    try {
        const Json stored = storedIn(checkpoints).value_or(Json());
        Plan plan{{stored.at("recipe"), checkpoints / planName}};
        stored.at("generated").get_to(plan.generated);
        stored.at("data").get_to(plan.data);
        stored.at("hold_out").get_to(plan.holdOut);
        plan.task();
        return plan;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

void removeCheckpoints(const std::filesystem::path& folder) {
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
        if (entry.path().extension() == learn::checkpointExtension) {
            std::filesystem::remove(entry.path(), absent);
        }
    }
}

Trained train(const Plan& plan, const learn::Trainer& trainer) {
    plan.recipe.check();
    dataset::Dataset data = dataset::Dataset::open(plan.task(), plan.data, plan.overrides);
    std::optional<QLockFile> lock;
    if (const std::filesystem::path& folder = trainer.checkpoints; !folder.empty()) {
        std::error_code failure;
        std::filesystem::create_directories(folder, failure);
        lock.emplace(QString::fromStdString((folder / "lock").string())).setStaleLockTime(0);
        if (failure || !lock->tryLock()) {
            throw Error(folder, failure ? failure.message()
                                        : user::say("another training run is using it, or it cannot be written"));
        }
        if (const Json wanted = toJson(plan, data); storedIn(folder) != wanted) {
            removeCheckpoints(folder);
            writeJson(folder / planName, wanted);
        }
    }
    Trained trained{.heldOut = plan.holdOut ? data.takeTestPart(plan.recipe.seed()) : dataset::Dataset()};
    trained.model = plan.task() == waveform::task
                        ? waveform::train(plan.recipe, {plan.generated, data.waveforms()}, trainer)
                        : occupancy::train(plan.recipe, {plan.generated, data.snapshots(trainer.progress)}, trainer);
    trained.model.card["generated_data"] = plan.generated;
    for (const std::filesystem::path& path : plan.data) {
        trained.model.card["recordings"].push_back(path.filename().string());
    }
    return trained;
}

} // namespace bw::workshop
