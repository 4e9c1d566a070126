#include "core/waveform/exemplars.h"

#include "core/base/error.h"
#include "core/base/words.h"

#include <map>

namespace bw::waveform {

void storeExemplars(learn::ModelFile& model, const FeatureSet& set) {
    constexpr std::size_t mostOfEach = 400;
    std::map<std::string, std::vector<Index>> rows;
    for (Index row = 0; row < set.features.rows; ++row) {
        if (set.families[row].empty()) {
            rows[set.labels[row]].push_back(row);
        }
    }
    std::vector<Index> kept;
    Json counts = Json::object();
    for (const auto& [label, own] : rows) {
        const std::size_t count = std::min(own.size(), mostOfEach);
        counts[label] = count;
        for (std::size_t i = 0; i < count; ++i) {
            kept.push_back(own[i * own.size() / count]);
        }
    }
    if (!kept.empty()) {
        model.card["exemplars"] = counts;
        model.vectors["exemplars"] = set.features.select(kept).values;
    }
}

FeatureSet storedExemplars(const learn::ModelFile& model, Index width) {
    FeatureSet set{{0, width}};
    if (!model.vectors.contains("exemplars")) {
        return set;
    }
    set.features.append(model.vectors.at("exemplars"));
    for (const auto& [label, count] : model.card.at("exemplars").items()) {
        set.labels.insert(set.labels.end(), std::clamp<Index>(count, 0, set.features.rows), label);
    }
    if (std::ssize(set.labels) * width != std::ssize(set.features.values)) {
        throw Error(model.path, user::say("the model's exemplars are damaged"));
    }
    set.families.resize(set.labels.size());
    set.bursts.resize(set.labels.size());
    return set;
}

} // namespace bw::waveform
