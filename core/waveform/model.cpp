#include "core/waveform/model.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/dsp/vector_ops.h"
#include "core/learn/model_file.h"
#include "core/waveform/default_model.h"
#include "core/waveform/paper_model.h"

namespace bw::waveform {
namespace {

std::string regionName(const std::string& className, RegionDesign design) {
    switch (design) {
    case RegionDesign::Two:
        return "known";
    case RegionDesign::Three:
        return className == "lfm" ? "radar" : "communications";
    default:
        return className;
    }
}

double upperEnd(const learn::ModelFile& file, const std::string& className, double falseAlarmPercent) {
    if (!file.card.contains("region_ends")) {
        throw Error(file.path, user::say("the model's card has no regions for other false-alarm rates"));
    }
    const auto ends = file.card["region_ends"].at(className).get<std::array<double, falseAlarmPercents.size()>>();
    const std::size_t above =
        std::upper_bound(falseAlarmPercents.begin() + 1, falseAlarmPercents.end() - 1, falseAlarmPercent) -
        falseAlarmPercents.begin();
    return std::lerp(ends[above - 1], ends[above],
                     std::log(falseAlarmPercent / falseAlarmPercents[above - 1]) /
                         std::log(falseAlarmPercents[above] / falseAlarmPercents[above - 1]));
}

} // namespace

std::shared_ptr<const Model> Model::load(const std::filesystem::path& path, const Regions& regions) {
    return from(learn::ModelFile::load(path, task), regions);
}

std::shared_ptr<const Model> Model::from(const learn::ModelFile& file, const Regions& regions) {
    try {
        if (file.card.at("family") == "paper") {
            return std::make_shared<PaperModel>(file, regions);
        }
        return std::make_shared<DefaultModel>(file, regions);
    } catch (const Json::exception& failure) {
        throw Error(file.path, user::say("the model's card is damaged: {}", describe(failure)));
    }
}

Model::Model(const learn::ModelFile& file, const Regions& regions) : classes_(file.card.at("classes")) {
    if (classes_.empty()) {
        throw Error(file.path, user::say("the model has no classes"));
    }
    for (const std::string& name : classes_) {
        const RegionDesign design = regions.design;
        auto [low, high] = file.card.at("regions").at(name).get<std::array<double, 2>>();
        high = regions.falseAlarmPercent ? upperEnd(file, name, *regions.falseAlarmPercent) : high;
        auto region = std::ranges::find(regions_, regionName(name, design), &KnownRegion::name);
        if (region == regions_.end()) {
            region = regions_.insert(region, {regionName(name, design), low, high});
        }
        region->low = std::min(region->low, low);
        region->high = std::max(region->high, high);
        regionIndices_.push_back(region - regions_.begin());
    }
}

Verdict Model::judge(SampleSpan frame, const Channel& channel, bool thorough) const {
    if (!channel.usable && !allUsable(frame)) {
        return {Outcome::Invalid};
    }
    if (frame.size() * channel.band.width() < leastEvidence) {
        return {Outcome::Unjudged};
    }
    Verdict verdict = assess(frame, channel, thorough);
    if (std::ranges::all_of(frame, [&](Complex sample) { return sample == frame.front(); })) {
        verdict.outcome = Outcome::Noise; // digital silence, at any offset
    }
    return verdict;
}

Verdict Model::judge(SampleSpan frame) const {
    if (!allUsable(frame)) {
        return {Outcome::Invalid};
    }
    const Box box = strongestSignal(frame);
    return judge(slice(frame, box.time), {.band = box.band, .usable = true});
}

} // namespace bw::waveform
