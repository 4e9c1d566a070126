// Reads SigMF metadata.
#include "core/base/error.h"
#include "core/base/words.h"
#include "core/io/readers.h"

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
            throw Error(file, user::say("not SigMF: global, each capture and each annotation must be JSON objects"));
        }
    }

    std::optional<double> number(const char* key) const {
        const Json* value = find(key, &Json::is_number);
        return value != nullptr ? std::optional(value->get<double>()) : std::nullopt;
    }

    std::optional<Index> count(const char* key) const {
        const std::optional<double> value = number(key);
        if (value && (*value < 0 || *value > largestIndex || *value != std::floor(*value))) {
            throw Error(file_, user::say("{} must be a whole number that is not negative", key));
        }
        return value ? std::optional(object_[key].get<Index>()) : std::nullopt;
    }

    std::optional<std::string> text(const char* key) const {
        const Json* value = find(key, &Json::is_string);
        return value != nullptr ? std::optional(value->get<std::string>()) : std::nullopt;
    }

    const Json& list(const char* key) const {
        static const Json none = Json::array();
        const Json* value = find(key, &Json::is_array);
        return value != nullptr ? *value : none;
    }

private:
    const Json* find(const char* key, bool (Json::*hasType)() const noexcept) const {
        const auto value = object_.find(key);
        if (value == object_.end() || value->is_null()) {
            return nullptr;
        }
        if (!((*value).*hasType)()) {
            throw Error(file_, hasType == &Json::is_number   ? user::say("{} must be a number", key)
                               : hasType == &Json::is_string ? user::say("{} must be text", key)
                                                             : user::say("{} must be a list", key));
        }
        return &*value;
    }

    const Json& object_;
    const std::filesystem::path& file_;
};

std::vector<Capture> readCaptures(const Json& list, Index offset, const std::filesystem::path& file) {
    std::vector<Capture> captures;
    std::optional<Index> lead; // how far the transmitter's count is ahead of the file's
    for (const Json& entry : list) {
        const Fields fields(entry, file);
        const Index start = fields.count("core:sample_start").value_or(offset) - offset;
        if (start < (captures.empty() ? 0 : captures.back().firstSample)) {
            throw Error(file, user::say("the captures are not in order of core:sample_start"));
        }
        const std::optional<Index> global = fields.count("core:global_index");
        captures.push_back({start, fields.count("core:header_bytes").value_or(0), fields.number("core:frequency"),
                            global && lead && *global - start != *lead, fields.number("sdrangel:sample_rate")});
        captures.back().afterGap = captures.back().afterGap || entry.value("bandwatch:after_gap", Json()) == true;
        lead = global ? std::optional(*global - start) : std::nullopt;
    }
    if (captures.empty() || captures.front().firstSample > 0) {
        captures.insert(captures.begin(), Capture{});
    }
    return captures;
}

/// An extension that is marked as needed may change what the samples mean.
void checkExtensions(const Json& list, const std::filesystem::path& file) {
    // These only describe.
    constexpr std::array harmless{"adsb",     "antenna", "bandwatch", "capture_details", "core",    "modulation",
                                  "ntia-",    "rfml",    "sdrangel",  "signal",          "spatial", "traceability",
                                  "volatile", "wifi"};
    for (const Json& extension : list) {
        if (!extension.is_object() || extension.value("optional", Json()) != false) {
            continue;
        }
        const std::string name = Fields(extension, file).text("name").value_or("");
        if (std::ranges::none_of(harmless, [&](const char* known) { return name.starts_with(known); })) {
            throw Error(file, user::say("it needs the SigMF extension {}, which is not supported", Json(name).dump()));
        }
    }
}

