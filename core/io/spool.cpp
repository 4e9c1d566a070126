#include "core/io/spool.h"

#include "core/base/error.h"
#include "core/base/words.h"

#include <QDir>
#include <QTemporaryFile>

#include <format>

namespace bw::io {

std::shared_ptr<QTemporaryFile> spool(const std::filesystem::path& source,
                                      const std::function<Index(std::span<char>)>& read) {
    auto file = std::make_shared<QTemporaryFile>();
    const std::string folder = QDir::tempPath().toStdString();
    std::error_code unknown;
    const double room = 0.8 * std::filesystem::space(folder, unknown).available;
    bool written = file->open();
    std::vector<char> bytes(1 << 20);
    for (Index count = 0; written && (count = read(bytes)) > 0;) {
        written = file->pos() + count < room && file->write(bytes.data(), count) == count;
    }
    if (!written || !file->flush()) {
        throw Error(source,
                    user::say("there is no room for a copy of the samples in {}; TMPDIR names another folder", folder));
    }
    return file;
}

std::filesystem::path pathOf(const QTemporaryFile& spool) {
    return std::format("/proc/self/fd/{}", spool.handle());
}

} // namespace bw::io
