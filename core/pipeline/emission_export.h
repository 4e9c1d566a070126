// Emissions as other programs read them.
#pragma once

#include "core/base/json.h"
#include "core/pipeline/results.h"

namespace bw {

inline constexpr std::string_view emissionCsvHeader = "sample_start,sample_count,start_s,duration_s,freq_lower_hz,freq_"
                                                      "upper_hz,power_dbfs,snr_db,verdict,nearest,confidence,rmse\n";

std::string toCsv(const Emission& emission, double rateHz);
/// As a SigMF annotation.
Json toAnnotation(const Emission& emission);

} // namespace bw
