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

    /// Starts the series if it is new.
    void add(std::string_view seriesName, double x, double y);
    std::string toCsv() const;
};

/// How often each truth got each answer.
struct Confusion {
    std::string name;
    std::string title;
    std::vector<std::string> truths;
    std::vector<std::string> answers;
    std::vector<std::vector<std::int64_t>> counts; ///< By truth, then by answer.

    /// Its columns are true and false positives and negatives, of one label a row.
    bool ofLabels = false;

    /// Of its row, or of the snapshots in which its label is present, or absent.
    double shareOf(std::size_t row, std::size_t column) const;
    /// Names that are new get a row or a column.
    void add(std::string_view truth, std::string_view answer);
    std::string toCsv() const;
};

} // namespace bw::evaluate
