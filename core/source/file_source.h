// A recording as a source.
#pragma once

#include "core/io/recording.h"
#include "core/source/source.h"

namespace bw {

class FileSource : public Source {
public:
    explicit FileSource(std::shared_ptr<const io::Recording> recording, Index first = 0)
        : recording_(std::move(recording)), next_(first) {}

    std::optional<Block> read(Index most) override {
        if (next_ >= recording_->samples()) {
            return std::nullopt;
        }
        const io::Segment& segment = recording_->segmentAt(next_);
        const Interval time = segment.time.within({next_, next_ + most});
        next_ = time.end;
        return Block{time.begin, recording_->read(time), segment.tuning, time.begin == segment.time.begin};
    }
    Tuning tuning() const override { return recording_->segmentAt(next_).tuning; }
    std::optional<Index> length() const override { return recording_->samples(); }

private:
    std::shared_ptr<const io::Recording> recording_;
    Index next_;
};

inline SampleReader readerOf(std::shared_ptr<const io::Recording> recording) {
    return [recording = std::move(recording)](const Interval& time) {
        const Index first = std::max<Index>(time.begin, 0);
        return first < time.end ? FileSource(recording, first).read(time.end - first).value_or(Block{first})
                                : Block{first};
    };
}

} // namespace bw
