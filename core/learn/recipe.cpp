#include "core/learn/recipe.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/words.h"

#include <QString>

#include <format>
#include <numeric>

namespace bw::learn {

Recipe Recipe::load(const std::filesystem::path& path, std::string_view task) {
    Recipe recipe(readJson(path), path);
    if (recipe.get<int>("/format_version") > recipeFormatVersion) {
        throw Error(path, user::say("the recipe needs a newer Bandwatch"));
    }
    if (const auto found = recipe.get<std::string>("/task"); found != task) {
        throw Error(path, user::say("the recipe is for the {} task, not for {}", found, task));
    }
    return recipe;
}

Recipe Recipe::preset(std::string_view task, std::string_view name) {
    return load(installedPath(std::format("share/bandwatch/recipes/{}-{}.json", task, name)), task);
}

double Recipe::number(const std::string& pointer, double least, double most) const {
    const auto value = get<double>(pointer);
    if (value < least || value > most) {
        fail(pointer, user::say("must be from {} to {}", least, most));
    }
    return value;
}

void Recipe::setFromText(const std::string& pointer, std::string_view text) {
    const Json before = get<Json>(pointer);
    std::string typed = QString::fromUtf8(text).trimmed().toStdString();
    if (before.is_number()) {
        std::ranges::replace(typed, ',', '.');
    }
    const Json value = before.is_string() ? Json(typed) : parseJson(typed, pointer);
    // Otherwise 50,000 and 50.000 would both be fifty.
    const std::string_view key = std::string_view(pointer).substr(pointer.rfind('/') + 1);
    constexpr std::array<std::string_view, 5> wholeKeys{"batch", "bins", "count", "epochs", "seed"};
    if (std::ranges::count(wholeKeys, key) > 0 && !value.is_number_integer()) {
        fail(pointer, user::say("must be a whole number, in digits alone"));
    }
    set(pointer, value);
}

void Recipe::setEpochs(Index epochs) {
    for (Json& section : settings_) {
        if (section.contains("epochs")) {
            section["epochs"] = epochs;
        }
    }
}

void Recipe::check() const {
    seed();
    count();
    for (const auto& [pointer, most] : {std::pair("/unknown_distance", 10.0),
                                        {"/band/count", 1e4},
                                        {"/watchdog/count", 2e6},
                                        {"/false_positives/802.11", 1},
                                        {"/false_positives/802.15.1", 1},
                                        {"/false_positives/802.15.4", 1}}) {
        if (has(pointer)) {
            number(pointer, std::string_view(pointer).ends_with("count") ? 1 : 0, most);
        }
    }
    for (const auto& [name, section] : settings_.items()) {
        if (section.contains("epochs")) {
            schedule(name);
        }
        if (section.contains("hidden")) {
            perceptron(name, 1, 1);
        }
        if (name.ends_with("_share") || name.ends_with("_keeps") || name == "least_known") {
            number('/' + name, name.ends_with("_keeps") ? 0.5 : 0, 1);
        }
    }
}

Index Recipe::count() const {
    return static_cast<Index>(number("/count", 1, 2e6));
}

Schedule Recipe::schedule(const std::string& network) const {
    static constexpr std::array<std::string_view, 3> optimizers{"adam", "adamw", "adamax"};
    const std::string section = '/' + network;
    const auto* const optimizer = std::ranges::find(optimizers, get<std::string>(section + "/optimizer"));
    if (optimizer == optimizers.end()) {
        fail(section + "/optimizer", user::say("must be adam, adamw or adamax"));
    }
    return {.optimizer = static_cast<Optimizer>(optimizer - optimizers.begin()),
            .epochs = static_cast<Index>(number(section + "/epochs", 1, 1e5)),
            .batch = static_cast<Index>(number(section + "/batch", 1, 16384)),
            .learningRate = number(section + "/learning_rate", 0, 10),
            .anneal = get<bool>(section + "/anneal"),
            .weightDecay = number(section + "/weight_decay", 0, 10),
            .inputNoise = number(section + "/input_noise", 0, 10)};
}

Network Recipe::perceptron(const std::string& network, Index inputs, Index outputs) const {
    const std::string section = '/' + network;
    auto widths = get<std::vector<Index>>(section + "/hidden");
    if (widths.size() > 16 || !std::ranges::all_of(widths, [](Index width) { return width >= 1 && width <= 4096; })) {
        fail(section + "/hidden", user::say("must be at most 16 widths from 1 to 4096"));
    }
    // With more, a checkpoint would be past the limit on a model's size.
    if (constexpr Index mostWeights = 17000000;
        !widths.empty() &&
        std::inner_product(widths.begin() + 1, widths.end(), widths.begin(), Index{0}) > mostWeights) {
        fail(section + "/hidden", user::say("must have at most {} weights between its layers", mostWeights));
    }
    widths.insert(widths.begin(), inputs);
    widths.push_back(outputs);
    return Network::perceptron(widths, number(section + "/dropout", 0, 0.9));
}

Json Recipe::card() const {
    return {{"task", get<std::string>("/task")}, {"family", get<std::string>("/family")}, {"recipe", settings_}};
}

void Recipe::fail(const std::string& pointer, std::string_view problem) const {
    throw Error(source_, user::say("the recipe's setting {} {}", pointer, problem));
}

} // namespace bw::learn
