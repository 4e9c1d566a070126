#include "core/io/sigmf_writer.h"

#include <bit>

namespace bw::io {
namespace {

constexpr std::string_view sigmfVersion = "1.2.0";
constexpr std::string_view analysisMark = "Bandwatch analysis";

Json toJson(const Capture& capture) {
    Json entry = {{"core:sample_start", capture.firstSample}};
    if (capture.centerHz) {
        entry["core:frequency"] = *capture.centerHz;
    }
    if (capture.headerBytes > 0) {
        entry["core:header_bytes"] = capture.headerBytes;
    }
    return entry;
}

void save(const std::filesystem::path& path, Json document, const DataType& type, double rateHz) {
    Json& global = document["global"];
    global["core:datatype"] = type.name();
    global["core:sample_rate"] = rateHz;
    global["core:version"] = global.value("core:version", Json(sigmfVersion));
    Json& extensions = global["core:extensions"];
    if (std::ranges::none_of(extensions,
                             [](const Json& one) { return one.contains("name") && one["name"] == "bandwatch"; })) {
        extensions.push_back({{"name", "bandwatch"}, {"version", extensionVersion}, {"optional", true}});
    }
    std::ranges::stable_sort(document["annotations"].get_ref<Json::array_t&>(), {},
                             [](const Json& annotation) { return annotation.value("core:sample_start", Index()); });
    writeJson(path, document);
}

void linkTo(const std::filesystem::path& data, const std::filesystem::path& link) {
    std::error_code failure;
    if (!std::filesystem::equivalent(data, link, failure)) {
        std::filesystem::create_symlink(std::filesystem::absolute(data), link, failure);
        if (failure) {
            throw Error(link, "cannot be made a link to the samples: " + failure.message());
        }
    }
}

} // namespace

std::filesystem::path dataPathFor(const std::filesystem::path& metaPath) {
    if (metaPath.extension() != ".sigmf-meta") {
        throw Error(metaPath, "the name must end in .sigmf-meta");
    }
    return std::filesystem::path(metaPath).replace_extension(".sigmf-data");
}

Json toJson(const Annotation& annotation) {
    Json entry = {{"core:sample_start", annotation.time.begin}, {"core:sample_count", annotation.time.length()}};
    if (annotation.bandHz) {
        entry["core:freq_lower_edge"] = annotation.bandHz->low;
        entry["core:freq_upper_edge"] = annotation.bandHz->high;
    }
    entry["core:label"] = annotation.label;
    if (!annotation.moreLabels.empty()) {
        entry["bandwatch:labels"] = annotation.moreLabels;
    }
    return entry;
}

SigmfWriter::SigmfWriter(std::filesystem::path metaPath, const Tuning& tuning)
    : metaPath_(std::move(metaPath)), tuning_(tuning), data_(dataPathFor(metaPath_)) {}

Interval SigmfWriter::append(SampleSpan samples) {
    data_.write(std::as_bytes(samples));
    written_ += std::ssize(samples);
    return {written_ - std::ssize(samples), written_};
}

void SigmfWriter::finish(const Json& global, Json annotations) {
    data_.commit();
    const Json document = {{"global", global},
                           {"captures", Json::array({toJson(Capture{.centerHz = tuning_.centerHz})})},
                           {"annotations", std::move(annotations)}};
    save(metaPath_, document, DataType{.bigEndian = std::endian::native == std::endian::big}, tuning_.rateHz);
}

void annotate(const Recording& recording, const std::filesystem::path& metaPath, Json annotations) {
    const Layout& layout = recording.layout();
    std::filesystem::path link = dataPathFor(metaPath);
    if (!DataType::parse(recording.type().name())) {
        throw Error(recording.path(), "SigMF has no datatype for 24-bit samples, so they cannot be annotated");
    }
    Json document = layout.metaPath.empty() ? Json{{"global", Json::object()}} : readJson(layout.metaPath);
    Json& captures = document["captures"];
    if (captures.empty()) {
        captures = Json::array({toJson(layout.captures.front())});
        captures[0]["core:sample_start"] = layout.indexOffset;
    }
    for (std::size_t i = 0; i < captures.size(); ++i) { // the user may have overridden the centre
        if (const std::optional<double> centerHz =
                layout.captures[layout.captures.size() - captures.size() + i].centerHz) {
            captures[i]["core:frequency"] = *centerHz;
        }
    }
    const bool conforming = layout.trailingBytes == 0 && std::ranges::none_of(layout.captures, &Capture::headerBytes);
    if (document["global"].contains("core:dataset") || (!conforming && layout.metaPath.empty())) {
        link.replace_filename(layout.dataPath.filename());
        document["global"]["core:dataset"] = link.filename().string();
    }
    if (layout.trailingBytes > 0) {
        document["global"]["core:trailing_bytes"] = layout.trailingBytes;
    }
    for (Json& annotation : annotations) {
        annotation["core:sample_start"] = annotation["core:sample_start"].get<Index>() + layout.indexOffset;
        annotation["core:generator"] = analysisMark;
    }
    for (const Json& earlier : document["annotations"]) {
        if (earlier.value("core:generator", Json()) != analysisMark) {
            annotations.push_back(earlier);
        }
    }
    document["annotations"] = std::move(annotations);
    linkTo(layout.dataPath, link);
    save(metaPath, std::move(document), recording.type(), recording.segments().front().tuning.rateHz);
}

} // namespace bw::io
