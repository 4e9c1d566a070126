// Trains the band network, on what a snapshot network makes of simulated bands.
#include "core/base/words.h"
#include "core/dsp/vector_ops.h"
#include "core/occupancy/air.h"
#include "core/occupancy/band_monitor.h"
#include "core/occupancy/training.h"
#include "core/synth/impairments.h"

#include <numeric>

namespace bw::occupancy {
namespace {

struct Traffic {
    Technology technology;
    std::array<Index, 6> stations; ///< Equally likely numbers of them.
    double shortestS;
    double longestS;
    double beyondHz; ///< How far outside the span its channels may be centred.
};

constexpr std::array traffic{Traffic{Technology::Wifi, {0, 1, 1, 1, 1, 2}, 30e-6, 3e-3, -2e6},
                             Traffic{Technology::LowRate, {0, 1, 1, 2, 2, 3}, 350e-6, 4.3e-3, 0.5e6},
                             Traffic{Technology::Bluetooth, {0, 1, 2, 3, 4, 5}, 50e-6, 2.9e-3, 0.5e6}};

void populate(Random& random, Air& air, double rateHz, bool brief, StageCount& finished) {
    const double typicalDb = random.chance(0.7) ? random.uniform(14, 26) : random.uniform(6, 42);
    const double rangeDb = random.oneOf({4.0, 7.0, 7.0, 15.0});
    const auto anyLevel = [&] { return std::max(random.uniform(5, 8), typicalDb + random.uniform(-rangeDb, rangeDb)); };
    const double crowding = random.chance(0.2) ? 0.3 : 1;
    for (const Traffic& kind : traffic) {
        const std::vector near = air.channelsNear(kind.technology, std::max(rateHz / 2 + kind.beyondHz, 5e6 / 2));
        for (Index left = kind.stations[random.between(0, 5)]; left > 0 && !near.empty(); --left) {
            const bool hops = kind.technology == Technology::Bluetooth && random.chance(0.12);
            const double longestS =
                kind.longestS * (random.chance(0.6) ? random.uniform(0.4, 1) : random.logUniform(0.1, 1));
            const Station station{hops ? near : std::vector{near[random.between(0, std::ssize(near) - 1)]},
                                  brief || random.chance(0.1) ? random.uniform(0.3, 0.98) : random.uniform(0.02, 0.5),
                                  std::min(longestS, kind.shortestS * random.logUniform(1, 4)),
                                  longestS,
                                  anyLevel(),
                                  random.chance(0.25) ? random.uniform(0, 4) : 0,
                                  random.chance(0.25)};
            if (random.chance(crowding)) {
                air.add(random, station);
                finished.report();
            }
        }
    }
    if (random.chance(0.12)) {
        air.addOther(random, anyLevel());
    }
}

/// Some of the steps of one simulated band, and the share of each in which its channel was busy. A long band takes
/// seconds, so it gives chances to cancel on the way.
learn::Examples examplesOfBand(Random& random, const Model& model, StageCount& finished) {
    const Tuning tuning{random.chance(0.7) ? 20e6 : random.oneOf({2e6, 4e6, 4e6, 5e6, 8e6, 10e6, 10e6, 16e6, 25e6}),
                        random.oneOf({2412e6 + 5e6 * random.between(0, 12), 2410e6 + 1e6 * random.between(0, 60),
                                      random.uniform(2410e6, 2470e6)})};
    const bool brief = random.chance(0.25);
    // Only long bands teach how far a channel's habits can be trusted.
    const double seconds =
        brief ? random.logUniform(0.3e-3, 10e-3) : random.oneOf({0.026, 0.039, 0.052, 0.052, 0.104, 0.26});
    Air air(tuning, seconds);
    populate(random, air, tuning.rateHz, brief, finished);
    finished.report();
    Samples samples = air.receive(random);
    finished.report();
    if (random.chance(0.3)) {
        synth::unbalanceIq(samples, random.uniform(-0.5, 0.5), random.uniform(-0.04, 0.04));
    }
    if (random.chance(0.15)) {
        synth::quantize(samples, std::sqrt(meanPower(samples)) * random.logUniform(2, 20), 8);
    }

    const BandMonitor monitor(model, tuning);
    Habits habits;
    learn::Examples examples{{0, courseWidth}, {0, 1}};
    for (Index first = 0; first < std::ssize(samples); first += detect::chunkSamples) {
        const std::span chunk =
            std::span(samples).subspan(first, std::min(detect::chunkSamples, std::ssize(samples) - first));
        finished.report();
        detect::removeOffset(chunk);
        const Traces traces = monitor.trace(chunk, detect::survey(chunk, first == 0));
        habits.add(traces);
        const Index firstSnapshot = std::llround(first / tuning.rateHz * subBandRateHz / snapshotSamples);
        for (std::size_t channel = 0; channel < channelPlan().size(); ++channel) {
            const Place place = placeOf(channelPlan()[channel]);
            const Course course = traces.narrow.contains(place) ? courseOf(traces, habits, place) : Course();
            const auto truth = air.truth().find(channel);
            for (Index row = 0; row < course.inputs.rows; ++row) {
                if (!random.chance(brief           ? 0.5
                                   : seconds > 0.1 ? 0.12
                                                   : 0.2)) { // neighbouring steps are nearly the same example
                    continue;
                }
                const Interval during = traces.snapshotsIn(course.steps[row]).shifted(firstSnapshot);
                float busy = 0;
                for (Index at = during.begin; truth != air.truth().end() && at < during.end; ++at) {
                    busy += truth->second[std::min(at, std::ssize(truth->second) - 1)] ? 1 : 0;
                }
                examples.inputs.append(course.inputs.row(row));
                examples.targets.append(std::array{busy / during.length()});
            }
        }
    }
    return examples;
}

} // namespace

void addBandNetwork(learn::ModelFile& file, const learn::Recipe& recipe, const learn::Trainer& trainer) {
    constexpr Index snapshotsPerBand = 300; // so that a smaller count shortens this step too
    constexpr Index leastBands = 200;
    std::vector<learn::Examples> bands(
        std::min(static_cast<Index>(recipe.number("/band/count", 1, 1e4)), recipe.count() / snapshotsPerBand));
    if (std::ssize(bands) < leastBands) {
        return; // the shipped network will do better
    }
    const Model model(file);
    StageCount finished(std::ssize(bands), user::say("Simulating bands"), trainer.progress);
    parallelFor(std::ssize(bands), [&](Index number) {
        Random random(~recipe.seed(), Purpose::Validation, ~number); // apart from all that the snapshot network has met
        bands[number] = examplesOfBand(random, model, finished);
        finished.report(1);
    });
    learn::Examples all{{0, courseWidth}, {0, 1}};
    all.inputs.values.reserve(
        std::transform_reduce(bands.begin(), bands.end(), std::size_t{0}, std::plus(),
                              [](const learn::Examples& band) { return band.inputs.values.size(); }));
    for (learn::Examples& band : bands) {
        finished.report();
        all.inputs.append(band.inputs.values);
        all.targets.append(band.targets.values);
        band = {};
    }
    if (all.inputs.rows == 0) {
        return; // the snapshot network has learned too little to see any packet
    }
    const auto standardizer = learn::Standardizer::fit(all.inputs);
    standardizer.apply(all.inputs);
    file.networks["band"] = recipe.perceptron("band", courseWidth, 1);
    trainer.fit(file, "band",
                {user::say("Training the band network"), learn::Loss::BinaryCrossEntropy, recipe.schedule("band"),
                 recipe.seed(), [&](Index) -> const learn::Examples& { return all; }});
    file.setStandardizer(standardizer, "band.input");
}

} // namespace bw::occupancy
