// Finds a recording in a SigMF archive. A plain tar's samples are read where they lie, and others are unpacked.
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/words.h"
#include "core/io/readers.h"
#include "core/io/spool.h"

#include <archive.h>
#include <archive_entry.h>

#include <format>

namespace bw::io {
namespace {

class Archive {
public:
    explicit Archive(const std::filesystem::path& path) : path_(path), reader_(archive_read_new()) {
        archive_read_support_format_tar(reader_.get());
        archive_read_support_format_zip(reader_.get());
        archive_read_support_filter_gzip(reader_.get());
        archive_read_support_filter_xz(reader_.get());
        if (archive_read_open_filename(reader_.get(), path.c_str(), 1 << 16) != ARCHIVE_OK) {
            fail();
        }
    }

    /// Moves to the next file. An archive that was cut short ends there.
    bool next() {
        constexpr int mostEntries = 100000;
        while (true) {
            // A warning is about a name that the locale cannot spell, and that is only ever compared here.
            const int status = archive_read_next_header(reader_.get(), &entry_);
            if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
                return false;
            }
            if (++entries_ > mostEntries) {
                throw Error(path_, user::say("the archive has more than the limit of {} entries", mostEntries));
            }
            // macOS adds a file whose name starts so beside each real one.
            if (archive_entry_filetype(entry_) == AE_IFREG && !name().filename().string().starts_with("._")) {
                return true;
            }
        }
    }

    std::filesystem::path name() const {
        const char* text = archive_entry_pathname(entry_);
        return std::filesystem::path(text != nullptr ? text : "").lexically_normal();
    }
    Index size() const { return archive_entry_size(entry_); }

    /// Where the present file's bytes lie in the archive, if they lie there as they are.
    std::optional<Index> offset() const {
        const bool plain = (archive_format(reader_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR &&
                           archive_filter_code(reader_.get(), 0) == ARCHIVE_FILTER_NONE &&
                           archive_entry_sparse_count(entry_) == 0;
        return plain ? std::optional(archive_filter_bytes(reader_.get(), 0)) : std::nullopt;
    }

    Index read(std::span<char> bytes) {
        const Index count = archive_read_data(reader_.get(), bytes.data(), bytes.size());
        if (count < 0) {
            fail();
        }
        return count;
    }

    std::string text() {
        std::string bytes;
        std::array<char, 1 << 16> part{};
        while (const Index count = read(part)) {
            if (std::max(size(), std::ssize(bytes) + count) > maxJsonBytes) {
                throw Error(path_, user::say("its metadata is larger than the limit of {} MiB", maxJsonBytes >> 20));
            }
            bytes.append(part.data(), count);
        }
        return decodeText(bytes);
    }

private:
    [[noreturn]] void fail() const {
        const char* cause = archive_error_string(reader_.get());
        throw Error(path_,
                    user::say("not a whole SigMF archive: {}", cause != nullptr ? cause : user::say("it is damaged")));
    }

    std::filesystem::path path_;
    std::unique_ptr<archive, decltype([](archive* reader) { archive_read_free(reader); })> reader_;
    archive_entry* entry_ = nullptr;
    int entries_ = 0;
};

void placeSamples(const std::filesystem::path& path, const std::filesystem::path& wanted, Layout& layout) {
    for (Archive archive(path); archive.next();) {
        if (archive.name().replace_extension(extensionOf(archive.name())) != wanted && archive.name() != wanted) {
            continue;
        }
        if (const std::optional<Index> offset = archive.offset()) {
            layout.dataPath = path;
            layout.archivedBytes = {*offset, *offset + archive.size()};
            layout.captures.front().headerBytes += *offset;
            layout.trailingBytes += std::max<Index>(0, checkedFileSize(path) - *offset - archive.size());
        } else {
            layout.spool = spool(path, std::bind_front(&Archive::read, &archive));
            layout.dataPath = pathOf(*layout.spool);
        }
        return;
    }
    throw Error(path, user::say("the archive does not hold {}", wanted.string()));
}

} // namespace

Layout readArchive(const std::filesystem::path& path, const std::string& member) {
    std::vector<std::string> members;
    std::filesystem::path chosen;
    std::string text;
    for (Archive archive(path); archive.next();) {
        if (extensionOf(archive.name()) != ".sigmf-meta") {
            continue;
        }
        members.push_back(archive.name().replace_extension().string());
        if (chosen.empty() && (member.empty() || member == members.back() || member == archive.name().stem())) {
            chosen = archive.name();
            text = archive.text();
        }
    }
    if (chosen.empty()) {
        throw Error(path, members.empty()
                              ? user::say("not a SigMF archive: it holds no .sigmf-meta file")
                              : user::say("it has no recording '{}'; info lists those that it has", member));
    }
    Layout layout = readSigmf(parseJson(text, path), path);
    placeSamples(path,
                 layout.dataPath.empty() ? std::filesystem::path(chosen).replace_extension(".sigmf-data")
                                         : chosen.parent_path() / layout.dataPath.filename(),
                 layout);
    layout.archivedMeta = std::move(text);
    if (members.size() > 1) {
        layout.metaPath =
            std::format("{}.{}.sigmf-meta", path.string(),
                        std::ranges::find(members, chosen.replace_extension().string()) - members.begin());
        layout.notes.push_back(user::say("it holds {} recordings, and this is {}", members.size(), chosen.string()));
    }
    layout.members = std::move(members);
    return layout;
}

} // namespace bw::io
