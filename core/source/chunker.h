// Gathers blocks of any size into chunks of one size, so that results do not depend on how a source delivers.
#pragma once

#include "core/source/source.h"

#include <utility>

namespace bw {

/// No chunk spans a break. The chunk before a break, and the last one, may be short.
class Chunker {
public:
    explicit Chunker(Index size) : size_(size) {}

    /// Appends the chunks that `block` completes to `done`.
    void add(Block&& block, std::vector<Block>& done) {
        if (!open_.samples.empty() || std::ssize(block.samples) != size_) {
            add(block, done);
            return;
        }
        block.afterBreak = std::exchange(afterBreak_, false) || block.afterBreak;
        done.push_back(std::move(block));
    }

    void add(const Block& block, std::vector<Block>& done) {
        if (block.afterBreak) {
            flush(done);
            afterBreak_ = true;
        }
        for (SampleSpan rest = block.samples; !rest.empty();) {
            if (open_.samples.empty()) {
                open_ = {block.time().end - std::ssize(rest), {}, block.tuning, std::exchange(afterBreak_, false)};
                open_.samples.reserve(size_);
            }
            const SampleSpan part = rest.first(std::min(std::ssize(rest), size_ - std::ssize(open_.samples)));
            open_.samples.insert(open_.samples.end(), part.begin(), part.end());
            rest = rest.subspan(part.size());
            if (std::ssize(open_.samples) == size_) {
                flush(done);
            }
        }
    }

    void flush(std::vector<Block>& done) {
        if (!open_.samples.empty()) {
            done.push_back(std::exchange(open_, {}));
        }
    }

private:
    Index size_;
    Block open_;
    bool afterBreak_ = true;
};

} // namespace bw
