// One open SoapySDR device and its stream. Its calls may block for as long as the driver likes.
#pragma once

#include "core/radio/settings.h"
#include "core/source/source.h"

namespace SoapySDR {
class Device;
class Stream;
} // namespace SoapySDR

namespace bw::radio {

/// Lets SoapySDR find the distribution's driver modules beside its own. It reads the path when it first loads them.
void prepareLibrary();

/// One thread uses it. Its functions throw what the driver throws.
class Device {
public:
    /// Its samples are counted on from `position`.
    Device(const Settings& settings, Index position);

    const Settings& settings() const { return settings_; }
    const Report& report() const { return report_; }
    /// Afterwards no sample from before the change is delivered.
    void change(const Settings& settings);

    /// About 5 ms of samples, or fewer before a loss. Empty if nothing came for a moment.
    Block read();
    Index position() const { return position_; }
    /// How often it has lost samples since this was last asked.
    Index takeOverflows() { return std::exchange(overflows_, 0); }
    /// How long the driver may rightly be silent while it fills a buffer.
    double transferS() const { return transfer_ / report_.rateHz; }

private:
    struct Unmake {
        void operator()(SoapySDR::Device* device) const noexcept;
    };
    struct CloseStream {
        SoapySDR::Device* device;
        void operator()(SoapySDR::Stream* stream) const noexcept;
    };

    Index readOnce(std::span<Complex> out, long timeoutUs);
    void discardStale();
    void correct(std::span<Complex> samples);

    Settings settings_;
    Report report_;
    std::unique_ptr<SoapySDR::Device, Unmake> device_;
    std::unique_ptr<SoapySDR::Stream, CloseStream> stream_{nullptr, CloseStream{nullptr}};
    Index transfer_ = 1;
    Index position_;
    /// The driver's clock at some sample, where it has one.
    std::optional<std::pair<Index, long long>> stamp_;
    std::optional<Complex> offset_;
    Index overflows_ = 0;
    int errorsInARow_ = 0;
    bool broken_ = true;
    bool lossKnown_ = false;
};

} // namespace bw::radio
