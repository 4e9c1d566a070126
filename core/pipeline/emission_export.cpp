#include "core/pipeline/emission_export.h"

#include "core/base/csv.h"
#include "core/io/sigmf_writer.h"

#include <format>

namespace bw {

std::string toCsv(const Emission& emission, double rateHz) {
    const Verdict& verdict = emission.verdict;
    return std::format("{},{},{:.9f},{:.9f},{:.3f},{:.3f},{:.2f},{:.2f},{},{},{}\n", emission.time.begin,
                       emission.time.length(), emission.time.begin / rateHz, emission.time.length() / rateHz,
                       emission.bandHz.low, emission.bandHz.high, emission.powerDbfs, emission.snrDb,
                       csvField(verdict.label()), csvField(verdict.nearest),
                       verdict.nearest.empty() ? "," : std::format("{:.4f},{:.5f}", verdict.confidence, verdict.rmse));
}

Json toAnnotation(const Emission& emission) {
    Json annotation = io::toJson({emission.time, emission.bandHz, std::string(emission.verdict.label())});
    annotation["bandwatch:confidence"] = rounded(emission.verdict.confidence, 4);
    annotation["bandwatch:rmse"] = rounded(emission.verdict.rmse, 5);
    annotation["bandwatch:snr_db"] = rounded(emission.snrDb, 2);
    return annotation;
}

} // namespace bw
