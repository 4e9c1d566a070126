// Whole files in and out, and the files that are installed with the program.
#pragma once

#include "core/base/samples.h"

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

class QSaveFile;

namespace bw {

/// The size of a regular file that is not empty. Throws an Error that names the file and the cause otherwise.
Index checkedFileSize(const std::filesystem::path& path);

/// Refuses a file of more than `limitBytes` without reading it.
std::string readFile(const std::filesystem::path& path, Index limitBytes);

/// No more than so many of its first bytes.
std::string readStart(const std::filesystem::path& path, Index bytes);
/// As UTF-8, whatever a byte-order mark says that it was.
std::string decodeText(std::string_view bytes);
inline std::string readText(const std::filesystem::path& path, Index limitBytes) {
    return decodeText(readFile(path, limitBytes));
}

/// A file that appears under its name only once it is complete. Until then an older file of that name stays whole.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path path);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::span<const std::byte> bytes);
    void write(std::string_view text) { write(std::as_bytes(std::span(text))); }
    void commit();

private:
    void require(bool succeeded) const;

    std::filesystem::path path_;
    std::unique_ptr<QSaveFile> file_;
};

void writeFile(const std::filesystem::path& path, std::string_view content);

/// With its dot, and in lower case.
std::string extensionOf(const std::filesystem::path& path);

/// A path in the folder where the user's log, models and recordings are kept.
std::filesystem::path userDataPath(const std::filesystem::path& relative);
/// A path below the prefix that holds the executable's `bin` folder.
std::filesystem::path installedPath(const std::filesystem::path& relative);

} // namespace bw
