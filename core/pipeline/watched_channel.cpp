#include "core/pipeline/watched_channel.h"

#include "core/detect/spectrogram.h"

namespace bw {

std::optional<FrameVerdict> WatchedChannel::add(const waveform::Model& model, const Block& chunk) {
    constexpr double enough = 4096;    // time x bandwidth
    constexpr double mostRead = 16384; // an empty channel would have the model read on and on
    constexpr Index longestFrame = 8 * detect::chunkSamples;
    const Band band = chunk.tuning.fromHz(bandHz_);
    if (chunk.afterBreak || frame_.samples.empty()) {
        frame_ = {chunk.start};
    }
    if (!wholeSpan.contains(band.center())) {
        return std::nullopt;
    }
    frame_.samples.insert(frame_.samples.end(), chunk.samples.begin(), chunk.samples.end());
    if (frame_.samples.size() * band.width() < enough && std::ssize(frame_.samples) < longestFrame &&
        std::ssize(chunk.samples) == detect::chunkSamples) {
        return std::nullopt;
    }
    const Block frame = std::exchange(frame_, {});
    const Interval strongest = waveform::strongestStretch(
        frame.samples, static_cast<Index>(std::min<double>(mostRead / band.width(), longestFrame)));
    const Verdict verdict = model.judge(slice(frame.samples, strongest), {band.within(wholeSpan)});
    return FrameVerdict::of(watchedId, frame.time(), verdict);
}

} // namespace bw
