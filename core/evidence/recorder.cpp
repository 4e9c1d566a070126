#include "core/evidence/recorder.h"

#include "core/base/files.h"
#include "core/base/words.h"
#include "core/io/sigmf_writer.h"

#include <volk/volk.h>

#include <bit>
#include <format>

namespace bw::evidence {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view closing = "\n]}\n";

} // namespace

Recorder::Recorder(std::filesystem::path metaPath, const io::DataType& type, bool replace, Json global)
    : metaPath_(std::move(metaPath)), type_(type), replace_(replace), global_(std::move(global)), meta_(metaPath_),
      data_(io::dataPathFor(metaPath_)) {
    if (type.name() != "cf32_le" && type.name() != "ci16_le") {
        throw Error(metaPath_, user::say("a recording is written as cf32_le or ci16_le"));
    }
}

Json Recorder::captureOf(const Block& block) {
    Json capture = {{"core:sample_start", samples_}};
    if (block.tuning.centerHz) {
        capture["core:frequency"] = *block.tuning.centerHz;
    }
    capture["core:datetime"] = std::format("{:%FT%TZ}", std::chrono::floor<std::chrono::microseconds>(block.utc));
    counted_ = counted_ && (samples_ == 0 || block.lossKnown);
    if (counted_) {
        capture["core:global_index"] = block.start - first_;
    }
    if (samples_ > 0) {
        capture["bandwatch:after_gap"] = true;
    }
    return capture;
}

void Recorder::append(QFile& file, QByteArrayView bytes) const {
    if (file.write(bytes.data(), bytes.size()) != bytes.size()) {
        throw Error(metaPath_, user::say("the recording has ended, with all that came before kept: {}",
                                         file.errorString().toStdString()));
    }
}

void Recorder::begin(const Block& block) {
    std::error_code absent;
    if (replace_) {
        std::filesystem::remove(metaPath_, absent); // first, so that it never describes the new samples
        std::filesystem::remove(data_.filesystemFileName(), absent);
    }
    for (QFile* file : {&meta_, &data_}) {
        if (!file->open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
            const std::string cause = file->errorString().toStdString();
            if (meta_.isOpen()) {
                meta_.remove();
            }
            throw Error(file->filesystemFileName(), user::say("cannot be written: {}", cause));
        }
    }
    first_ = block.start;
    Json document = io::newMetadata(global_, type_, block.tuning.rateHz);
    document.erase("captures"); // they come last, so that each further one is a single small write
    std::string text = document.dump(2, ' ', false, Json::error_handler_t::replace);
    text.replace(text.rfind("\n}"), 2, ",\n  \"captures\": [\n" + captureOf(block).dump());
    metaEnd_ = std::ssize(text);
    append(meta_, text.append(closing));
}

bool Recorder::add(const Block& block) {
    if (std::exchange(failed_, true)) { // more samples would lie at the wrong place
        return false;
    }
    const bool fresh = samples_ == 0 || block.afterBreak || block.start != next_ || block.tuning != tuning_;
    if (samples_ == 0) {
        begin(block);
    } else if (block.tuning.rateHz != tuning_.rateHz || metaEnd_ > maxJsonBytes / 2) {
        throw Error(metaPath_,
                    user::say("the recording has ended: SigMF allows one rate, and only so many retunes and gaps"));
    } else if (fresh) {
        // Room is made with blanks first, so that a full disk leaves the JSON whole.
        const std::string text = ",\n" + captureOf(block).dump();
        meta_.seek(meta_.size());
        append(meta_, std::string(text.size(), ' '));
        meta_.seek(metaEnd_);
        append(meta_, text + std::string(closing));
        metaEnd_ += std::ssize(text);
    }
    if (type_.bits == 16) {
        shorts_.resize(2 * block.samples.size());
        volk_32f_s32f_convert_16i(shorts_.data(), reinterpret_cast<const float*>(block.samples.data()), 32768,
                                  shorts_.size());
    }
    const std::span bytes =
        type_.bits == 16 ? std::as_bytes(std::span(shorts_)) : std::as_bytes(std::span(block.samples));
    append(data_, {bytes.data(), std::ssize(bytes)});
    samples_ += std::ssize(block.samples);
    next_ = block.time().end;
    tuning_ = block.tuning;
    failed_ = false;
    return fresh;
}

} // namespace bw::evidence
