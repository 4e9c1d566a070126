#include "core/io/layout.h"

#include "core/base/error.h"
#include "core/base/files.h"

namespace bw::io {

Layout readLayout(const std::filesystem::path& path) {
    checkedFileSize(path);
    const std::string extension = extensionOf(path);
    if (extension == ".sigmf-meta" || extension == ".sigmf-data") {
        return readSigmfLayout(path);
    }
    if (extension == ".wav") {
        return readWavLayout(path);
    }
    if (extension == ".sigmf") {
        throw Error(path, "SigMF archives are not read: unpack it with tar and open the .sigmf-meta file");
    }
    return {.dataPath = path, .type = DataType::ofExtension(extension)};
}

} // namespace bw::io
