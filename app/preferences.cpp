#include "app/preferences.h"

#include "core/base/files.h"

#include <QSettings>

namespace bw::app::preferences {
namespace {

constexpr std::array ruleKinds{"unknown", "class", "level", "duty"};

/// Each group of values is one JSON object.
Json read(const char* key) {
    try {
        const Json stored = parseJson(QSettings().value(key).toString().toStdString(), key);
        return stored.is_object() ? stored : Json::object();
    } catch (const Error&) {
        return Json::object();
    }
}

void write(const char* key, const Json& values) {
    QSettings settings;
    settings.setValue("format_version", formatVersion);
    settings.setValue(key, QString::fromStdString(values.dump(-1, ' ', false, Json::error_handler_t::replace)));
}

template <typename T>
std::optional<T> field(const Json& object, const char* key) {
    try {
        return object.at(key).get<T>();
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

std::optional<double> number(const Json& object, const char* key, const Band& range) {
    const std::optional<double> value = field<double>(object, key);
    return value && range.contains(*value) ? value : std::nullopt;
}

template <typename T>
Json orNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

} // namespace

void repair() {
    QSettings settings;
    if (settings.allKeys(); settings.status() == QSettings::FormatError) {
        settings.setValue("format_version", formatVersion); // writing leaves out the lines that could not be read
    }
}

evidence::Policy policy() {
    const Json stored = read("evidence/policy");
    evidence::Policy policy;
    policy.folder = field<std::string>(stored, "folder").value_or(userDataPath("recordings"));
    policy.beforeS = number(stored, "before_s", {0, evidence::longestBeforeS}).value_or(policy.beforeS);
    policy.afterS = number(stored, "after_s", {0, evidence::longestAfterS}).value_or(policy.afterS);
    policy.quotaBytes = number(stored, "quota_bytes", {0, 1e15}).value_or(policy.quotaBytes);
    policy.type = field<std::string>(stored, "format") == "ci16_le"
                      ? io::DataType{true, io::DataType::Number::Signed, 16}
                      : policy.type;
    for (const Json& entry : stored.value("rules", Json::array())) {
        const auto* const kind = std::ranges::find(ruleKinds, field<std::string>(entry, "kind").value_or(""));
        evidence::Rule rule{static_cast<evidence::Rule::Kind>(kind - ruleKinds.begin()),
                            field<std::string>(entry, "label").value_or(""),
                            field<double>(entry, "threshold").value_or(0)};
        rule.bandHz = {field<double>(entry, "low_hz").value_or(rule.bandHz.low),
                       field<double>(entry, "high_hz").value_or(rule.bandHz.high)};
        rule.record = field<bool>(entry, "record") == true;
        if (kind != ruleKinds.end()) {
            policy.rules.push_back(rule);
        }
    }
    return policy;
}

void setPolicy(const evidence::Policy& policy) {
    Json rules = Json::array();
    for (const evidence::Rule& rule : policy.rules) {
        rules.push_back({{"kind", ruleKinds[static_cast<std::size_t>(rule.kind)]},
                         {"label", rule.label},
                         {"threshold", rule.threshold},
                         {"low_hz", rule.bandHz.low},
                         {"high_hz", rule.bandHz.high},
                         {"record", rule.record}});
    }
    write("evidence/policy", {{"folder", policy.folder.string()},
                              {"before_s", policy.beforeS},
                              {"after_s", policy.afterS},
                              {"quota_bytes", policy.quotaBytes},
                              {"format", policy.type.name()},
                              {"rules", rules}});
}

std::optional<radio::Settings> lastRadio() {
    const Json stored = read("radio/last");
    radio::Settings settings{field<std::string>(stored, "arguments").value_or("")};
    settings.rateHz = number(stored, "rate_hz", {1, 1e10}).value_or(settings.rateHz);
    settings.centerHz = number(stored, "center_hz", {0, 1e12}).value_or(settings.centerHz);
    settings.bandwidthHz = number(stored, "bandwidth_hz", {1, 1e10});
    settings.automaticGain = field<bool>(stored, "automatic_gain");
    settings.gainDb = field<double>(stored, "gain_db");
    settings.gainsDb = field<std::map<std::string, double>>(stored, "gains_db").value_or(settings.gainsDb);
    settings.antenna = field<std::string>(stored, "antenna").value_or("");
    settings.ppm = number(stored, "ppm", {-1000, 1000});
    settings.removeDc = field<bool>(stored, "remove_dc") == true;
    settings.swapIq = field<bool>(stored, "swap_iq") == true;
    return settings.arguments.empty() ? std::nullopt : std::optional(settings);
}

radio::Settings radioFor(const std::string& arguments) {
    const std::optional<radio::Settings> last = lastRadio();
    return last && last->arguments == arguments ? *last : radio::Settings{arguments};
}

void setLastRadio(const radio::Settings& settings) {
    // The driver's own settings are left out: one of them puts power on the antenna, which may be another by then.
    write("radio/last", {{"arguments", settings.arguments},
                         {"rate_hz", settings.rateHz},
                         {"center_hz", settings.centerHz},
                         {"bandwidth_hz", orNull(settings.bandwidthHz)},
                         {"automatic_gain", orNull(settings.automaticGain)},
                         {"gain_db", orNull(settings.gainDb)},
                         {"gains_db", settings.gainsDb},
                         {"antenna", settings.antenna},
                         {"ppm", orNull(settings.ppm)},
                         {"remove_dc", settings.removeDc},
                         {"swap_iq", settings.swapIq}});
}

Bookmarks bookmarks() {
    Bookmarks found;
    const Json stored = read("radio/bookmarks");
    for (const auto& [name, centerHz] : stored.items()) {
        if (centerHz.is_number()) {
            found[name] = centerHz;
        }
    }
    return found;
}

void setBookmarks(const Bookmarks& bookmarks) {
    write("radio/bookmarks", bookmarks);
}

ModelPaths models() {
    const Json stored = read("models/chosen");
    ModelPaths paths = ModelPaths::shipped();
    // The shipped ones go by name, since the program may move.
    const auto pathOf = [&](const char* key, const std::filesystem::path& shipped) {
        const std::filesystem::path path = field<std::string>(stored, key).value_or(shipped);
        return path.is_relative() ? shipped.parent_path() / path : path;
    };
    paths.waveform = pathOf("waveform", paths.waveform);
    paths.occupancy = pathOf("occupancy", paths.occupancy);
    paths.regions = {static_cast<waveform::RegionDesign>(number(stored, "regions", {0, 2}).value_or(2)),
                     number(stored, "false_alarm_percent",
                            {waveform::falseAlarmPercents.front(), waveform::falseAlarmPercents.back()})};
    return paths;
}

void setModels(const ModelPaths& paths) {
    const auto nameOf = [](const std::filesystem::path& path) {
        return (path.parent_path() == ModelPaths::shipped().waveform.parent_path() ? path.filename()
                                                                                   : std::filesystem::absolute(path))
            .string();
    };
    write("models/chosen", {{"waveform", nameOf(paths.waveform)},
                            {"occupancy", nameOf(paths.occupancy)},
                            {"regions", static_cast<int>(paths.regions.design)},
                            {"false_alarm_percent", orNull(paths.regions.falseAlarmPercent)}});
}

} // namespace bw::app::preferences
