// Labelled frames to train and test on: by the paper's protocol, or as varied as the air.
#pragma once

#include "core/synth/families.h"
#include "core/waveform/channel.h"

#include <functional>
#include <optional>
#include <string>

namespace bw::waveform {

struct Example {
    Samples samples;
    /// Where the signal is. Without it, the detector has to find it.
    std::optional<Channel> channel;
    std::string label;
    std::string family;         ///< Empty for a user's recording.
    std::optional<Index> burst; ///< Examples from one signal share it, and are never split up.
};

/// Examples that are made or read when asked for, from any thread.
struct ExampleSource {
    Index count = 0;
    std::function<Example(Index)> make;
};

/// The paper's frames: 1 ms at 100 MS/s, with one centred signal half as wide as the span.
inline constexpr Index protocolFrame = 100000;
inline constexpr double protocolRateHz = 100e6;
inline constexpr double protocolWidth = 0.5;
inline constexpr std::array<std::string_view, 4> protocolKnown{"sc", "sc-fdma", "ofdm", "lfm"};
inline constexpr std::array<std::string_view, 4> protocolUnknown{"am", "fm", "ble", "noise"};

/// What is left open is drawn at random for each frame.
struct Conditions {
    double snrDb = 10; ///< Over the noise in the whole span.
    bool multipath = true;
    std::optional<double> offsetHz;
    std::optional<double> phaseTurns;
    std::optional<double> imbalanceDb;
    Index length = protocolFrame;
    double largestOffsetHz = 5e3;
    double largestImbalanceDb = 3;
    std::vector<synth::Modulation> modulations{synth::paperModulations.begin(), synth::paperModulations.end()};

    static Conditions noiseAlone(double snrDb) { return {snrDb, false, 0, 0, 0}; }
};

Example protocolExample(Random& random, const synth::Family& family, const Conditions& conditions);

/// A signal of any length, width, offset and level, through an imperfect transmitter, channel and receiver.
Example fieldExample(Random& random, const synth::Family& family);

/// The mix that the default models learn from: mostly field examples, and protocol frames down to the weakest.
ExampleSource trainingMix(std::uint64_t seed, Purpose purpose, Index count, double protocolShare);

/// Protocol frames of the given families in turn, at SNRs drawn evenly from a range.
ExampleSource protocolSet(std::uint64_t seed, Purpose purpose, Index count, std::vector<std::string> families,
                          const Conditions& conditions, double highestSnrDb);

} // namespace bw::waveform
