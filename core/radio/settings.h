// What can be asked of a radio, and what it says that it can do and has done.
#pragma once

#include "core/base/samples.h"

#include <map>
#include <optional>
#include <string>

namespace bw::radio {

/// What is left open stays as the driver has it.
struct Settings {
    std::string arguments;
    double rateHz = 20e6;
    double centerHz = 2437e6;
    std::optional<double> bandwidthHz; ///< As wide as the rate, if left open.
    /// With no gain given in any of these three, it is automatic where the radio can, and otherwise modest.
    std::optional<bool> automaticGain;
    std::optional<double> gainDb; ///< Overall, for the driver to share out.
    std::map<std::string, double> gainsDb;
    std::string antenna;
    std::optional<double> ppm;
    std::map<std::string, std::string> driverSettings;
    bool removeDc = false;
    bool swapIq = false;

    bool operator==(const Settings&) const = default;
};

struct Gain {
    std::string name;
    Band rangeDb;
    double stepDb = 0; ///< Zero if the radio names none.
    double valueDb = 0;

    bool operator==(const Gain& other) const { return name == other.name && valueDb == other.valueDb; }
};

struct DriverSetting {
    std::string key;
    std::string name;
    std::string description;
    std::vector<std::string> options; ///< Empty for free text.
    std::string value;
};

/// All values are read back from the radio.
struct Report {
    Index number = 0; ///< It rises with each new report.
    double rateHz = 0;
    double centerHz = 0;
    std::vector<Band> ratesHz; ///< Ranges, or single values.
    std::optional<double> bandwidthHz;
    std::vector<Band> bandwidthsHz;
    std::optional<bool> automaticGain; ///< Nothing if it has no such mode.
    std::vector<Gain> gains;
    std::vector<std::string> antennas;
    std::string antenna;
    std::optional<double> ppm;
    std::vector<DriverSetting> driverSettings;
    /// What it would not do when it was last asked, in words.
    std::vector<std::string> refusals;
    bool tuningRefused = false;
};

} // namespace bw::radio
