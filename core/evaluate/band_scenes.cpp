// Duty cycles on a 20 MS/s band where packets of all three technologies collide.
#include "core/dsp/resampler.h"
#include "core/dsp/vector_ops.h"
#include "core/evaluate/occupancy_studies.h"
#include "core/synth/impairments.h"
#include "core/synth/variants.h"

#include <map>

namespace bw::evaluate {
namespace {

constexpr double rateHz = 20e6;
constexpr double sceneS = 0.05;
/// The air is made at twice the receiver's rate, so that channels may reach beyond its span.
constexpr double airRateHz = 2 * rateHz;

struct Traffic {
    Technology technology;
    Index channels;
    double shortestS;
    double longestS;
    double reachHz; ///< How far from the centre its channels may lie.
};

constexpr std::array traffic{Traffic{Technology::Wifi, 1, 100e-6, 1.5e-3, 5.1e6},
                             Traffic{Technology::LowRate, 2, 600e-6, 4e-3, 8.5e6},
                             Traffic{Technology::Bluetooth, 3, 130e-6, 1.6e-3, 9.1e6}};

/// Sends packets on one channel, and returns the share of the time that they take.
double addTraffic(Random& random, const Traffic& kind, double offsetHz, Samples& air) {
    const double wanted = random.uniform(0.05, 0.4);
    const double snrDb = random.uniform(13, 25);
    const float amplitude = std::sqrt(fromDb(snrDb) * occupiedWidthHz(kind.technology) / airRateHz);
    const double errorHz = random.uniform(-50e3, 50e3);
    const double meanPause = (kind.shortestS + kind.longestS) / 2 * airRateHz * (1 / wanted - 1);
    Index busy = 0;
    for (auto at = static_cast<Index>(random.uniform(0, meanPause)); at < std::ssize(air);) {
        const Index length = std::min(std::ssize(air) - at,
                                      static_cast<Index>(random.uniform(kind.shortestS, kind.longestS) * airRateHz));
        Samples packet = synth::drawVariant(random, kind.technology, false).make(random, length, airRateHz);
        shiftFrequency(packet, (offsetHz + errorHz) / airRateHz);
        addAt(air, at, packet, amplitude * random.phase());
        busy += length;
        at += length + static_cast<Index>(random.uniform(0.05, 1.95) * meanPause);
    }
    return static_cast<double>(busy) / air.size();
}

occupancy::Usage measure(const Models& models, Samples samples, const Tuning& tuning) {
    occupancy::Usage usage;
    for (const TimedUsage& slice : analyzeSamples(std::move(samples), tuning, Analyzer(models, false)).usage) {
        usage.add(slice.usage);
    }
    return usage;
}

struct Errors {
    std::map<Technology, std::vector<float>> busy; ///< In points.
    std::vector<float> empty;
    std::vector<float> noise;
};

Errors scoreBand(const Models& models, Random& random) {
    const Tuning tuning{rateHz,
                        random.chance(0.5) ? 2412e6 + 5e6 * random.between(0, 12) : random.uniform(2412e6, 2470e6)};
    Samples air(static_cast<Index>(sceneS * airRateHz));
    std::vector<double> truth(channelPlan().size());
    for (const Traffic& kind : traffic) {
        for (Index added = 0; added < kind.channels;) {
            const Index i = random.between(0, std::ssize(truth) - 1);
            const double offsetHz = channelPlan()[i].centerHz - tuning.toHz(0.0);
            if (channelPlan()[i].technology == kind.technology && std::abs(offsetHz) < kind.reachHz && truth[i] == 0) {
                truth[i] = addTraffic(random, kind, offsetHz, air);
                ++added;
            }
        }
    }
    const auto receive = [&](Samples samples) {
        random.addNoise(samples, rateHz / airRateHz);
        if (random.chance(0.5)) {
            synth::filter(
                samples,
                {.tiltDb = random.uniform(-2, 2), .droopDb = random.uniform(0, 3), .width = 0.9, .stopDb = 10});
        }
        addAt(samples, 0, Samples(samples.size(), random.phase())); // the spike at zero
        return measure(models, std::move(samples), tuning);
    };
    const occupancy::Usage usage = receive(Resampler(rateHz / airRateHz, 0, 0, Resampler::Edges::Sharp)(air));
    Errors errors;
    for (std::size_t i = 0; i < truth.size(); ++i) {
        if (usage.channels[i].observed() || truth[i] > 0) {
            (truth[i] > 0 ? errors.busy[channelPlan()[i].technology] : errors.empty)
                .push_back(100 * std::abs(usage.channels[i].duty() - truth[i]));
        }
    }
    for (const occupancy::Tally& tally : receive(Samples(air.size() / 2)).channels) {
        errors.noise.push_back(100 * tally.duty());
    }
    return errors;
}

Json summary(const std::vector<float>& values) {
    return {{"mean", rounded(mean(values), 3)},
            {"90th_percentile", rounded(quantile(values, 0.9), 3)},
            {"worst", rounded(quantile(values, 1), 3)}};
}

} // namespace

void studyBand(const Models& models, const Settings& settings, Report& report) {
    std::vector<Errors> scenes((settings.count + 3) / 4);
    parallelFor(std::ssize(scenes), "Mapping bands", settings.progress, [&](Index number) {
        Random random(settings.seed, Purpose::Test, number);
        scenes[number] = scoreBand(models, random);
    });
    Errors all;
    for (const Errors& scene : scenes) {
        for (const auto& [technology, values] : scene.busy) {
            std::ranges::copy(values, std::back_inserter(all.busy[technology]));
        }
        std::ranges::copy(scene.empty, std::back_inserter(all.empty));
        std::ranges::copy(scene.noise, std::back_inserter(all.noise));
    }
    Json& band = report.metrics["band"];
    band["scenes"] = scenes.size();
    for (const auto& [technology, values] : all.busy) {
        band["duty_error_points"][nameOf(technology)] = summary(values);
    }
    band["empty_channels_duty_percent"] = summary(all.empty);
    band["noise_alone_duty_percent"] = summary(all.noise);
}

} // namespace bw::evaluate
