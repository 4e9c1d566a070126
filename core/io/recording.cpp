#include "core/io/recording.h"

#include "core/base/files.h"
#include "core/base/words.h"
#include "core/dsp/vector_ops.h"

#include <QFile>

#include <unistd.h>

namespace bw::io {

std::pair<DataType, double> requireKnown(const std::filesystem::path& path, const Layout& layout,
                                         const Overrides& overrides) {
    const std::optional<DataType> type = overrides.type ? overrides.type : layout.type;
    const std::optional<double> rateHz = overrides.rateHz ? overrides.rateHz : layout.rateHz;
    if (!type || !rateHz) {
        throw Underspecified(path,
                             (layout.notes.empty() ? "" : layout.notes.front() + "; ") +
                                 (!type && !rateHz
                                      ? user::say("the sample format and rate are not known: give --format and --rate")
                                  : !type ? user::say("the sample format is not known: give --format")
                                          : user::say("the sample rate is not known: give --rate")));
    }
    if (*rateHz < leastRateHz || *rateHz > greatestRateHz) {
        throw Underspecified(path, user::say("a sample rate of {} is not possible: give --rate", *rateHz));
    }
    return {*type, *rateHz};
}

Recording::Recording(const std::filesystem::path& path, const Overrides& overrides)
    : Recording(path, readLayout(path, overrides.member), overrides) {}

Recording::Recording(std::filesystem::path path, Layout layout, const Overrides& overrides)
    : path_(std::move(path)), layout_(std::move(layout)), channel_(overrides.channel),
      file_(std::make_shared<QFile>(layout_.dataPath)) {
    const Index fileBytes = checkedFileSize(layout_.dataPath);
    const auto [type, rateHz] = requireKnown(path_, layout_, overrides);
    Origins& origins = layout_.origins;
    // No radio is tuned lower than its own rate, so such a number in a name is a bandwidth.
    if (layout_.centerIsGuess && layout_.captures.front().centerHz <= rateHz) {
        layout_.captures.front().centerHz.reset();
        origins.center = Origin::Unknown;
    }
    layout_.gain = layout_.type == type ? layout_.gain : 1;
    origins = {overrides.type ? Origin::User : origins.type, overrides.rateHz ? Origin::User : origins.rate,
               overrides.centerHz ? Origin::User : origins.center};
    layout_.type = type_ = type;
    layout_.rateHz = rateHz;
    if (channel_ < 0 || channel_ >= layout_.channels) {
        throw Error(path_, user::say("there is no channel {}: the last is {}", channel_, layout_.channels - 1));
    }
    if (!file_->open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw Error(layout_.dataPath, file_->errorString().toStdString());
    }

    // A recording with several centres keeps their distances.
    const std::optional<double> firstHz = layout_.captures.front().centerHz;
    Index headers = 0;
    for (std::size_t i = 0; i < layout_.captures.size(); ++i) {
        Capture& capture = layout_.captures[i];
        if (overrides.centerHz) {
            capture.centerHz = *overrides.centerHz + (firstHz && capture.centerHz ? *capture.centerHz - *firstHz : 0);
        }
        headers += std::min(capture.headerBytes, fileBytes);
        headerTotals_.push_back(headers);
        const Index available = (fileBytes - std::min(fileBytes, layout_.trailingBytes) - headers) / stride();
        const Index end =
            i + 1 < layout_.captures.size() ? std::min(available, layout_.captures[i + 1].firstSample) : available;
        const Segment segment{
            {capture.firstSample, end},
            {overrides.rateHz ? rateHz : std::clamp(capture.rateHz.value_or(rateHz), leastRateHz, greatestRateHz),
             capture.centerHz}};
        if (segment.time.length() <= 0) {
            continue;
        }
        if (!segments_.empty() && segments_.back().tuning == segment.tuning && !capture.afterGap) {
            segments_.back().time.end = end;
        } else {
            segments_.push_back(segment);
        }
    }
    if (segments_.empty()) {
        throw Error(path_, user::say("the file does not hold one whole sample"));
    }
    for (Annotation& annotation : layout_.annotations) {
        annotation.time.end = std::min(annotation.time.end, samples());
    }
}

const Segment& Recording::segmentAt(Index sample) const {
    const auto after =
        std::ranges::upper_bound(segments_, sample, {}, [](const Segment& one) { return one.time.begin; });
    return after == segments_.begin() ? *after : *(after - 1);
}

bool Recording::holdsPlainShorts() const {
    return type_ == DataType{true, DataType::Number::Signed, 16} && layout_.channels == 1 && !layout_.swapped &&
           layout_.gain == 1;
}

void Recording::readStored(Index first, std::span<std::byte> out) const {
    while (!out.empty()) {
        const auto next = std::ranges::upper_bound(layout_.captures, first, {}, &Capture::firstSample);
        const Index wanted = std::ssize(out) / stride();
        const Index count = next == layout_.captures.end() ? wanted : std::min(wanted, next->firstSample - first);
        const Index offset = headerTotals_[next - layout_.captures.begin() - 1] + first * stride();
        if (const Index got = pread(file_->handle(), out.data(), count * stride(), offset); got != count * stride()) {
            throw Error(layout_.dataPath, got < 0 ? std::generic_category().message(errno)
                                                  : user::say("the file has shrunk since it was opened"));
        }
        out = out.subspan(count * stride());
        first += count;
    }
}

void Recording::read(Index first, std::span<Complex> out) const {
    constexpr Index bytesAtATime = 1 << 17; // stays in the cache between reading and converting
    thread_local std::vector<std::byte> bytes(bytesAtATime);
    while (!out.empty()) {
        const Index count = std::min(std::ssize(out), bytesAtATime / stride());
        readStored(first, std::span(bytes).first(count * stride()));
        type_.decode(&bytes[channel_ * type_.bytes()], stride(), out.first(count));
        if (layout_.swapped) {
            swapParts(out.first(count));
        }
        if (layout_.gain != 1) {
            scale(out.first(count), layout_.gain);
        }
        out = out.subspan(count);
        first += count;
    }
}

Samples Recording::read(const Interval& time) const {
    Samples samples(time.length());
    read(time.begin, samples);
    return samples;
}

} // namespace bw::io
