// Reads the chunks of WAV and RF64 files. Recorders leave sizes that are zero or have wrapped, and put the centre
// frequency in a chunk of their own, so audio libraries do not serve here.
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/words.h"
#include "core/io/readers.h"

#include <QStringDecoder>
#include <QXmlStreamReader>
#include <QtEndian>

#include <fstream>

namespace bw::io {
namespace {

constexpr Index chunkHeaderBytes = 8;

class Riff {
public:
    explicit Riff(const std::filesystem::path& path) : size_(checkedFileSize(path)), stream_(path, std::ios::binary) {}

    Index size() const { return size_; }

    /// Zeros stand for what lies past the end.
    std::string bytes(Index at, Index count) {
        std::string data(count, '\0');
        stream_.clear();
        stream_.seekg(at).read(data.data(), count);
        return data;
    }

    template <typename T>
    T number(Index at) {
        return qFromLittleEndian<T>(bytes(at, sizeof(T)).data());
    }

    /// Whether a chunk that could be real starts here.
    bool chunkAt(Index at) {
        return std::ranges::all_of(bytes(at, 4), [](char c) { return c >= ' ' && c <= '~'; }) &&
               at + chunkHeaderBytes + number<std::uint32_t>(at + 4) <= size_;
    }

private:
    Index size_;
    std::ifstream stream_;
};

/// The chunk is binary, or XML as SDR Console writes it.
std::optional<double> centerIn(const std::string& auxi) {
    const auto encoding = QStringConverter::encodingForData(auxi, u'<');
    if (!encoding && !auxi.starts_with('<')) {
        const std::uint32_t centerHz = auxi.size() >= 36 ? qFromLittleEndian<std::uint32_t>(&auxi[32]) : 0;
        return centerHz > 0 ? std::optional<double>(centerHz) : std::nullopt;
    }
    const QString text = QStringDecoder(encoding.value_or(QStringConverter::Utf8))(auxi);
    for (QXmlStreamReader xml(text); !xml.atEnd(); xml.readNext()) {
        if (const double centerHz = xml.attributes().value("RadioCenterFreq").toDouble();
            centerHz > 0 && std::isfinite(centerHz)) {
            return centerHz;
        }
    }
    return std::nullopt;
}

void readFormat(Riff& riff, Index at, Layout& layout) {
    constexpr int integers = 1;
    constexpr int floats = 3;
    constexpr int extensible = 0xFFFE;
    const int outer = riff.number<std::uint16_t>(at);
    const int tag = outer == extensible ? riff.number<std::uint16_t>(at + 24) : outer;
    const int channels = riff.number<std::uint16_t>(at + 2);
    const int bits = riff.number<std::uint16_t>(at + 14);
    const bool known =
        tag == floats ? bits == 32 || bits == 64 : tag == integers && bits % 8 == 0 && bits >= 8 && bits <= 32;
    if (!known || channels < 1 || channels > 2) {
        throw Error(layout.dataPath,
                    user::say("cannot read WAV format {} with {} channels of {} bits", tag, channels, bits));
    }
    using Number = DataType::Number;
    layout.type = DataType{channels == 2,
                           tag == floats ? Number::Float
                           : bits == 8   ? Number::Unsigned
                                         : Number::Signed,
                           bits};
    layout.rateHz = riff.number<std::uint32_t>(at + 4);
}

} // namespace

bool startsAsWav(std::string_view bytes) {
    return (bytes.starts_with("RIFF") || bytes.starts_with("RF64")) && bytes.size() >= 12 &&
           bytes.substr(8, 4) == "WAVE";
}

Layout readWav(const std::filesystem::path& path) {
    Riff riff(path);
    if (!startsAsWav(riff.bytes(0, 12))) {
        throw Error(path, user::say("not a WAV file"));
    }
    Layout layout{.dataPath = path};
    Capture& capture = layout.captures.front();
    std::uint64_t longDataBytes = 0;
    constexpr int mostChunks = 1000;
    Index at = 12;
    for (int chunks = 0; chunks < mostChunks && at + chunkHeaderBytes <= riff.size(); ++chunks) {
        const std::string name = riff.bytes(at, 4);
        Index bytes = riff.number<std::uint32_t>(at + 4);
        at += chunkHeaderBytes;
        if (name == "fmt ") {
            readFormat(riff, at, layout);
        } else if (name == "ds64") {
            longDataBytes = riff.number<std::uint64_t>(at + 8);
        } else if (name == "auxi") {
            capture.centerHz = centerIn(riff.bytes(at, std::min<Index>(bytes, 1 << 16)));
        } else if (name == "data" && capture.headerBytes == 0) {
            bytes = longDataBytes > 0 ? static_cast<Index>(std::min<std::uint64_t>(longDataBytes, riff.size())) : bytes;
            // Unless a real chunk follows, the size is wrong and the samples run to the end.
            const Index next = at + bytes + bytes % 2;
            if (bytes == 0 || (next != riff.size() && at + bytes != riff.size() && !riff.chunkAt(next))) {
                layout.notes.push_back(
                    user::say("its header says {} bytes of samples, but it holds {}", bytes, riff.size() - at));
                bytes = riff.size() - at;
            }
            capture.headerBytes = at;
            layout.trailingBytes = riff.size() - at - bytes;
        }
        at += bytes + bytes % 2;
    }
    if (!layout.type || capture.headerBytes == 0) {
        throw Error(path, user::say("the WAV file has no format chunk or no data chunk"));
    }
    return layout;
}

} // namespace bw::io
