#include "core/dataset/request.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/occupancy/snapshot.h"
#include "core/synth/symbols.h"
#include "core/synth/variants.h"
#include "core/waveform/examples.h"

namespace bw::dataset {
namespace {

void requireAmong(const std::vector<std::string>& names, const std::vector<std::string>& all, std::string_view what) {
    std::string list;
    for (const std::string& name : all) {
        list += (list.empty() ? "" : ", ") + name;
    }
    for (const std::string& name : names) {
        if (std::ranges::count(all, name) == 0) {
            throw Error(user::say("there is no {} '{}'; choose from {}", what, name, list));
        }
    }
    if (names.empty()) {
        throw Error(user::say("choose at least one {}", what));
    }
}

/// Calls `visit` with the key and the member of each setting.
template <typename Settings, typename Visit>
void forEachSetting(Settings& request, const Visit& visit) {
    visit("count", request.count);
    visit("seed", request.seed);
    visit("classes", request.classes);
    visit("modulations", request.modulations);
    visit("snr_min_db", request.snrDb.low);
    visit("snr_max_db", request.snrDb.high);
    visit("offset_hz", request.offsetHz);
    if (request.forWaveforms()) {
        visit("frame", request.frameSamples);
        visit("multipath", request.multipath);
        visit("any_phase", request.anyPhase);
        visit("imbalance_db", request.imbalanceDb);
    } else {
        visit("least_interferers", request.leastInterferers);
        visit("most_interferers", request.mostInterferers);
    }
}

} // namespace

std::vector<std::string> Request::allClasses(std::string_view task) {
    std::vector<std::string> names;
    if (task == "waveform") {
        std::ranges::transform(synth::families(), std::back_inserter(names),
                               [](const synth::Family& family) { return std::string(family.name); });
    } else {
        for (const occupancy::SnapshotClass& what :
             std::span(occupancy::snapshotClasses).first(occupancy::paperClasses)) {
            names.push_back(what.name());
        }
    }
    return names;
}

std::vector<std::string> Request::allModulations(std::string_view task) {
    std::vector<std::string> names;
    const auto nameOf = [](const auto& kind) { return std::string(kind.name); };
    task == "waveform" ? void(std::ranges::transform(synth::paperModulations, std::back_inserter(names), nameOf))
                       : void(std::ranges::transform(synth::variants(), std::back_inserter(names), nameOf));
    return names;
}

Request Request::usual(std::string_view task) {
    Request request{.task = std::string(task), .classes = allClasses(task), .modulations = allModulations(task)};
    if (request.forWaveforms()) {
        request.classes = {waveform::protocolKnown.begin(), waveform::protocolKnown.end()};
        request.snrDb = {0, 20};
        request.offsetHz = waveform::Conditions().largestOffsetHz;
    } else {
        std::erase_if(request.modulations, [](const std::string& name) {
            return !std::ranges::find(synth::variants(), name, &synth::Variant::name)->inPaper;
        });
        request.snrDb = {20, 20};
        request.offsetHz = 50e3;
    }
    return request;
}

std::vector<std::pair<std::string, Request>> Request::presets(std::string_view task) {
    Request first = usual(task);
    Request second = first;
    first.snrDb = {-20, 20};
    if (first.forWaveforms()) {
        first.count = 40000;
        second.frameSamples = first.frameSamples = waveform::protocolFrame;
        second.count = 8000;
        second.snrDb = {-10, 20};
        second.classes.insert(second.classes.end(), waveform::protocolUnknown.begin(), waveform::protocolUnknown.end());
        return {{"paper", first}, {"paper-watchdog", second}};
    }
    first.count = 225225;
    first.leastInterferers = first.mostInterferers = 0;
    second.count = 450000;
    return {{"paper", second}, {"paper-single", first}};
}

void Request::check() const {
    requireAmong(classes, allClasses(task), user::say("class"));
    requireAmong(modulations, allModulations(task), user::say("modulation"));
    const auto require = [](bool holds, const std::string& need) { holds ? void() : throw Error(need); };
    require(count >= 1 && count <= 100000000, user::say("the count must be from 1 to 100 million"));
    require(snrDb.low <= snrDb.high && snrDb.low >= -100 && snrDb.high <= 100,
            user::say("the SNR must run upwards, within -100 to 100 dB"));
    require(offsetHz >= 0 && offsetHz <= 1e7, user::say("the carrier's error must be from 0 to 10 MHz"));
    require(frameSamples >= 1024 && frameSamples <= 1 << 22, user::say("a frame must have 1024 to 4,194,304 samples"));
    require(imbalanceDb >= 0 && imbalanceDb <= 20, user::say("the IQ imbalance must be from 0 to 20 dB"));
    if (forWaveforms()) {
        return;
    }
    require(leastInterferers >= 0 && leastInterferers <= mostInterferers && mostInterferers < std::ssize(classes),
            user::say("the interferers must run upwards, and be fewer than the classes"));
    for (const occupancy::SnapshotClass& what : std::span(occupancy::snapshotClasses).first(occupancy::paperClasses)) {
        const auto chosen = [&](const synth::Variant& variant) {
            return variant.technology == what.technology && std::ranges::count(modulations, variant.name) > 0;
        };
        if (std::ranges::count(classes, what.name()) > 0 && std::ranges::none_of(synth::variants(), chosen)) {
            throw Error(user::say("the class {} needs one of its technology's modulations", what.name()));
        }
    }
}

double Request::bytes() const {
    constexpr double annotationBytes = 250;
    return count * ((forWaveforms() ? frameSamples : occupancy::snapshotSamples) * sizeof(Complex) + annotationBytes);
}

Request Request::load(const std::filesystem::path& path) {
    const Json document = readJson(path);
    try {
        if (document.value("kind", "") != "dataset") {
            throw Error(user::say("it is not a dataset's recipe"));
        }
        if (document.at("format_version") > requestFormatVersion) {
            throw Error(user::say("the recipe needs a newer Bandwatch"));
        }
        if (document.at("task") != "waveform" && document.at("task") != "occupancy") {
            throw Error(user::say("its task must be waveform or occupancy"));
        }
        Request request = usual(document.at("task").get<std::string>());
        forEachSetting(request, [&](const char* key, auto& value) { value = document.value(key, value); });
        request.check();
        return request;
    } catch (const Json::exception& failure) {
        throw Error(path, user::say("not a dataset's recipe: {}", describe(failure)));
    } catch (const Error& failure) {
        throw Error(path, failure.what());
    }
}

void Request::save(const std::filesystem::path& path) const {
    check();
    Json document = {{"format_version", requestFormatVersion}, {"kind", "dataset"}, {"task", task}};
    forEachSetting(*this, [&](const char* key, const auto& value) { document[key] = value; });
    writeJson(path, document);
}

} // namespace bw::dataset
