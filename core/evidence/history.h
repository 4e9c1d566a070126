// The latest samples of a live source.
#pragma once

#include "core/source/source.h"

#include <deque>
#include <ranges>

namespace bw::evidence {

/// Copies share their samples.
class History {
public:
    using Held = std::shared_ptr<const Block>;

    /// Forgets the oldest beyond `mostSamples`.
    void add(Held block, Index mostSamples) {
        samples_ += std::ssize(block->samples);
        blocks_.push_back(std::move(block));
        for (; samples_ - std::ssize(blocks_.front()->samples) >= mostSamples; blocks_.pop_front()) {
            samples_ -= std::ssize(blocks_.front()->samples);
        }
    }

    /// The blocks that reach beyond a sample.
    auto from(Index sample) const {
        return std::ranges::subrange(
            std::ranges::upper_bound(blocks_, sample, {}, [](const Held& block) { return block->time().end; }),
            blocks_.end());
    }

    /// As a `SampleReader` does.
    Block read(const Interval& time) const {
        Block joined{time.begin};
        for (const Held& block : from(time.begin)) {
            const Interval part = block->time().within(time);
            if (part.length() <= 0 || part.begin != joined.time().end ||
                (!joined.samples.empty() && block->afterBreak)) {
                break;
            }
            const SampleSpan samples = slice(block->samples, part.shifted(-block->start));
            joined.samples.insert(joined.samples.end(), samples.begin(), samples.end());
            joined.tuning = block->tuning;
        }
        return joined;
    }

    /// When a sample was received. Before the oldest block, as if nothing had been lost.
    UtcClock::time_point utcOf(Index sample) const {
        if (blocks_.empty()) {
            return UtcClock::now();
        }
        const Block& near = from(sample).empty() ? *blocks_.back() : *from(sample).front();
        return near.utcOf(sample);
    }

private:
    std::deque<Held> blocks_;
    Index samples_ = 0;
};

} // namespace bw::evidence
