// Duty cycles on a 20 MS/s band where packets of all three technologies collide.
#include "core/base/words.h"
#include "core/dsp/vector_ops.h"
#include "core/evaluate/occupancy_studies.h"
#include "core/occupancy/air.h"

#include <map>

namespace bw::evaluate {
namespace {

constexpr double rateHz = 20e6;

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

Errors scoreBand(const Models& models, Random& random, double seconds) {
    const Tuning tuning{rateHz,
                        random.chance(0.5) ? 2412e6 + 5e6 * random.between(0, 12) : random.uniform(2412e6, 2470e6)};
    occupancy::Air air(tuning, seconds);
    for (const Traffic& kind : traffic) {
        std::vector<std::size_t> free = air.channelsNear(kind.technology, kind.reachHz);
        for (Index added = 0; added < kind.channels; ++added) {
            const auto taken = free.begin() + random.between(0, std::ssize(free) - 1);
            air.add(random,
                    {{*taken}, random.uniform(0.05, 0.4), kind.shortestS, kind.longestS, random.uniform(13, 25)});
            free.erase(taken);
        }
    }
    std::vector<double> truth(channelPlan().size());
    for (const auto& [channel, busy] : air.truth()) {
        truth[channel] = static_cast<double>(std::count(busy.begin(), busy.end(), true)) / busy.size();
    }
    const auto receive = [&](const occupancy::Air& received) {
        Samples samples = received.receive(random);
        addAt(samples, 0, Samples(samples.size(), random.phase())); // the spike at zero
        return measure(models, std::move(samples), tuning);
    };
    const occupancy::Usage usage = receive(air);
    Errors errors;
    for (std::size_t i = 0; i < truth.size(); ++i) {
        if (usage.channels[i].observed() || truth[i] > 0) {
            (truth[i] > 0 ? errors.busy[channelPlan()[i].technology] : errors.empty)
                .push_back(100 * std::abs(usage.channels[i].duty() - truth[i]));
        }
    }
    for (const occupancy::Tally& tally : receive({tuning, seconds}).channels) {
        errors.noise.push_back(100 * tally.duty());
    }
    return errors;
}

Json summary(const std::vector<float>& values) {
    return {{"mean", rounded(mean(values), 3)},
            {"90th_percentile", rounded(quantile(values, 0.9), 3)},
            {"worst", rounded(quantile(values, 1), 3)}};
}

Json scoreBands(const Models& models, const Settings& settings, Index count, double seconds) {
    std::vector<Errors> scenes(count);
    parallelFor(std::ssize(scenes), user::say("Mapping bands"), settings.progress, [&](Index number) {
        Random random(settings.seed, Purpose::Test, number);
        scenes[number] = scoreBand(models, random, seconds);
    });
    Errors all;
    for (const Errors& scene : scenes) {
        for (const auto& [technology, values] : scene.busy) {
            std::ranges::copy(values, std::back_inserter(all.busy[technology]));
        }
        std::ranges::copy(scene.empty, std::back_inserter(all.empty));
        std::ranges::copy(scene.noise, std::back_inserter(all.noise));
    }
    Json band = {{"seconds", seconds}};
    band["scenes"] = scenes.size();
    for (const auto& [technology, values] : all.busy) {
        band["duty_error_points"][nameOf(technology)] = summary(values);
    }
    band["empty_channels_duty_percent"] = summary(all.empty);
    band["noise_alone_duty_percent"] = summary(all.noise);
    return band;
}

} // namespace

void studyBand(const Models& models, const Settings& settings, Report& report) {
    report.metrics["band"] = scoreBands(models, settings, (settings.count + 3) / 4, 0.05);
    report.metrics["long_band"] = scoreBands(models, settings, (settings.count + 7) / 8, 0.4);
}

} // namespace bw::evaluate
