#include "core/radio/controls.h"

#include "core/base/quantity.h"
#include "core/base/words.h"

#include <SoapySDR/Device.hpp>

#include <functional>

namespace bw::radio {
namespace {

constexpr int receive = SOAPY_SDR_RX;

std::vector<Band> toBands(const SoapySDR::RangeList& ranges) {
    std::vector<Band> bands;
    for (const SoapySDR::Range& range : ranges) {
        bands.push_back({range.minimum(), range.maximum()});
    }
    return bands;
}

double nearestIn(const SoapySDR::RangeList& ranges, double wanted, double otherwise) {
    std::optional<double> best;
    for (const SoapySDR::Range& range : ranges) {
        double value = std::min(std::max(wanted, range.minimum()), range.maximum());
        if (range.step() > 0) { // drivers round down, but echo the request
            value = range.minimum() + range.step() * std::floor((value - range.minimum()) / range.step() + 1e-6);
        }
        best = best && std::abs(*best - wanted) <= std::abs(value - wanted) ? best : value;
    }
    return best.value_or(otherwise);
}

class Controls {
public:
    explicit Controls(SoapySDR::Device& device) : device_(device) {}

    /// Drivers throw what they like.
    bool attempt(const std::string& what, const std::function<void()>& action) {
        try {
            action();
            return true;
        } catch (const std::exception& failure) {
            report_.refusals.push_back(user::say("it refused {}: {}", what, failure.what()));
            return false;
        }
    }

    void setRate(double rateHz) {
        // Some drivers store a rate before they refuse it, so one that they take must follow.
        const double before = device_.getSampleRate(receive, 0);
        if (!attempt(formatQuantity(rateHz, "S/s"), [&] { device_.setSampleRate(receive, 0, rateHz); })) {
            report_.tuningRefused = true;
            device_.setSampleRate(receive, 0, nearestIn(device_.getSampleRateRange(receive, 0), rateHz, before));
        }
    }

    void setCenter(double centerHz, std::optional<double> beforeHz) {
        // Left alone, the generic call would spend the tuning error on the ppm correction.
        const auto tune = [&](double frequencyHz) {
            device_.setFrequency(receive, 0, frequencyHz, {{"CORR", "IGNORE"}});
        };
        const double present = center();
        if (!attempt(formatQuantity(centerHz, "Hz", 10), [&] { tune(centerHz); })) {
            report_.tuningRefused = true;
            tune(beforeHz ? present : nearestIn(device_.getFrequencyRange(receive, 0), centerHz, present));
        }
    }

    /// Setting the rate narrows some radios' filters to less than the span.
    void setBandwidth(double bandwidthHz) {
        if (const SoapySDR::RangeList ranges = device_.getBandwidthRange(receive, 0); !ranges.empty()) {
            attempt(user::say("that bandwidth"),
                    [&] { device_.setBandwidth(receive, 0, nearestIn(ranges, bandwidthHz, bandwidthHz)); });
        }
    }

    /// The mode comes first, since gains are ignored while it is automatic.
    void setGains(const Settings& wanted) {
        const bool given = wanted.gainDb || !wanted.gainsDb.empty();
        const bool automatic = device_.hasGainMode(receive, 0) && wanted.automaticGain.value_or(!given);
        attempt(user::say("that gain"), [&] {
            if (device_.hasGainMode(receive, 0)) {
                device_.setGainMode(receive, 0, automatic);
            }
            if (automatic) {
                return;
            }
            if (wanted.gainsDb.empty()) {
                const SoapySDR::Range range = device_.getGainRange(receive, 0);
                constexpr double modestShare = 0.4; // stays below where a HackRF switches its fragile amplifier on
                const double gainDb = wanted.gainDb.value_or(std::lerp(range.minimum(), range.maximum(), modestShare));
                device_.setGain(receive, 0, nearestIn({range}, gainDb, gainDb));
            }
            for (const auto& [name, gainDb] : wanted.gainsDb) {
                device_.setGain(receive, 0, name, nearestIn({device_.getGainRange(receive, 0, name)}, gainDb, gainDb));
            }
        });
    }

