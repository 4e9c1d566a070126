// Times the models against their budgets, on one core.
#include "core/base/parallel.h"
#include "core/occupancy/examples.h"
#include "core/waveform/examples.h"
#include "tests/benchmark/bench.h"

namespace bw::bench {
namespace {

double secondsPerVerdict() {
    constexpr Index count = 200;
    const waveform::ExampleSource source = waveform::protocolSet(
        1, Purpose::Test, count, {waveform::protocolKnown.begin(), waveform::protocolKnown.end()}, {10}, 10);
    std::vector<Samples> frames(count);
    parallelFor(count, [&](Index number) { frames[number] = source.make(number).samples; });
    const auto judge = [&] {
        for (const Samples& frame : frames) {
            test::shippedModels().waveform->judge(frame, {Band::around(0, waveform::protocolWidth), true});
        }
    };
    return bestOf(5, [&] { return secondsFor(judge); }) / count;
}

double secondsPerSnapshot() {
    constexpr Index count = 20000;
    const occupancy::ExampleMaker maker(1, Purpose::Test, occupancy::ExampleMaker::Variants::Paper);
    Random random(1, Purpose::Test);
    Samples samples;
    for (Index i = 0; i < count; ++i) {
        std::ranges::copy(maker.mixture(random).samples, std::back_inserter(samples));
    }
    return bestOf(5, [&] { return secondsFor([&] { test::shippedModels().occupancy->logits(samples); }); }) / count;
}

} // namespace

void timeModels() {
    printHeading("The models, on one core", "takes", "");
    printRow("A verdict at 10 dB", "ms", 1e3 * secondsPerVerdict());
    printRow("A snapshot with its features", "µs", 1e6 * secondsPerSnapshot());
}

} // namespace bw::bench
