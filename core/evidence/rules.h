// Rules that raise an alert once for each event, however many frames it lasts.
#pragma once

#include "core/pipeline/results.h"

#include <optional>
#include <utility>

namespace bw::evidence {

struct Rule {
    enum class Kind : std::uint8_t { Unknown, Class, Level, Duty };

    Kind kind = Kind::Unknown;
    std::string label;    ///< For a class.
    double threshold = 0; ///< In dBFS for a level, and in percent of a second for a duty.
    Band bandHz{-1e12, 1e12};
    bool record = false;
};

/// A rule has been met.
struct Match {
    Rule rule;
    Interval time;
    Band bandHz;
    std::string label;  ///< The verdict, or the channel.
    double value = 0;   ///< The level in dBFS, or the duty in percent.
    bool fresh = false; ///< It starts an event.
};

/// Matches of one rule belong to one event while they overlap in frequency and lie less than this far apart.
inline constexpr double eventGapS = 2;

class RuleWatcher {
public:
    void setRules(std::vector<Rule> rules);
    /// Takes results in order of time.
    std::vector<Match> check(const Results& results, double rateHz);

private:
    struct Event {
        std::size_t rule;
        Band bandHz;
        Index end;
    };

    void note(std::size_t rule, Match match, double rateHz, std::vector<Match>& matches);
    void checkDuties(double rateHz, std::vector<Match>& matches);

    std::vector<Rule> rules_;
    std::vector<Event> events_;
    std::optional<TimedUsage> second_;
};

} // namespace bw::evidence
