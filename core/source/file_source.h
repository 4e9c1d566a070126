// A recording as a source.
#pragma once

#include "core/io/recording.h"
#include "core/source/source.h"

namespace bw {

class FileSource : public Source {
public:
    /// The recording must outlive it.
    explicit FileSource(const io::Recording& recording, Index first = 0) : recording_(recording), next_(first) {}

    std::optional<Block> read(Index most) override {
        if (next_ >= recording_.samples()) {
            return std::nullopt;
        }
        const io::Segment& segment = recording_.segmentAt(next_);
        const Interval time = segment.time.within({next_, next_ + most});
        next_ = time.end;
        return Block{time.begin, recording_.read(time), segment.tuning, time.begin == segment.time.begin};
    }

    Tuning tuning() const override { return recording_.segmentAt(next_).tuning; }

private:
    const io::Recording& recording_;
    Index next_;
};

} // namespace bw
