// Everything that decides how a model is trained: with a seed, a recipe makes the model again.
#pragma once

#include "core/base/json.h"
#include "core/base/words.h"
#include "core/learn/engine.h"

namespace bw::learn {

inline constexpr int recipeFormatVersion = 1;
inline constexpr std::array<std::string_view, 3> presets{"quick", "full", "paper"};

class Recipe {
public:
    /// Throws an Error that names the file if it is not a recipe for that task.
    static Recipe load(const std::filesystem::path& path, std::string_view task);
    static Recipe preset(std::string_view task, std::string_view name);
    /// The recipe that a model's card records.
    Recipe(Json settings, std::filesystem::path source) : settings_(std::move(settings)), source_(std::move(source)) {}

    /// A setting by its path, such as `/classifier/epochs`. Throws an Error if it is missing or of another type.
    template <typename T>
    T get(const std::string& pointer) const {
        try {
            return settings_.at(Json::json_pointer(pointer)).get<T>();
        } catch (const Json::exception&) {
            fail(pointer, user::say("is missing or of the wrong type"));
        }
    }
    bool has(const std::string& pointer) const { return settings_.contains(Json::json_pointer(pointer)); }
    /// A number that must lie in a range.
    double number(const std::string& pointer, double least, double most) const;
    void set(const std::string& pointer, const Json& value) { settings_[Json::json_pointer(pointer)] = value; }
    /// Changes a setting that the recipe has, to what a user typed: a word as it is, and anything else as JSON.
    void setFromText(const std::string& pointer, std::string_view text);
    /// Gives every network this many epochs.
    void setEpochs(Index epochs);

    /// Throws an Error for a setting that is out of range, without waiting for training to meet it.
    void check() const;

    bool isPaper() const { return get<std::string>("/family") == "paper"; }
    std::uint64_t seed() const { return get<std::uint64_t>("/seed"); }
    Index count() const;
    /// The section of one network, such as `classifier`.
    Schedule schedule(const std::string& network) const;
    /// An untrained perceptron with that section's hidden layers and dropout.
    Network perceptron(const std::string& network, Index inputs, Index outputs) const;
    /// The start of a card for a model that is trained from this recipe.
    Json card() const;

private:
    [[noreturn]] void fail(const std::string& pointer, std::string_view problem) const;

    Json settings_;
    std::filesystem::path source_;
};

} // namespace bw::learn
