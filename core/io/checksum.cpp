#include "core/io/checksum.h"

#include "core/base/words.h"

#include <QCryptographicHash>
#include <QFile>

namespace bw::io {

void verifyChecksum(const Recording& recording, const Progress& progress) {
    const Layout& layout = recording.layout();
    if (layout.sha512.empty()) {
        throw Error(recording.path(), user::say("it has no core:sha512 to check against"));
    }
    QFile file(layout.dataPath);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(layout.dataPath, file.errorString().toStdString());
    }
    const Interval bytes = layout.archivedBytes.value_or(Interval{0, file.size()}).within({0, file.size()});
    constexpr Index piece = 1 << 20;
    QCryptographicHash hash(QCryptographicHash::Sha512);
    file.seek(bytes.begin);
    for (Index done = 0; done < bytes.length(); done += piece) {
        progress(user::say("Checking"), static_cast<double>(done) / bytes.length());
        hash.addData(file.read(std::min(piece, bytes.length() - done)));
    }
    progress(user::say("Checking"), 1);
    if (hash.result() != QByteArray::fromHex(layout.sha512.c_str())) {
        throw Error(recording.path(), user::say("its samples do not match its core:sha512"));
    }
}

} // namespace bw::io
