// Reads SigMF metadata.
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/io/layout.h"

#include <format>

namespace bw::io {
namespace {

/// Far beyond any real file, and small enough that no sum or product of byte counts overflows.
constexpr Index largestIndex = Index{1} << 62;
constexpr Index mostChannels = 1024;

/// The fields of one JSON object, with errors that name the field.
class Fields {
public:
    Fields(const Json& object, const std::filesystem::path& file) : object_(object), file_(file) {
        if (!object.is_object()) {
            throw Error(file, "not SigMF: global, each capture and each annotation must be JSON objects");
        }
    }

    std::optional<double> number(const char* key) const {
        const Json* value = find(key, &Json::is_number, "a number");
        return value != nullptr ? std::optional(value->get<double>()) : std::nullopt;
    }

    std::optional<Index> count(const char* key) const {
        const std::optional<double> value = number(key);
        if (value && (*value < 0 || *value > largestIndex || *value != std::floor(*value))) {
            throw Error(file_, std::format("{} must be a whole number that is not negative", key));
        }
        return value ? std::optional(object_[key].get<Index>()) : std::nullopt;
    }

    std::optional<std::string> text(const char* key) const {
        const Json* value = find(key, &Json::is_string, "text");
        return value != nullptr ? std::optional(value->get<std::string>()) : std::nullopt;
    }

    const Json& list(const char* key) const {
        static const Json none = Json::array();
        const Json* value = find(key, &Json::is_array, "a list");
        return value != nullptr ? *value : none;
    }

private:
    const Json* find(const char* key, bool (Json::*hasType)() const noexcept, std::string_view type) const {
        const auto value = object_.find(key);
        if (value == object_.end() || value->is_null()) {
            return nullptr;
        }
        if (!((*value).*hasType)()) {
            throw Error(file_, std::format("{} must be {}", key, type));
        }
        return &*value;
    }

    const Json& object_;
    const std::filesystem::path& file_;
};

/// The other file of a pair, with its extension in the same case as this one's.
std::filesystem::path partner(std::filesystem::path path, std::string_view lower, std::string_view upper) {
    if (extensionOf(path) == lower) {
        return path;
    }
    return path.replace_extension(path.extension().string().starts_with(".SIGMF") ? upper : lower);
}

std::vector<Capture> readCaptures(const Json& list, Index offset, const std::filesystem::path& file) {
    std::vector<Capture> captures;
    std::optional<Index> lead; // how far the transmitter's count is ahead of the file's
    for (const Json& entry : list) {
        const Fields fields(entry, file);
        const Index start = fields.count("core:sample_start").value_or(offset) - offset;
        if (start < (captures.empty() ? 0 : captures.back().firstSample)) {
            throw Error(file, "the captures are not in order of core:sample_start");
        }
        const std::optional<Index> global = fields.count("core:global_index");
        captures.push_back({start, fields.count("core:header_bytes").value_or(0), fields.number("core:frequency"),
                            global && lead && *global - start != *lead});
        lead = global ? std::optional(*global - start) : std::nullopt;
    }
    if (captures.empty() || captures.front().firstSample > 0) {
        captures.insert(captures.begin(), Capture{});
    }
    return captures;
}

Annotation readAnnotation(const Fields& fields, Index offset, const std::vector<Capture>& captures) {
    const Index start = fields.count("core:sample_start").value_or(offset) - offset;
    const auto next = std::ranges::upper_bound(captures, start, {}, &Capture::firstSample);
    const Index captureEnd = next == captures.end() ? largestIndex : next->firstSample;
    const Index count = std::min(fields.count("core:sample_count").value_or(captureEnd - start), largestIndex - start);
    Annotation annotation{.time = {start, start + count}, .label = fields.text("core:label").value_or("")};
    const std::optional<double> low = fields.number("core:freq_lower_edge");
    const std::optional<double> high = fields.number("core:freq_upper_edge");
    if (low && high && *low < *high) {
        annotation.bandHz = Band{*low, *high};
    }
    for (const Json& label : fields.list("bandwatch:labels")) {
        if (label.is_string()) {
            annotation.moreLabels.push_back(label);
        }
    }
    return annotation;
}

} // namespace

Layout readSigmfLayout(const std::filesystem::path& path) {
    Layout layout{.dataPath = partner(path, ".sigmf-data", ".SIGMF-DATA"),
                  .metaPath = partner(path, ".sigmf-meta", ".SIGMF-META")};
    const std::filesystem::path& file = layout.metaPath;
    const Json document = readJson(file);
    if (!document.contains("global")) {
        throw Error(file, "not SigMF: it has no global object");
    }
    const Fields top(document, file);
    const Fields global(document["global"], file);
    if (const std::optional<std::string> name = global.text("core:datatype")) {
        layout.type = DataType::parse(*name);
        if (!layout.type) {
            throw Error(file, std::format("{} is not a SigMF datatype", Json(*name).dump()));
        }
    }
    layout.rateHz = global.number("core:sample_rate");
    layout.channels = global.count("core:num_channels").value_or(1);
    if (layout.channels < 1 || layout.channels > mostChannels) {
        throw Error(file, std::format("core:num_channels must be from 1 to {}", mostChannels));
    }
    layout.trailingBytes = global.count("core:trailing_bytes").value_or(0);
    if (const std::optional<std::filesystem::path> dataset = global.text("core:dataset")) {
        if (*dataset != dataset->filename()) {
            throw Error(file, "core:dataset must name a file in the same folder");
        }
        layout.dataPath = file.parent_path() / *dataset;
    }

    // Indices count from core:offset, unless the first capture shows that they count from the file's start.
    Index& offset = layout.indexOffset;
    offset = global.count("core:offset").value_or(0);
    const Json& captures = top.list("captures");
    if (!captures.empty() && Fields(captures[0], file).count("core:sample_start").value_or(offset) < offset) {
        offset = 0;
    }
    layout.captures = readCaptures(captures, offset, file);
    for (const Json& entry : top.list("annotations")) {
        layout.annotations.push_back(readAnnotation(Fields(entry, file), offset, layout.captures));
    }
    return layout;
}

} // namespace bw::io
