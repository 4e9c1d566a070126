#include "core/base/files.h"

#include "core/base/error.h"
#include "core/base/words.h"

#include <QFile>
#include <QSaveFile>
#include <QStandardPaths>
#include <QStringDecoder>

namespace bw {

Index checkedFileSize(const std::filesystem::path& path) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (failure) {
        throw Error(path, failure.message());
    }
    if (size == 0) {
        throw Error(path, user::say("the file is empty"));
    }
    return static_cast<Index>(size);
}

std::string readFile(const std::filesystem::path& path, Index limitBytes) {
    if (checkedFileSize(path) > limitBytes) {
        throw Error(path, user::say("the file is larger than the limit of {} MiB", limitBytes >> 20));
    }
    return readStart(path, checkedFileSize(path));
}

std::string readStart(const std::filesystem::path& path, Index bytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(path, file.errorString().toStdString());
    }
    return file.read(bytes).toStdString();
}

std::string decodeText(std::string_view bytes) {
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    return marked ? QString(QStringDecoder(*marked)(bytes)).toStdString() : std::string(bytes);
}

AtomicFile::AtomicFile(std::filesystem::path path)
    : path_(std::move(path)), file_(std::make_unique<QSaveFile>(QString::fromStdString(path_.string()))) {
    require(file_->open(QIODevice::WriteOnly));
}

AtomicFile::~AtomicFile() = default;

void AtomicFile::write(std::span<const std::byte> bytes) {
    require(file_->write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)) == std::ssize(bytes));
}

void AtomicFile::commit() {
    require(file_->commit());
}

void AtomicFile::require(bool succeeded) const {
    if (!succeeded) {
        throw Error(path_, user::say("cannot be written: {}", file_->errorString().toStdString()));
    }
}

void writeFile(const std::filesystem::path& path, std::string_view content) {
    AtomicFile file(path);
    file.write(content);
    file.commit();
}

std::string extensionOf(const std::filesystem::path& path) {
    return QByteArray::fromStdString(path.extension().string()).toLower().toStdString();
}

std::filesystem::path userDataPath(const std::filesystem::path& relative) {
    return std::filesystem::path(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) /
           "bandwatch" / relative;
}

std::filesystem::path installedPath(const std::filesystem::path& relative) {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / relative;
}

} // namespace bw
