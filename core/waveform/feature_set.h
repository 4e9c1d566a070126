// The features of many examples, as the default family learns from them.
#pragma once

#include "core/base/parallel.h"
#include "core/learn/matrix.h"
#include "core/waveform/examples.h"

namespace bw::waveform {

/// The features of every look at some examples.
struct FeatureSet {
    learn::Matrix features;
    std::vector<std::string> labels;
    std::vector<std::string> families;
    std::vector<Index> bursts; ///< The looks of one signal share a number.

    FeatureSet without(std::string_view family) const;
    FeatureSet select(const std::vector<Index>& rows) const;
    void append(const FeatureSet& more);
};

/// The examples with those numbers.
FeatureSet measureSome(const ExampleSource& source, const Interval& numbers, std::string_view stage,
                       const Progress& progress);
FeatureSet measureAll(const ExampleSource& source, std::string_view stage, const Progress& progress);

} // namespace bw::waveform
