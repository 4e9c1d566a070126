#include "core/waveform/feature_set.h"

#include "core/dsp/vector_ops.h"
#include "core/waveform/default_model.h"

namespace bw::waveform {

FeatureSet FeatureSet::select(const std::vector<Index>& rows) const {
    FeatureSet chosen{features.select(rows)};
    for (const Index row : rows) {
        chosen.labels.push_back(labels[row]);
        chosen.families.push_back(families[row]);
        chosen.bursts.push_back(bursts[row]);
    }
    return chosen;
}

FeatureSet FeatureSet::without(std::string_view family) const {
    std::vector<Index> rows;
    for (Index row = 0; row < features.rows; ++row) {
        if (families[row] != family) {
            rows.push_back(row);
        }
    }
    return select(rows);
}

void FeatureSet::append(const FeatureSet& more) {
    if (more.features.rows > 0) {
        features.columns = more.features.columns;
        features.append(more.features.values);
        labels.insert(labels.end(), more.labels.begin(), more.labels.end());
        families.insert(families.end(), more.families.begin(), more.families.end());
        bursts.insert(bursts.end(), more.bursts.begin(), more.bursts.end());
    }
}

FeatureSet measureSome(const ExampleSource& source, const Interval& numbers, std::string_view stage,
                       const Progress& progress) {
    std::vector<FeatureSet> each(numbers.length());
    parallelFor(numbers.length(), stage, progress, [&](Index i) {
        const Example example = source.make(numbers.begin + i);
        if (!allUsable(example.samples)) {
            return;
        }
        const Box box = example.channel ? Box{{0, std::ssize(example.samples)}, example.channel->band}
                                        : strongestSignal(example.samples);
        const Channel channel = example.channel.value_or(Channel{box.band});
        const SampleSpan frame = slice(example.samples, box.time);
        for (const Interval& look :
             box.timeBandwidth() < leastEvidence ? std::vector<Interval>() : looksAt(frame, channel)) {
            each[i].append({learn::Matrix(extractFeatures(cutOut(slice(frame, look), channel)).values),
                            {example.label},
                            {example.family},
                            {example.burst.value_or(numbers.begin + i)}});
        }
    });
    FeatureSet all{{0, featureCount()}};
    for (const FeatureSet& one : each) {
        all.append(one);
    }
    return all;
}

FeatureSet measureAll(const ExampleSource& source, std::string_view stage, const Progress& progress) {
    return measureSome(source, {0, source.count}, stage, progress);
}

} // namespace bw::waveform