/// SDRangel keeps 24 bits in 32, gives each capture a rate, and swaps I and Q by making that negative.
void readSdrangelDialect(Layout& layout) {
    if (layout.type && layout.type->bits == 32 && layout.type->number == DataType::Number::Signed) {
        layout.gain = 256;
    }
    std::optional<double> rateHz = layout.captures.front().rateHz ? layout.captures.front().rateHz : layout.rateHz;
    layout.swapped = rateHz < 0;
    layout.rateHz = rateHz = rateHz ? std::optional(std::abs(*rateHz)) : std::nullopt;
    for (Capture& capture : layout.captures) {
        rateHz = capture.rateHz.value_or(0) != 0 ? std::abs(capture.rateHz.value_or(0)) : rateHz;
        capture.rateHz = rateHz != layout.rateHz ? rateHz : std::nullopt;
    }
    if (std::ranges::any_of(layout.captures, [](const Capture& capture) { return capture.rateHz.has_value(); })) {
        layout.notes.emplace_back(
            user::say("its rate changes; frequencies follow it, but times are counted at the first rate"));
    }
}

} // namespace

Annotation readAnnotation(const Json& entry, const Layout& layout, const std::filesystem::path& file) {
    const Fields fields(entry, file);
    const Index start = fields.count("core:sample_start").value_or(layout.indexOffset) - layout.indexOffset;
    const auto next = std::ranges::upper_bound(layout.captures, start, {}, &Capture::firstSample);
    const Index captureEnd = next == layout.captures.end() ? largestIndex : next->firstSample;
    const Index count = std::min(fields.count("core:sample_count").value_or(captureEnd - start),
                                 largestIndex - std::max<Index>(start, 0));
    Annotation annotation{.time = {start, start + count}, .label = fields.text("core:label").value_or("")};
    Json rest = entry;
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
    for (const char* key : {"core:sample_start", "core:sample_count", "core:label", "core:freq_lower_edge",
                            "core:freq_upper_edge", "bandwatch:labels"}) {
        rest.erase(key);
    }
    annotation.byAnalysis = rest.value("core:generator", Json()) == analysisMark;
    annotation.otherKeys = rest.empty() || annotation.byAnalysis ? "" : rest.dump();
    return annotation;
}

Layout readSigmf(const Json& document, const std::filesystem::path& file) {
    if (!document.contains("global")) {
        throw Error(file, user::say("not SigMF: it has no global object"));
    }
    const Fields top(document, file);
    const Fields global(document["global"], file);
    checkExtensions(document["global"].value("core:extensions", Json::array()), file);

    Layout layout;
    if (const std::optional<std::string> name = global.text("core:datatype")) {
        layout.type = DataType::parse(*name);
        if (!layout.type) {
            throw Error(file, user::say("{} is not a SigMF datatype", Json(*name).dump()));
        }
        if (layout.type->name() != *name) {
            layout.notes.push_back(user::say("its datatype {} is read as {}", *name, layout.type->name()));
        }
    }
    layout.rateHz = global.number("core:sample_rate");
    layout.generated = document["global"].contains("bandwatch:seed");
    layout.sha512 = global.text("core:sha512").value_or("");
    layout.gain = std::clamp(global.number("bandwatch:gain").value_or(1), 1e-6, 1e6);
    layout.channels = global.count("core:num_channels").value_or(1);
    if (layout.channels < 1 || layout.channels > mostChannels) {
        throw Error(file, user::say("core:num_channels must be from 1 to {}", mostChannels));
    }
    layout.trailingBytes = global.count("core:trailing_bytes").value_or(0);
    if (const std::optional<std::filesystem::path> dataset = global.text("core:dataset")) {
        if (*dataset != dataset->filename()) {
            throw Error(file, user::say("core:dataset must name a file in the same folder"));
        }
        layout.dataPath = file.parent_path() / *dataset;
    }

    Index& offset = layout.indexOffset;
    offset = global.count("core:offset").value_or(0);
    const Json& captures = top.list("captures");
    if (!captures.empty() && Fields(captures[0], file).count("core:sample_start").value_or(offset) < offset) {
        offset = 0;
        layout.notes.emplace_back(
            user::say("its first capture starts before core:offset, so indices count from its first sample"));
    }
    layout.captures = readCaptures(captures, offset, file);
    if (document["global"].contains("sdrangel:version")) {
        readSdrangelDialect(layout);
    }
    for (Capture& capture : layout.captures) {
        capture.rateHz = capture.rateHz > 0 ? capture.rateHz : std::nullopt;
    }
    for (const Json& entry : top.list("annotations")) {
        layout.annotations.push_back(readAnnotation(entry, layout, file));
    }
    return layout;
}

} // namespace bw::io
