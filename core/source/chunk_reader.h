// Reads a source a chunk at a time.
#pragma once

#include "core/source/chunker.h"

#include <QDeadlineTimer>

#include <stop_token>

namespace bw {

class ChunkReader {
public:
    /// It ends with the source, after `mostSamples`, or when asked to stop.
    ChunkReader(Source& source, Index chunkSamples, Index mostSamples, std::stop_token stop)
        : source_(source), chunker_(chunkSamples), chunkSamples_(chunkSamples), mostSamples_(mostSamples),
          stop_(std::move(stop)) {}

    /// Nothing at the end, or if no chunk is whole in time.
    std::optional<Block> next(const QDeadlineTimer& due) {
        while (ready_.empty() && !ended_ && !due.hasExpired()) {
            ended_ = true; // and it stays so if the source throws
            std::optional<Block> block = read_ < mostSamples_ && !stop_.stop_requested()
                                             ? source_.read(std::min(chunkSamples_, mostSamples_ - read_))
                                             : std::nullopt;
            ended_ = !block;
            read_ += block ? std::ssize(block->samples) : 0;
            block ? chunker_.add(std::move(*block), ready_) : chunker_.flush(ready_);
        }
        if (ready_.empty()) {
            return std::nullopt;
        }
        Block chunk = std::move(ready_.front());
        ready_.erase(ready_.begin());
        return chunk;
    }

    bool exhausted() const { return ended_ && ready_.empty(); }
    Index samplesRead() const { return read_; }

private:
    Source& source_;
    Chunker chunker_;
    Index chunkSamples_;
    Index mostSamples_;
    std::stop_token stop_;
    std::vector<Block> ready_;
    Index read_ = 0;
    bool ended_ = false;
};

} // namespace bw
