// Any radio that SoapySDR has a driver for, as a source. It only receives.
#pragma once

#include "core/source/source.h"

#include <string>

namespace bw::radio {

struct Found {
    std::string label;
    std::string arguments; ///< What opens this very radio.
};

/// Blocks, for seconds with some drivers. Unless `arguments` names a driver, SoapyRemote searches the network too.
std::vector<Found> findRadios(const std::string& arguments = {});

struct Settings {
    std::string arguments;
    double rateHz = 20e6;
    double centerHz = 2437e6;
    std::optional<double> gainDb; ///< Automatic where the radio can, and otherwise the middle of its range.
};

/// Throws an Error that names the radio and the cause.
std::unique_ptr<Source> openRadio(const Settings& settings);

} // namespace bw::radio
