// Adds up the judged parts of each emission.
#pragma once

#include "core/base/tuning.h"
#include "core/detect/tracker.h"
#include "core/pipeline/results.h"

#include <map>

namespace bw {

class EmissionBook {
public:
    /// Without a verdict, the part adds only to the emission's extent and power.
    void add(const detect::Part& part, const std::optional<Verdict>& verdict, const Tuning& tuning, Results& results);
    /// Whether any frame of the tracker's emission has been judged since it was last reported.
    bool judged(Index emission) const;
    std::vector<Emission> ongoing() const;

private:
    /// The frames that got one verdict.
    struct Share {
        double energy = 0;
        double strongest = 0;
        Verdict verdict;
    };
    struct Entry {
        Index id = 0;
        Tuning tuning;
        Box box;
        double energy = 0;
        double noiseDensity = 0;
        std::map<std::string, Share, std::less<>> shares;
    };

    static std::optional<Emission> summary(const Entry& entry);

    std::map<Index, Entry> open_;
    Index nextId_ = 0;
};

} // namespace bw
