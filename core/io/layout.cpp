#include "core/io/layout.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/quantity.h"
#include "core/base/words.h"
#include "core/io/readers.h"

namespace bw::io {
namespace {

/// The other file of a pair, with its extension in the same case as this one's.
std::filesystem::path partner(std::filesystem::path path, std::string_view lower, std::string_view upper) {
    if (extensionOf(path) == lower) {
        return path;
    }
    return path.replace_extension(path.extension().string().starts_with(".SIGMF") ? upper : lower);
}

Layout readPair(const std::filesystem::path& path) {
    const std::filesystem::path metaPath = partner(path, ".sigmf-meta", ".SIGMF-META");
    const Json document = readJson(metaPath);
    Layout layout = readSigmf(document, metaPath);
    if (const Json& global = document["global"]; global.value("core:metadata_only", Json()) == true) {
        throw Error(metaPath, global.contains("bandwatch:recording")
                                  ? user::say("it is metadata only, and has no samples; open {}",
                                              global["bandwatch:recording"].dump())
                                  : user::say("it is metadata only, and has no samples"));
    }
    layout.metaPath = metaPath;
    layout.dataPath = layout.dataPath.empty() ? partner(path, ".sigmf-data", ".SIGMF-DATA") : layout.dataPath;
    return layout;
}

Layout readContainer(const std::filesystem::path& path, const std::string& member) {
    const std::string extension = extensionOf(path);
    if (extension == ".sigmf" || (extensionOf(path.stem()) == ".sigmf" && !DataType::ofExtension(extension))) {
        return readArchive(path, member);
    }
    if (extension == ".sdriq") {
        return readSdriq(path);
    }

    const std::string start = readStart(path, 512);
    if (extension == ".wav" || startsAsWav(start)) {
        return readWav(path);
    }
    return startsAsTar(start) ? readArchive(path, member) : Layout{.dataPath = path};
}

void markOrigins(Layout& layout, Origin origin) {
    layout.origins.type = layout.type ? origin : Origin::Unknown;
    layout.origins.rate = layout.rateHz ? origin : Origin::Unknown;
    layout.origins.center = layout.captures.back().centerHz ? origin : Origin::Unknown;
}

/// Takes in the SigMF metadata that was saved beside a file of another kind, and finds where more would go.
void addCompanion(const std::filesystem::path& path, Layout& layout) {
    const std::array<std::filesystem::path, 2> usual{std::filesystem::path(path).replace_extension(".sigmf-meta"),
                                                     path.string() + ".sigmf-meta"};
    const std::filesystem::path given = layout.metaPath;
    for (const std::filesystem::path& candidate :
         given.empty() ? std::span<const std::filesystem::path>(usual) : std::span(&given, 1)) {
        layout.metaPath = candidate;
        std::error_code failure;
        const std::filesystem::path link = partner(candidate, ".sigmf-data", "");
        const bool linked = std::filesystem::equivalent(link, path, failure);
        if (!std::filesystem::exists(candidate, failure)) {
            if (linked || !std::filesystem::exists(link, failure)) {
                return;
            }
            continue;
        }
        const Json document = readJson(candidate);
        Layout saved = readSigmf(document, candidate);
        if (!linked && saved.dataPath.filename() != path.filename() &&
            document["global"].value("bandwatch:recording", Json()) != path.filename().string()) {
            continue; // it describes another file of that name
        }
        // Its annotations were placed by its own rate and centre, which may be a user's corrections.
        const auto take = [](auto& value, const auto& savedValue, Origin& origin) {
            if (savedValue && savedValue != value) {
                value = savedValue;
                origin = Origin::Sidecar;
            }
        };
        take(layout.type, layout.type && layout.type->bits == 24 ? std::nullopt : saved.type, layout.origins.type);
        take(layout.rateHz, saved.rateHz, layout.origins.rate);
        for (std::size_t i = 0; i < std::min(layout.captures.size(), saved.captures.size()); ++i) {
            take(layout.captures[i].centerHz, saved.captures[i].centerHz, layout.origins.center);
        }
        if (layout.origins.type != Origin::Metadata && layout.archivedMeta.empty() &&
            layout.captures.front().headerBytes == 0) {
            layout.captures = saved.captures; // a raw file has no structure of its own
            layout.channels = saved.channels;
            layout.trailingBytes = saved.trailingBytes;
        }
        layout.indexOffset = saved.indexOffset;
        layout.annotations = std::move(saved.annotations);
        return;
    }
}

std::string wordFor(Origin origin) {
    return origin == Origin::Name      ? user::say("name")
           : origin == Origin::Sidecar ? user::say("sidecar")
                                       : user::say("metadata");
}

/// Fills in what is not known yet, and notes where the hints disagree with what is.
void addHints(const Hints& hints, Origin origin, Layout& layout) {
    const auto take = [&](std::optional<double>& value, std::optional<double> hint, Origin& from,
                          std::string_view unit) {
        constexpr double rounding = 1e-3; // of names
        if (!value && hint) {
            value = hint;
            from = origin;
        } else if (hint && !hints.centerIsGuess && std::abs(*value - *hint) > rounding * *hint) {
            layout.notes.push_back(user::say("its {} says {}, but its {} says {}", wordFor(origin),
                                             formatQuantity(*hint, unit, 10), wordFor(from),
                                             formatQuantity(*value, unit, 10)));
        }
    };
    if (!layout.type && hints.type) {
        layout.type = hints.type;
        layout.origins.type = origin;
    }
    take(layout.rateHz, hints.rateHz, layout.origins.rate, "S/s");
    std::optional<double>& centerHz = layout.captures.front().centerHz;
    // A WAV file's field for the centre has only 32 bits.
    constexpr double wraps = 0x1p32;
    if (const double hintedHz = hints.centerHz.value_or(0);
        centerHz && hintedHz > wraps && std::abs(std::remainder(hintedHz - *centerHz, wraps)) < 1e6) {
        *centerHz += wraps * std::round((hintedHz - *centerHz) / wraps);
    }
    layout.centerIsGuess = layout.centerIsGuess || (!centerHz && hints.centerIsGuess);
    if (layout.captures.size() == 1) {
        take(centerHz, hints.centerHz, layout.origins.center, "Hz");
    }
}

} // namespace

Layout readLayout(const std::filesystem::path& path, const std::string& member) {
    checkedFileSize(path);
    const std::string extension = extensionOf(path);
    if (extension == ".sigmf-meta" || extension == ".sigmf-data") {
        Layout layout = readPair(path);
        markOrigins(layout, Origin::Metadata);
        return layout;
    }
    Layout layout = readContainer(path, member);
    markOrigins(layout, Origin::Metadata);
    addCompanion(path, layout);
    if (const std::optional<DataType> type = DataType::ofExtension(extension); type && !layout.type) {
        layout.type = type;
        layout.origins.type = Origin::Extension;
    }
    if (layout.members.empty()) {
        addHints(hintsInSidecar(path), Origin::Sidecar, layout);
        addHints(hintsInName(path.filename().string()), Origin::Name, layout);
    }
    return layout;
}

std::vector<std::string_view> recordingExtensions() {
    std::vector<std::string_view> all{".sigmf-meta", ".sigmf-data", ".sigmf", ".sigmf.gz", ".sigmf.xz",
                                      ".sigmf.zip",  ".wav",        ".sdriq", ".raw",      ".bin",
                                      ".iq",         ".dat",        ".data"};
    std::ranges::copy(rawExtensions(), std::back_inserter(all));
    return all;
}

} // namespace bw::io
