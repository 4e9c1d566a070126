// Judges one channel frame after frame, whether or not the detector finds anything in it.
#pragma once

#include "core/pipeline/results.h"
#include "core/source/source.h"
#include "core/waveform/model.h"

namespace bw {

class WatchedChannel {
public:
    explicit WatchedChannel(const Band& bandHz) : bandHz_(bandHz) {}

    /// A frame is one chunk, or up to eight for a narrow channel. Returns the verdict on the one that `chunk`
    /// completes.
    std::optional<FrameVerdict> add(const waveform::Model& model, const Block& chunk);

private:
    Band bandHz_;
    Block frame_;
};

} // namespace bw
