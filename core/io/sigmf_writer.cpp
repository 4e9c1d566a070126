#include "core/io/sigmf_writer.h"

#include "core/base/words.h"

#include <bit>

namespace bw::io {
namespace {

constexpr std::string_view sigmfVersion = "1.2.0";

Json toJson(const Capture& capture) {
    Json entry = {{"core:sample_start", capture.firstSample}};
    if (capture.centerHz) {
        entry["core:frequency"] = *capture.centerHz;
    }

    return entry;
}

} // namespace

void completeMetadata(Json& document, const DataType& type, double rateHz) {
    Json& global = document["global"];
    global["core:datatype"] = type.name();
    global["core:sample_rate"] = rateHz;
    global["core:version"] = global.value("core:version", Json(sigmfVersion));
    Json& extensions = global["core:extensions"];
    if (extensions.is_object()) { // as SigMF had them before 1.0
        extensions["bandwatch"] = "optional";
    } else {
        extensions = extensions.is_array() ? extensions : Json::array();
        std::erase_if(extensions.get_ref<Json::array_t&>(),
                      [](const Json& one) { return one.contains("name") && one["name"] == "bandwatch"; });
        extensions.push_back({{"name", "bandwatch"}, {"version", extensionVersion}, {"optional", true}});
    }
    std::ranges::stable_sort(document["annotations"].get_ref<Json::array_t&>(), {}, [](const Json& annotation) {
        const auto start = annotation.find("core:sample_start");
        return start != annotation.end() && start->is_number() ? start->get<Index>() : 0;
    });
}

Json newMetadata(const Json& global, const DataType& type, double rateHz) {
    Json document = {{"global", global}, {"captures", Json::array()}, {"annotations", Json::array()}};
    document["global"]["core:recorder"] = "Bandwatch";
    completeMetadata(document, type, rateHz);
    return document;
}

std::filesystem::path dataPathFor(const std::filesystem::path& metaPath) {
    if (metaPath.extension() != ".sigmf-meta") {
        throw Error(metaPath, user::say("the name must end in .sigmf-meta"));
    }
    return std::filesystem::path(metaPath).replace_extension(".sigmf-data");
}

void refuseOrphan(const std::filesystem::path& metaPath) {
    if (std::error_code absent;
        std::filesystem::exists(dataPathFor(metaPath), absent) && !std::filesystem::exists(metaPath, absent)) {
        throw Error(dataPathFor(metaPath), user::say("it already exists; choose another name"));
    }
}

Json toJson(const Annotation& annotation) {
    Json entry = {{"core:sample_start", annotation.time.begin}, {"core:sample_count", annotation.time.length()}};
    if (annotation.bandHz) {
        entry["core:freq_lower_edge"] = annotation.bandHz->low;
        entry["core:freq_upper_edge"] = annotation.bandHz->high;
    }
    if (!annotation.label.empty()) {
        entry["core:label"] = annotation.label;
    }
    if (!annotation.otherKeys.empty()) {
        entry.update(Json::parse(annotation.otherKeys));
    }
    if (!annotation.moreLabels.empty()) {
        entry["bandwatch:labels"] = annotation.moreLabels;
    }
    return entry;
}

SigmfWriter::SigmfWriter(const std::filesystem::path& metaPath, const Tuning& tuning, const Json& global)
    : dataPath_(dataPathFor(metaPath)),
      writtenAs_(dataPath_.string() + (std::filesystem::is_symlink(dataPath_) ? ".new" : "")), data_(writtenAs_),
      meta_(metaPath) {
    Json document = newMetadata(global, DataType{.bigEndian = std::endian::native == std::endian::big}, tuning.rateHz);
    document["captures"].push_back(toJson(Capture{.centerHz = tuning.centerHz}));
    const std::string text = document.dump(2);
    meta_.write(std::string_view(text).substr(0, text.rfind(']'))); // the annotations stay open
}

Interval SigmfWriter::append(SampleSpan samples) {
    data_.write(std::as_bytes(samples));
    written_ += std::ssize(samples);
    return {written_ - std::ssize(samples), written_};
}

void SigmfWriter::annotate(const Json& annotation) {
    meta_.write(std::string(std::exchange(separator_, ",")) + "\n    " +
                annotation.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void SigmfWriter::finish() {
    meta_.write("\n  ]\n}\n");
    data_.commit();
    std::filesystem::rename(writtenAs_, dataPath_);
    meta_.commit();
}

} // namespace bw::io
