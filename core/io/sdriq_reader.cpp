// Reads the header of SDRangel's .sdriq files.
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/words.h"
#include "core/io/readers.h"

#include <QtEndian>

#include <zlib.h>

namespace bw::io {

Layout readSdriq(const std::filesystem::path& path) {
    constexpr Index headerBytes = 32;
    constexpr Index checkedBytes = 28;
    const std::string header = readStart(path, headerBytes);
    if (std::ssize(header) < headerBytes) {
        throw Error(path, user::say("the file is shorter than an sdriq header"));
    }
    Layout layout{.dataPath = path};
    layout.captures.front().headerBytes = headerBytes;
    if (crc32(0, reinterpret_cast<const Bytef*>(header.data()), checkedBytes) !=
        qFromLittleEndian<std::uint32_t>(&header[checkedBytes])) {
        layout.notes.emplace_back(user::say("its header fails its checksum, so nothing in it is believed"));
        return layout;
    }
    const auto bits = qFromLittleEndian<std::uint32_t>(&header[20]);
    if (bits != 16 && bits != 24) {
        throw Error(path, user::say("the header's sample size is neither 16 nor 24"));
    }
    layout.type = DataType{true, DataType::Number::Signed, bits == 16 ? 16 : 32};
    layout.gain = bits == 16 ? 1 : 256;
    layout.rateHz = qFromLittleEndian<std::uint32_t>(header.data());
    layout.captures.front().centerHz = qFromLittleEndian<std::uint64_t>(&header[4]);
    return layout;
}

} // namespace bw::io