    Report readBack(const Settings& wanted) {
        const auto orWanted = [](double value, double asked) { return value > 0 ? value : asked; };
        report_.rateHz = orWanted(device_.getSampleRate(receive, 0), wanted.rateHz);
        report_.centerHz = orWanted(center(), wanted.centerHz);
        report_.ratesHz = toBands(device_.getSampleRateRange(receive, 0));
        report_.bandwidthsHz = toBands(device_.getBandwidthRange(receive, 0));
        if (!report_.bandwidthsHz.empty()) {
            report_.bandwidthHz = device_.getBandwidth(receive, 0);
        }
        if (device_.hasGainMode(receive, 0)) {
            report_.automaticGain = device_.getGainMode(receive, 0);
        }
        for (const std::string& name : device_.listGains(receive, 0)) {
            const SoapySDR::Range range = device_.getGainRange(receive, 0, name);
            report_.gains.push_back(
                {name, {range.minimum(), range.maximum()}, range.step(), device_.getGain(receive, 0, name)});
        }
        report_.antennas = device_.listAntennas(receive, 0);
        report_.antenna = device_.getAntenna(receive, 0);
        if (device_.hasFrequencyCorrection(receive, 0)) {
            report_.ppm = device_.getFrequencyCorrection(receive, 0);
        }
        for (const SoapySDR::ArgInfo& info : device_.getSettingInfo()) {
            report_.driverSettings.push_back(
                {info.key, info.name.empty() ? info.key : info.name, info.description,
                 info.type == SoapySDR::ArgInfo::BOOL ? std::vector<std::string>{"false", "true"} : info.options,
                 device_.readSetting(info.key)});
        }
        return report_;
    }

private:
    /// The generic getter adds the correction, in ppm, to the hertz.
    double center() const {
        const bool corrected = std::ranges::count(device_.listFrequencies(receive, 0), "CORR") > 0;
        return device_.getFrequency(receive, 0) - (corrected ? device_.getFrequency(receive, 0, "CORR") : 0);
    }

    SoapySDR::Device& device_;
    Report report_;
};

} // namespace

Report apply(SoapySDR::Device& device, const Settings& wanted, const std::optional<Settings>& before) {
    const auto changed = [&](auto Settings::* member) { return !before || wanted.*member != *before.*member; };
    Controls controls(device);
    for (const auto& [key, value] : wanted.driverSettings) {
        if (!before || !before->driverSettings.contains(key) || before->driverSettings.at(key) != value) {
            controls.attempt(key, [&] { device.writeSetting(key, value); });
        }
    }
    if (changed(&Settings::antenna) && !wanted.antenna.empty()) {
        controls.attempt(user::say("that antenna"), [&] { device.setAntenna(receive, 0, wanted.antenna); });
    }
    if (changed(&Settings::rateHz)) {
        controls.setRate(wanted.rateHz);
    }
    if (changed(&Settings::rateHz) || changed(&Settings::bandwidthHz)) {
        controls.setBandwidth(wanted.bandwidthHz.value_or(device.getSampleRate(receive, 0)));
    }
    if (changed(&Settings::ppm) && wanted.ppm) {
        controls.attempt(user::say("that correction"), [&] { device.setFrequencyCorrection(receive, 0, *wanted.ppm); });
    }
    if (changed(&Settings::centerHz)) {
        controls.setCenter(wanted.centerHz, before ? std::optional(before->centerHz) : std::nullopt);
    }
    if (changed(&Settings::automaticGain) || changed(&Settings::gainDb) || changed(&Settings::gainsDb)) {
        controls.setGains(wanted);
    }
    return controls.readBack(wanted);
}

} // namespace bw::radio
