#include "core/evidence/rules.h"

namespace bw::evidence {
namespace {

/// A verdict on an emission that goes on counts after this long. Its first frames alone may err.
constexpr double settlingS = 0.5;

bool meets(const Emission& emission, const Rule& rule, bool settled) {
    const bool inRange = emission.bandHz.overlap(rule.bandHz) > 0;
    switch (rule.kind) {
    case Rule::Kind::Unknown:
        return inRange && settled && emission.verdict.unknown();
    case Rule::Kind::Class:
        return inRange && settled && emission.verdict.label() == rule.label;
    case Rule::Kind::Level:
        return inRange && emission.powerDbfs >= rule.threshold;
    default:
        return false;
    }
}

} // namespace

void RuleWatcher::setRules(std::vector<Rule> rules) {
    rules_ = std::move(rules);
    events_.clear();
}

void RuleWatcher::note(std::size_t rule, Match match, double rateHz, std::vector<Match>& matches) {
    // An emission is told of as much as a second after it began, so events are kept well beyond their gap.
    const auto gap = static_cast<Index>(eventGapS * rateHz);
    std::erase_if(events_, [&](const Event& event) { return event.end + 3 * gap < match.time.begin; });
    const auto event = std::ranges::find_if(events_, [&](const Event& one) {
        return one.rule == rule && one.bandHz.overlap(match.bandHz) > 0 && one.end + gap > match.time.begin;
    });
    match.fresh = event == events_.end();
    if (match.fresh) {
        events_.push_back({rule, match.bandHz, match.time.end});
    } else {
        event->end = std::max(event->end, match.time.end);
    }
    matches.push_back(std::move(match));
}

void RuleWatcher::checkDuties(double rateHz, std::vector<Match>& matches) {
    const TimedUsage second = std::exchange(second_, {}).value_or(TimedUsage());
    for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
        for (std::size_t i = 0; i < second.usage.channels.size() && rules_[rule].kind == Rule::Kind::Duty; ++i) {
            const RadioChannel& channel = channelPlan()[i];
            const double percent = 100 * second.usage.channels[i].duty();
            if (percent > 0 && percent >= rules_[rule].threshold && rules_[rule].bandHz.contains(channel.centerHz)) {
                note(rule, {rules_[rule], second.time, channel.bandHz(), channel.name(), percent}, rateHz, matches);
            }
        }
    }
}

std::vector<Match> RuleWatcher::check(const Results& results, double rateHz) {
    std::vector<Match> matches;
    for (const std::vector<Emission>* emissions : {&results.emissions, &results.ongoing}) {
        for (const Emission& emission : *emissions) {
            const bool settled = emissions == &results.emissions || emission.time.length() >= settlingS * rateHz;
            for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
                if (meets(emission, rules_[rule], settled)) {
                    note(rule,
                         {rules_[rule], emission.time, emission.bandHz, std::string(emission.verdict.label()),
                          emission.powerDbfs},
                         rateHz, matches);
                }
            }
        }
    }
    for (const TimedUsage& slice : results.usage) {
        TimedUsage& second = second_ ? *second_ : second_.emplace(slice.time);
        second.time.end = slice.time.end;
        second.usage.add(slice.usage);
        if (second.time.length() >= rateHz) {
            checkDuties(rateHz, matches);
        }
    }
    return matches;
}

} // namespace bw::evidence
