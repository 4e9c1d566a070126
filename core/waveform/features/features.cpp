#include "core/waveform/features/features.h"

#include "core/waveform/features/views.h"

#include <QtTranslation>

#include <array>

namespace bw::waveform {
namespace {

struct Measure {
    std::string_view name;
    void (*take)(const Views&, Measurements&);
};

constexpr std::array measures{
    Measure{QT_TRANSLATE_NOOP("bw::user", "spectrum"), measureSpectrum},
    Measure{QT_TRANSLATE_NOOP("bw::user", "prefix"), measureRepetition},
    Measure{QT_TRANSLATE_NOOP("bw::user", "envelope"), measureEnvelope},
    Measure{QT_TRANSLATE_NOOP("bw::user", "cumulants"), measureCumulants},
    Measure{QT_TRANSLATE_NOOP("bw::user", "lines"), measureCarrierLines},
    Measure{QT_TRANSLATE_NOOP("bw::user", "sweep"), measureSweeps},
    Measure{QT_TRANSLATE_NOOP("bw::user", "frequency"), measureFrequency},
    Measure{QT_TRANSLATE_NOOP("bw::user", "linearity"), measureLinearity},
};

} // namespace

const std::vector<FeatureGroup>& featureGroups() {
    static const std::vector<FeatureGroup> groups = [] {
        const Views views(Cutout{Samples(densityBins, 1), wholeSpan});
        std::vector<FeatureGroup> counted;
        for (const Measure& measure : measures) {
            Measurements values;
            measure.take(views, values);
            counted.push_back({measure.name, values.count()});
        }
        return counted;
    }();
    return groups;
}

Index featureCount(int version) {
    constexpr std::array<std::size_t, featureVersion> groupsIn{7, measures.size()};
    Index count = 0;
    for (const FeatureGroup& group : std::span(featureGroups()).first(groupsIn.at(version - 1))) {
        count += group.count;
    }
    return count;
}

Features extractFeatures(const Cutout& cutout) {
    const Views views(cutout);
    Measurements values;
    for (const Measure& measure : measures) {
        measure.take(views, values);
    }
    return {values.take(), views.snr};
}

} // namespace bw::waveform
