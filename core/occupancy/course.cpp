#include "core/occupancy/course.h"

#include "core/dsp/vector_ops.h"

#include <cassert>
#include <optional>

namespace bw::occupancy {
namespace {

/// The steps that are averaged, counted from the one that is decided: together about the longest packet.
constexpr std::array<Interval, 7> stretches{{{0, 1}, {-2, 0}, {1, 3}, {-8, -2}, {3, 9}, {-30, -8}, {9, 31}}};

/// Habits fade over this many steps, which is 0.3 seconds.
constexpr float memorySteps = 6000;

/// Means of a series over any stretch.
class Series {
public:
    explicit Series(std::span<const float> values) : totals_(values.size() + 1) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            totals_[i + 1] = totals_[i] + values[i];
        }
    }
    float meanOver(const Interval& steps) const {
        return static_cast<float>(totals_[steps.end] - totals_[steps.begin]) / steps.length();
    }

private:
    std::vector<double> totals_;
};

/// The share of each step in which some Wi-Fi packet lies over that frequency.
std::vector<float> wifiCover(const Traces& traces, Index megahertz) {
    constexpr Index reachMhz = 9;
    std::vector<float> cover(traces.steps());
    for (const auto& [center, busy] : traces.wifi) {
        for (std::size_t step = 0; std::abs(center - megahertz) <= reachMhz && step < cover.size(); ++step) {
            cover[step] = std::max(cover[step], busy[step]);
        }
    }
    return cover;
}

/// The channel of the other narrow technology that is nearest.
Place rivalOf(const Place& place) {
    return place.first == Technology::LowRate ? Place{Technology::Bluetooth, place.second}
                                              : Place{Technology::LowRate, (place.second + 2) / 5 * 5};
}

/// Fine near zero, where a faint packet under a strong one shows, and coarse far out.
float contrast(float logRatio) {
    return logRatio / (0.5F + std::abs(logRatio)) + 0.1F * logRatio;
}

float dutyOf(const Habit& habit) {
    return std::sqrt(habit.busy / (habit.visible + 10));
}

} // namespace

void Habits::add(const Traces& traces) {
    const float kept = std::exp(-traces.steps() / memorySteps);
    for (const auto& [place, trace] : traces.narrow) {
        Habit& habit = habits_[place];
        habit = {habit.visible * kept, habit.busy * kept, habit.levels * kept, habit.squares * kept};
        const std::vector<float> cover = wifiCover(traces, place.second);
        for (std::size_t step = 1; step < cover.size(); ++step) {
            if (cover[step - 1] + cover[step] > 0) {
                continue;
            }
            habit.visible += 1;
            if (std::min(trace.logits[step - 1], trace.logits[step]) > 1 && trace.powers[step] > leastPowerOverNoise) {
                const float level = std::log2(trace.powers[step]);
                habit.busy += 1;
                habit.levels += level;
                habit.squares += level * level;
            }
        }
    }
}

Habit Habits::of(const Place& place) const {
    const auto found = habits_.find(place);
    return found != habits_.end() ? found->second : Habit();
}

Course courseOf(const Traces& traces, const Habits& habits, const Place& place) {
    const Trace& own = traces.narrow.at(place);
    const Habit habit = habits.of(place);
    Course course;
    if (habit.busy < 1 && own.logits[argMax(own.logits)] < 0) {
        return course;
    }
    for (Index step = 0; step < traces.steps(); ++step) {
        if (own.powers[step] > leastPowerOverNoise / 2 + 0.5F) { // a packet may fill only part of a step
            course.steps.push_back(step);
        }
    }

    // A channel that is out of view seems free, and as loud as this one.
    const Trace unseen{std::vector(own.logits.size(), -firmest), own.powers};
    const auto traceOf = [&](const Place& other) -> const Trace& {
        const auto found = traces.narrow.find(other);
        return found != traces.narrow.end() ? found->second : unseen;
    };
    const auto beside = [&](Index stepMhz) -> const Trace& {
        return traceOf({Technology::Bluetooth, place.second + stepMhz});
    };
    const Place rival = rivalOf(place);
    const std::array plain{Series(own.logits), Series(traceOf(rival).logits), Series(beside(-1).logits),
                           Series(beside(1).logits), Series(wifiCover(traces, place.second))};
    // The last is where a signal would be whose IQ image falls on this channel.
    const std::array powers{
        Series(beside(0).powers), Series(beside(-1).powers),
        Series(beside(1).powers), Series(beside(-2).powers),
        Series(beside(2).powers), Series(beside(std::llround(2 * (traces.tunedMhz - place.second))).powers)};
    const float level = habit.levels / (habit.busy + 1e-3F);
    const float spread = std::sqrt(std::max(0.0F, habit.squares / (habit.busy + 1e-3F) - level * level));

    course.inputs = learn::Matrix(std::ssize(course.steps), courseWidth);
    float* out = course.inputs.values.data();
    for (const Index step : course.steps) {
        std::array<float, stretches.size() * powers.size()> levels{};
        for (std::size_t i = 0; i < stretches.size(); ++i) {
            const Interval wanted = stretches[i].shifted(step);
            const Interval steps{std::clamp<Index>(wanted.begin, 0, traces.steps() - 1),
                                 std::clamp<Index>(wanted.end, 1, traces.steps())};
            for (const Series& series : plain) {
                *out++ = series.meanOver(steps);
            }
            for (std::size_t k = 0; k < powers.size(); ++k) {
                levels[i * powers.size() + k] = std::max(powers[k].meanOver(steps), 1.0F);
            }
        }
        log2Of(levels, levels.data());
        for (std::size_t first = 0; first < levels.size(); first += powers.size()) {
            *out++ = first == 0 ? levels[0] : contrast(levels[first] - levels[0]);
            for (std::size_t k = 1; k < powers.size(); ++k) {
                *out++ = contrast(levels[first] - levels[first + k]);
            }
        }
        *out++ = place.first == Technology::LowRate ? 1 : 0;
        *out++ = std::abs(rival.second - place.second);
        *out++ = dutyOf(habit);
        *out++ = dutyOf(habits.of(rival));
        *out++ = std::min(habit.busy, 40.0F);
        *out++ = std::sqrt(std::min(habit.visible, 2500.0F));
        *out++ = habit.busy < 1 ? 0 : contrast(std::log2(own.powers[step]) - level);
        *out++ = std::min(spread, 2.0F);
        *out++ = std::min<Index>({step, traces.steps() - 1 - step, stretches.back().end});
    }
    assert(out == std::to_address(course.inputs.values.end()));
    return course;
}

void bridgeRuns(const Traces& traces, const Place& place, std::span<const Index> steps, std::span<float> shares) {
    constexpr float steady = 1.25F;
    const std::vector<float>& powers = traces.narrow.at(place).powers;
    const std::vector<float> cover = wifiCover(traces, place.second);
    std::optional<std::size_t> lastSure;
    for (std::size_t i = 0; i < steps.size() && place.first == Technology::Bluetooth; ++i) {
        const float change = lastSure ? powers[steps[i]] / powers[steps[*lastSure]] : 0;
        const bool holds =
            lastSure && steps[i] == steps[i - 1] + 1 && cover[steps[i]] == 0 && change < steady && change > 1 / steady;
        if (holds && shares[i] > sureShare) {
            std::ranges::fill(shares.subspan(*lastSure + 1, i - *lastSure - 1), 1);
        }
        lastSure = shares[i] > sureShare ? i : holds ? lastSure : std::nullopt;
    }
}

} // namespace bw::occupancy
