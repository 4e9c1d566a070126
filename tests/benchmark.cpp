// Times the models against their budgets, and the analysis as a whole. Run it on a quiet machine; it is not a test.
#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/learn/model_file.h"
#include "core/occupancy/examples.h"
#include "core/source/simulated_band.h"
#include "core/waveform/examples.h"
#include "tests/support/helpers.h"

#include <chrono>
#include <format>
#include <iostream>

using namespace bw;

namespace {

/// The best of a few runs, in seconds.
double timeOf(const std::function<void()>& work) {
    double best = std::numeric_limits<double>::max();
    for (int run = 0; run < 5; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

void report(std::string_view what, double value, std::string_view unit) {
    std::cout << std::format("{:<58}{:>8.2f} {}\n", what, value, unit);
}

void timeVerdicts(std::string_view modelName, Index frames) {
    const auto model = waveform::Model::load(learn::shippedModelPath(modelName));
    const waveform::ExampleSource source = waveform::protocolSet(
        1, Purpose::Test, frames, {waveform::protocolKnown.begin(), waveform::protocolKnown.end()}, {10}, 10);
    std::vector<Samples> samples(frames);
    parallelFor(frames, [&](Index number) { samples[number] = source.make(number).samples; });
    const double seconds = timeOf([&] {
        for (const Samples& frame : samples) {
            model->judge(frame, {Band::around(0, waveform::protocolWidth), true});
        }
    });
    report(std::format("A verdict at 10 dB, one core, {}", modelName), 1e3 * seconds / frames, "ms");
}

void timeSnapshots() {
    constexpr Index snapshots = 20000;
    const occupancy::ExampleMaker maker(1, Purpose::Test, occupancy::ExampleMaker::Variants::Paper);
    Random random(1, Purpose::Test);
    Samples samples;
    for (Index i = 0; i < snapshots; ++i) {
        std::ranges::copy(maker.mixture(random).samples, std::back_inserter(samples));
    }
    report("A snapshot with its features, one core",
           1e6 * timeOf([&] { test::shippedModels().occupancy->logits(samples); }) / snapshots, "us");
}

void timeAnalysis() {
    SimulatedBand band(SimulatedBand::Pace::AtOnce);
    constexpr Index length = 1 << 24;
    Samples samples;
    while (std::ssize(samples) < length) {
        const Block block = band.read(length).value_or(Block());
        if (block.start >= length) { // from where five transmitters are on
            samples.insert(samples.end(), block.samples.begin(), block.samples.end());
        }
    }
    for (const bool emissions : {true, false}) {
        const double seconds = timeOf([&] {
            test::MemorySource source(samples, band.tuning(), length);
            Analyzer analyzer(emissions ? Models{test::shippedModels().waveform} : test::shippedModels(), emissions);
            analyzeSource(source, analyzer, [](const Results&, Index) {});
        });
        report(std::format("The busy simulated band, all cores, {}", emissions ? "emissions" : "occupancy"),
               length / seconds / 1e6, "MS/s");
    }
}

} // namespace

int main() try {
    keepBuffersMapped();
    timeVerdicts("waveform", 200);
    timeVerdicts("waveform-paper", 8);
    timeSnapshots();
    timeAnalysis();
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
