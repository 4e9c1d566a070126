// What an evaluation finds, and what all studies share.
#pragma once

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/evaluate/chart.h"

namespace bw::evaluate {

struct Report {
    Json metrics = Json::object();
    /// The few percentages by which models are told apart, with their names.
    std::vector<std::pair<std::string, double>> headlines;
    std::vector<Chart> charts;
    std::vector<Confusion> confusions;
};

/// Test data is drawn apart from training and validation data, whatever the seeds.
struct Settings {
    std::uint64_t seed = 1;
    /// The size of each study: frames of each class at each point, and the rest in proportion.
    Index count = 40;
    Progress progress;
};

/// How often something held.
struct Rate {
    Index hits = 0;
    Index trials = 0;

    void add(bool hit) {
        hits += hit ? 1 : 0;
        ++trials;
    }
    void add(const Rate& more) {
        hits += more.hits;
        trials += more.trials;
    }
    /// Not a number, which JSON writes as null, if there was no trial.
    double percent() const { return rounded(100.0 * hits / trials, 2); }
};

/// One study of a task, by the name that `--study` takes.
template <typename Subject>
struct Study {
    std::string_view name;
    bool byDefault;
    void (*run)(const Subject&, const Settings&, Report&);
};

} // namespace bw::evaluate
