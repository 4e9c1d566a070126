#include "core/radio/device.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/dsp/vector_ops.h"
#include "core/radio/controls.h"

#include <QByteArray>
#include <SoapySDR/Device.hpp>
#include <SoapySDR/Errors.hpp>
#include <SoapySDR/Formats.hpp>
#include <SoapySDR/Logger.hpp>
#include <SoapySDR/Version.hpp>

#include <format>
#include <mutex>
#include <thread>

namespace bw::radio {
namespace {

constexpr long patienceUs = 100000;

} // namespace

void prepareLibrary() {
    static std::once_flag once;
    std::call_once(once, [] {
        QByteArray path = qgetenv("SOAPY_SDR_PLUGIN_PATH");
        for (const char* folder :
             {"/usr/local/lib", "/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu", "/usr/lib64", "/usr/lib"}) {
            path += std::format(":{}/SoapySDR/modules{}", folder, SoapySDR::getABIVersion()).c_str();
        }
        qputenv("SOAPY_SDR_PLUGIN_PATH", path);
        SoapySDR::setLogLevel(SOAPY_SDR_WARNING);
    });
}

void Device::Unmake::operator()(SoapySDR::Device* device) const noexcept {
    try {
        SoapySDR::Device::unmake(device);
    } catch (const std::exception& failure) { // a radio that was unplugged cannot be closed any better
        SoapySDR::log(SOAPY_SDR_INFO, failure.what());
    }
}

void Device::CloseStream::operator()(SoapySDR::Stream* stream) const noexcept {
    try {
        device->deactivateStream(stream);
        device->closeStream(stream);
    } catch (const std::exception& failure) {
        SoapySDR::log(SOAPY_SDR_INFO, failure.what());
    }
}

Device::Device(const Settings& settings, Index position) : settings_(settings), position_(position) {
    SoapySDR::Kwargs arguments = SoapySDR::KwargsFromString(settings.arguments);
    SoapySDR::Kwargs streamArguments;
    if (arguments.contains("remote")) { // over UDP, lost packets go unreported
        streamArguments["remote:prot"] = arguments.try_emplace("remote:prot", "tcp").first->second;
    }
    device_.reset(SoapySDR::Device::make(arguments));
    report_ = apply(*device_, settings, std::nullopt);
    stream_ = {device_->setupStream(SOAPY_SDR_RX, SOAPY_SDR_CF32, {0}, streamArguments), CloseStream{device_.get()}};
    if (const int status = stream_ ? device_->activateStream(stream_.get()) : SOAPY_SDR_NOT_SUPPORTED; status != 0) {
        throw Error(user::say("it cannot receive ({})", SoapySDR::errToStr(status)));
    }
    transfer_ = std::clamp<Index>(device_->getStreamMTU(stream_.get()), 1, 1 << 20);
}

void Device::change(const Settings& settings) {
    report_ = apply(*device_, settings, settings_);
    settings_ = settings;
    settings_.centerHz = report_.tuningRefused ? report_.centerHz : settings.centerHz; // so that it may be asked again
    discardStale();
}

Block Device::read() {
    // Some drivers give a few hundred samples a call, so calls are gathered.
    constexpr double blockS = 0.005;
    Block block{.samples = Samples(std::clamp<Index>(static_cast<Index>(blockS * report_.rateHz), 1, 1 << 16)),
                .tuning = {report_.rateHz, report_.centerHz}};
    Index count = 0;
    while (count < std::ssize(block.samples) && (count == 0 || !broken_)) {
        const Index lostBefore = overflows_;
        const bool wasBroken = broken_;
        const Index got = readOnce(std::span(block.samples).subspan(count), patienceUs);
        if (got == 0) {
            break;
        }
        if (count == 0) {
            block.start = position_ - got;
            block.afterBreak = wasBroken;
            block.lossKnown = std::exchange(lossKnown_, true) || stamp_.has_value();
            broken_ = overflows_ > lostBefore;
        }
        count += got;
    }
    block.samples.resize(count);
    correct(block.samples);
    return block;
}

void Device::correct(std::span<Complex> samples) {
    if (settings_.swapIq) {
        swapParts(samples);
    }
    if (settings_.removeDc && !samples.empty() && allUsable(samples)) {
        constexpr double settlingS = 0.1;
        const Complex now = mean(samples);
        const float weight = std::min(1.0, samples.size() / report_.rateHz / settlingS);
        const Complex offset = offset_ ? *offset_ + weight * (now - *offset_) : now;
        offset_ = offset;
        for (Complex& sample : samples) {
            sample -= offset;
        }
    }
}

Index Device::readOnce(std::span<Complex> out, long timeoutUs) {
    constexpr int mostErrorsInARow = 20;
    const std::array<void*, 1> buffers{out.data()};
    int flags = 0;
    long long timeNs = 0;
    const int result = device_->readStream(stream_.get(), buffers.data(), out.size(), flags, timeNs, timeoutUs);
    if (result > 0 && (flags & SOAPY_SDR_HAS_TIME) != 0) {
        if (broken_ && stamp_) { // its clock tells how many samples were lost
            position_ = std::max<Index>(position_, stamp_->first +
                                                       std::llround((timeNs - stamp_->second) * 1e-9 * report_.rateHz));
        }
        stamp_ = {position_, timeNs};
    }
    const bool lost =
        result == SOAPY_SDR_OVERFLOW || result == SOAPY_SDR_CORRUPTION || result == SOAPY_SDR_STREAM_ERROR;
    if (lost || (flags & SOAPY_SDR_END_ABRUPT) != 0) {
        overflows_ += broken_ && result <= 0 ? 0 : 1;
        broken_ = true;
        lossKnown_ = false;
    }
    if (result > 0) {
        errorsInARow_ = 0;
        position_ += std::min<Index>(result, std::ssize(out));
        return std::min<Index>(result, std::ssize(out));
    }
    if (result == SOAPY_SDR_NOT_SUPPORTED || (result == SOAPY_SDR_STREAM_ERROR && ++errorsInARow_ > mostErrorsInARow)) {
        throw Error(user::say("its stream has failed ({})", SoapySDR::errToStr(result)));
    }
    if (timeoutUs > 0) { // some drivers answer at once when they have nothing
        std::this_thread::sleep_for(std::chrono::milliseconds(result == SOAPY_SDR_OVERFLOW ? 1 : 2));
    }
    return 0;
}

/// Empties the driver's queue, and then waits out the transfers in flight and the oscillator's settling.
void Device::discardStale() {
    constexpr Index transfersQueued = 16;
    constexpr Index transfersInFlight = 4;
    constexpr double settlingS = 0.005;
    constexpr double remoteQueueS = 0.25; // a network's buffers hold far more than its packets suggest
    Samples scrap(transfer_);
    const bool remote = settings_.arguments.find("remote") != std::string::npos;
    const Index queueEnd = position_ + std::max(transfersQueued * transfer_, Index{1} << 22);
    while (position_ < queueEnd && readOnce(scrap, 0) > 0) {
    }
    const Index end = position_ + std::max(transfersInFlight * transfer_,
                                           static_cast<Index>((remote ? remoteQueueS : settlingS) * report_.rateHz));
    for (int misses = 0; position_ < end && misses < 3 + static_cast<int>(10 * transferS());) {
        misses = readOnce(scrap, patienceUs) == 0 ? misses + 1 : 0;
    }
    broken_ = true;
    offset_.reset();
}

} // namespace bw::radio
