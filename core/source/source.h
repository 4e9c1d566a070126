// Where samples come from: one interface for files, radios and the simulated band.
#pragma once

#include "core/base/tuning.h"

#include <functional>
#include <memory>

namespace bw {

/// Samples in a row at one tuning.
struct Block {
    /// Counts from the start of the source. Lost samples are counted too, where their number is known.
    Index start = 0;
    Samples samples;
    Tuning tuning;
    /// They do not follow on from the block before: samples were lost, or the tuning changed.
    bool afterBreak = false;

    Interval time() const { return {start, start + std::ssize(samples)}; }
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

    /// Only radios heed these. Afterwards no sample from before the change is delivered.
    virtual void tune(double /*centerHz*/) {}
    /// Nothing stands for automatic gain.
    virtual void setGain(std::optional<double> /*gainDb*/) {}
    /// How often the source itself has lost samples.
    virtual Index overflows() const { return 0; }
};

/// Gives as much of a time as follows its start without a break, which may be nothing. Any thread may call it.
using SampleReader = std::function<Block(const Interval&)>;

/// Opening may block, so workers are handed the way to open a source and not the source.
using SourceOpener = std::function<std::unique_ptr<Source>()>;

} // namespace bw
