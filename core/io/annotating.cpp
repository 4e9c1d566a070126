#include "core/io/annotating.h"

#include "core/base/files.h"
#include "core/base/words.h"
#include "core/io/readers.h"
#include "core/io/sigmf_writer.h"

namespace bw::io {
namespace {

/// Puts in a user's correction, and keeps what the recording first said.
void replace(Json& object, const char* key, const Json& value) {
    if (const Json before = object.value(key, Json()); before != value) {
        if (!before.is_null() && !object.value("bandwatch:replaced", Json()).contains(key)) {
            Json replaced = object.value("bandwatch:replaced", Json());
            (replaced = replaced.is_object() ? replaced : Json::object())[key] = before;
            object["bandwatch:replaced"] = replaced;
        }
        object[key] = value;
    }
}

/// The metadata as it now stands, with what the user said about the recording.
Json currentMetadata(const Recording& recording) {
    const Layout& layout = recording.layout();
    std::error_code absent;
    Json document = std::filesystem::exists(layout.metaPath, absent) ? readJson(layout.metaPath)
                    : !layout.archivedMeta.empty()                   ? parseJson(layout.archivedMeta, recording.path())
                                                                     : Json{{"global", Json::object()}};
    readSigmf(document, layout.metaPath); // another program may have spoiled it since
    Json& captures = document["captures"];
    if (captures.empty()) {
        captures = Json::array({{{"core:sample_start", layout.indexOffset}}});
    }
    if (captures.size() > layout.captures.size()) {
        throw Error(layout.metaPath, user::say("its captures have changed since it was opened"));
    }
    for (std::size_t i = 0; i < captures.size(); ++i) {
        const Capture& capture = layout.captures[layout.captures.size() - captures.size() + i];
        if (capture.centerHz) {
            replace(captures[i], "core:frequency", *capture.centerHz);
        }
        if (capture.headerBytes > 0) {
            captures[i]["core:header_bytes"] = capture.headerBytes;
        }
    }
    if (layout.trailingBytes > 0) {
        document["global"]["core:trailing_bytes"] = layout.trailingBytes;
    }
    if (layout.archivedBytes) {
        document["global"].erase("core:sha512"); // it is not that of the whole archive
    }
    if (layout.gain != 1) {
        document["global"]["bandwatch:gain"] = layout.gain;
    }
    if (!document["annotations"].is_array()) {
        document["annotations"] = Json::array();
    }
    return document;
}

/// Tells other programs where the samples are, as far as SigMF can.
void pointToSamples(const Recording& recording, const std::filesystem::path& metaPath, Json& global) {
    const Layout& layout = recording.layout();
    std::filesystem::path link = std::filesystem::path(metaPath).replace_extension(".sigmf-data");
    std::error_code failure;
    if (metaPath == layout.metaPath && recording.path().extension().string().starts_with(".SIGMF-")) {
        return; // a pair in capitals, which is whole as it is
    }
    if (layout.spool || recording.type().bits == 24) {
        global["core:metadata_only"] = true;
        global["bandwatch:recording"] = recording.path().filename().string();
        return;
    }
    const bool isPair = extensionOf(layout.dataPath) == ".sigmf-data";
    const bool conforming = layout.trailingBytes == 0 && std::ranges::none_of(layout.captures, &Capture::headerBytes);
    const auto nameDataset = [&] {
        link.replace_filename(layout.dataPath.filename());
        global["core:dataset"] = link.filename().string();
    };
    if (global.contains("core:dataset") || (!conforming && !isPair)) {
        nameDataset();
    }
    if (std::filesystem::equivalent(layout.dataPath, link, failure)) {
        return;
    }
    const std::filesystem::path folder = std::filesystem::absolute(link).parent_path();
    std::filesystem::create_symlink(std::filesystem::proximate(layout.dataPath, folder), link, failure);
    if (const std::string cause = failure.message(); failure) {
        nameDataset(); // memory cards have no links
        if (!std::filesystem::equivalent(layout.dataPath, link, failure)) {
            throw Error(metaPath, user::say("no link to the samples can be made beside it: {}", cause));
        }
    }
}

void save(const Recording& recording, const std::filesystem::path& metaPath, Json document) {
    DataType type = recording.type();
    type.bits = type.bits == 24 ? 32 : type.bits;
    const double rateHz = recording.layout().rateHz.value_or(1);
    replace(document["global"], "core:datatype", type.name());
    replace(document["global"], "core:sample_rate", rateHz);
    completeMetadata(document, type, rateHz);
    constexpr Index forPointing = 4096;
    if (std::ssize(document.dump(2, ' ', false, Json::error_handler_t::replace)) + forPointing > maxJsonBytes) {
        throw Error(metaPath, user::say("{} annotations would pass the limit of {} MiB for metadata; CSV has no limit",
                                        document["annotations"].size(), maxJsonBytes >> 20));
    }
    pointToSamples(recording, metaPath, document["global"]);
    writeJson(metaPath, document);
}

Json fromOffset(Json annotation, const Layout& layout) {
    annotation["core:sample_start"] = annotation["core:sample_start"].get<Index>() + layout.indexOffset;
    return annotation;
}

} // namespace

void annotate(const Recording& recording, const std::filesystem::path& metaPath, Json annotations) {
    Json document = currentMetadata(recording);
    auto& all = document["annotations"].get_ref<Json::array_t&>();
    std::erase_if(all, [](const Json& earlier) { return earlier.value("core:generator", Json()) == analysisMark; });
    for (Json& annotation : annotations) {
        annotation["core:generator"] = analysisMark;
        all.push_back(fromOffset(std::move(annotation), recording.layout()));
    }
    save(recording, metaPath, std::move(document));
}

void saveLabels(const Recording& recording, std::vector<Annotation> removed, const std::vector<Annotation>& added) {
    const Layout& layout = recording.layout();
    Json document = currentMetadata(recording);
    auto& all = document["annotations"].get_ref<Json::array_t&>();
    std::erase_if(all, [&](const Json& entry) {
        Annotation stored = readAnnotation(entry, layout, layout.metaPath);
        stored.time.end = std::min(stored.time.end, recording.samples());
        const auto found = std::ranges::find_if(removed, std::bind_front(&Annotation::matches, &stored));
        return found != removed.end() && (removed.erase(found), true);
    });
    for (const Annotation& annotation : added) {
        all.push_back(fromOffset(toJson(annotation), layout));
    }
    save(recording, layout.metaPath, std::move(document));
}

} // namespace bw::io
