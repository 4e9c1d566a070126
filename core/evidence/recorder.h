// Writes a live source to SigMF, so that the files are a whole recording at every moment.
#pragma once

#include "core/base/json.h"
#include "core/io/data_type.h"
#include "core/source/source.h"

#include <QFile>

namespace bw::evidence {

/// Its functions throw an Error that names the file. All that was written before then opens, and no more is added.
class Recorder {
public:
    /// `type` is `cf32_le` or `ci16_le`. Without `replace`, files that exist are refused. `global` adds to the
    /// required fields. Nothing is changed on disk until the first samples come.
    Recorder(std::filesystem::path metaPath, const io::DataType& type, bool replace, Json global);

    /// A break or a retune starts a new capture, and then it returns true.
    bool add(const Block& block);

    const std::filesystem::path& path() const { return metaPath_; }
    Index samples() const { return samples_; }

private:
    void begin(const Block& block);
    Json captureOf(const Block& block);
    void append(QFile& file, QByteArrayView bytes) const;

    std::filesystem::path metaPath_;
    io::DataType type_;
    bool replace_;
    Json global_;
    QFile meta_;
    QFile data_;
    Index metaEnd_ = 0; ///< Where the next capture goes, before the closing brackets.
    Tuning tuning_;
    Index first_ = 0; ///< In the source's count, as is the next.
    Index next_ = 0;
    bool counted_ = true; ///< The length of every gap so far is known.
    bool failed_ = false;
    Index samples_ = 0;
    std::vector<std::int16_t> shorts_;
};

} // namespace bw::evidence
