// The pictures of an evaluation, as plain values.
#pragma once

#include "core/waveform/verdict.h"

namespace bw::evaluate {

struct Series {
    std::string name;
    std::vector<double> x;
    std::vector<double> y;
    /// A spread around each point, or empty.
    std::vector<double> low;
    std::vector<double> high;
    bool dashed = false;
};

struct Chart {
    std::string name; ///< Of its files.
    std::string title;
    std::string xTitle;
    std::string yTitle;
    std::vector<Series> series;
    bool scatter = false;
    std::vector<KnownRegion> regions; ///< Shaded behind the series.

    std::string toCsv() const;
};

/// How often each truth got each answer.
struct Confusion {
    std::string name;
    std::string title;
    std::vector<std::string> truths;
    std::vector<std::string> answers;
    std::vector<std::vector<std::int64_t>> counts; ///< By truth, then by answer.

    /// Names that are new get a row or a column.
    void add(std::string_view truth, std::string_view answer);
    std::string toCsv() const;
};

} // namespace bw::evaluate
