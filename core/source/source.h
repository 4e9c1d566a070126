// Where samples come from: one interface for files, radios and the simulated band.
#pragma once

#include "core/base/tuning.h"
#include "core/radio/settings.h"

#include <chrono>
#include <functional>
#include <memory>
#include <utility>

namespace bw {

using UtcClock = std::chrono::system_clock;

/// Samples in a row at one tuning.
struct Block {
    /// Counts from the start of the source. Lost samples are counted too, where their number is known.
    Index start = 0;
    Samples samples;
    Tuning tuning;
    /// They do not follow on from the block before: samples were lost, or the tuning changed.
    bool afterBreak = false;
    bool lossKnown = true;    ///< `start` counts exactly what was lost in that break.
    UtcClock::time_point utc; ///< When a live source received the first.

    Interval time() const { return {start, start + std::ssize(samples)}; }
    UtcClock::time_point utcOf(Index sample) const {
        return utc + std::chrono::duration_cast<UtcClock::duration>(
                         std::chrono::duration<double>((sample - start) / tuning.rateHz));
    }

    /// Takes up to `most` samples off its front.
    Block take(Index most) {
        if (most >= std::ssize(samples)) {
            return std::exchange(*this, {});
        }
        Block front{start, {samples.begin(), samples.begin() + most}, tuning, afterBreak, lossKnown, utc};
        *this = {start + most, {samples.begin() + most, samples.end()}, tuning, false, true, utcOf(start + most)};
        return front;
    }
};

/// How a radio is doing.
struct Health {
    Index overflows = 0; ///< Times that it lost samples.
    Index dropped = 0;   ///< Samples that it gave, but that were not read in time.
    std::string problem; ///< Why it is being opened again, while it is.
    radio::Report report;
};

/// One thread at a time may use a source.
class Source {
public:
    virtual ~Source() = default;

    /// Up to `most` samples, or nothing at the end. A live source waits a moment at most, and returns an empty block
    /// if nothing came. Throws an Error if the source has failed for good.
    virtual std::optional<Block> read(Index most) = 0;
    /// As it is now, which for a radio may differ from what was asked for.
    virtual Tuning tuning() const = 0;
    /// In samples, if it is known.
    virtual std::optional<Index> length() const { return std::nullopt; }

    // Only radios heed the rest.
    /// Samples from before the change keep their old tuning, and a break follows them.
    virtual void change(const radio::Settings& /*settings*/) {}
    /// Afterwards no sample from before the change is delivered.
    virtual void tune(double /*centerHz*/) {}
    virtual Health health() const { return {}; }
};

/// Gives as much of a time as follows its start without a break, which may be nothing. Any thread may call it.
using SampleReader = std::function<Block(const Interval&)>;

} // namespace bw
