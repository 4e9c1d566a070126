#include "core/radio/radio.h"

#include "core/base/error.h"

#include <QByteArray>
#include <SoapySDR/Device.hpp>
#include <SoapySDR/Errors.hpp>
#include <SoapySDR/Formats.h>
#include <SoapySDR/Logger.hpp>
#include <SoapySDR/Version.hpp>

#include <format>
#include <mutex>
#include <thread>
#include <utility>

namespace bw::radio {
namespace {

constexpr int receive = SOAPY_SDR_RX;
constexpr long patienceUs = 100000;
constexpr int mostErrorsInARow = 20;

/// Lets SoapySDR find the distribution's driver modules beside its own. It reads the path when it first loads them.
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

class Radio : public Source {
public:
    explicit Radio(const Settings& settings) : name_(settings.arguments) {
        guarded([&] {
            SoapySDR::Kwargs arguments = SoapySDR::KwargsFromString(settings.arguments);
            if (arguments.contains("remote")) { // over UDP, lost packets go unreported
                arguments.try_emplace("remote:prot", "tcp");
            }
            device_.reset(SoapySDR::Device::make(arguments));
            device_->setSampleRate(receive, 0, settings.rateHz);
            const double rateHz = device_->getSampleRate(receive, 0);
            tuning_.rateHz = rateHz > 0 ? rateHz : settings.rateHz;
            openFilter();
            applyCenter(settings.centerHz);
            applyGain(settings.gainDb);
            SoapySDR::Kwargs streamArguments;
            if (arguments.contains("remote:prot")) {
                streamArguments["remote:prot"] = arguments["remote:prot"];
            }
            stream_ = {device_->setupStream(receive, SOAPY_SDR_CF32, {0}, streamArguments), CloseStream{device_.get()}};
            if (const int status = stream_ ? device_->activateStream(stream_.get()) : SOAPY_SDR_NOT_SUPPORTED;
                status != 0) {
                throw Error(std::format("it cannot receive ({})", SoapySDR::errToStr(status)));
            }
        });
    }

    std::optional<Block> read(Index most) override {
        Block block{.tuning = tuning_};
        guarded([&] {
            // Some drivers give a few hundred samples a call, so calls are gathered into about 10 ms.
            block.samples.resize(std::min(most, std::max<Index>(1, static_cast<Index>(tuning_.rateHz / 100))));
            block.afterBreak = std::exchange(broken_, false);
            block.start = position_;
            Index count = 0;
            while (count < std::ssize(block.samples) && !broken_) {
                const Index got = readOnce(std::span(block.samples).subspan(count), patienceUs);
                if (got == 0) {
                    break;
                }
                count += got;
            }
            block.samples.resize(count);
        });
        return block;
    }

    Tuning tuning() const override { return tuning_; }
    Index overflows() const override { return overflows_; }

    void tune(double centerHz) override {
        guarded([&] { applyCenter(centerHz); });
        discardStale();
    }

    void setGain(std::optional<double> gainDb) override {
        guarded([&] { applyGain(gainDb); });
        discardStale();
    }

private:
    struct Unmake {
        void operator()(SoapySDR::Device* device) const { SoapySDR::Device::unmake(device); }
    };
    struct CloseStream {
        SoapySDR::Device* device;
        void operator()(SoapySDR::Stream* stream) const noexcept {
            try {
                device->deactivateStream(stream);
                device->closeStream(stream);
            } catch (const std::exception& failure) { // a radio that was unplugged cannot be closed any better
                SoapySDR::log(SOAPY_SDR_WARNING, failure.what());
            }
        }
    };

    /// Drivers throw what they like.
    template <typename Action>
    void guarded(const Action& action) {
        try {
            action();
        } catch (const std::exception& failure) {
            throw Error(std::format("radio '{}': {}", name_, failure.what()));
        }
    }

    /// Setting the rate narrows some radios' filters to less than the span.
    void openFilter() {
        const SoapySDR::RangeList ranges = device_->getBandwidthRange(receive, 0);
        if (!ranges.empty()) {
            device_->setBandwidth(
                receive, 0, std::min(std::max(tuning_.rateHz, ranges.front().minimum()), ranges.back().maximum()));
        }
    }

    void applyCenter(double centerHz) {
        // Left alone, the generic call would spend the tuning error on the ppm correction, and add that to the result.
        const std::vector<std::string> parts = device_->listFrequencies(receive, 0);
        device_->setFrequency(receive, 0, centerHz, {{"CORR", "IGNORE"}});
        const bool corrected = std::ranges::count(parts, "CORR") > 0;
        const double readBackHz =
            device_->getFrequency(receive, 0) - (corrected ? device_->getFrequency(receive, 0, "CORR") : 0);
        tuning_.centerHz = readBackHz > 0 ? readBackHz : centerHz;
    }

    void applyGain(std::optional<double> gainDb) {
        const bool hasAutomatic = device_->hasGainMode(receive, 0);
        if (hasAutomatic) {
            device_->setGainMode(receive, 0, !gainDb);
        }
        if (gainDb || !hasAutomatic) {
            const SoapySDR::Range range = device_->getGainRange(receive, 0);
            constexpr double modestShare = 0.4; // stays below where a HackRF switches its fragile amplifier on
            const double modestDb = range.minimum() + modestShare * (range.maximum() - range.minimum());
            device_->setGain(receive, 0,
                             std::min(std::max(gainDb.value_or(modestDb), range.minimum()), range.maximum()));
        }
    }

    /// Returns how many samples came.
    Index readOnce(std::span<Complex> out, long timeoutUs) {
        const std::array<void*, 1> buffers{out.data()};
        int flags = 0;
        long long timeNs = 0;
        const int result = device_->readStream(stream_.get(), buffers.data(), out.size(), flags, timeNs, timeoutUs);
        if (result == SOAPY_SDR_OVERFLOW || result == SOAPY_SDR_CORRUPTION || (flags & SOAPY_SDR_END_ABRUPT) != 0) {
            ++overflows_;
            broken_ = true;
        } else if (result < SOAPY_SDR_TIMEOUT &&
                   (result == SOAPY_SDR_NOT_SUPPORTED || ++errorsInARow_ > mostErrorsInARow)) {
            throw Error(std::format("its stream has failed ({})", SoapySDR::errToStr(result)));
        }
        if (result > 0) {
            errorsInARow_ = 0;
            position_ += result;
            return result;
        }
        if (timeoutUs > 0 && !broken_) { // some drivers answer at once when they have nothing
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        return 0;
    }

    /// Empties the driver's queue, and then waits out the transfers in flight and the oscillator's settling.
    void discardStale() {
        guarded([&] {
            constexpr Index transfersQueued = 16;
            constexpr Index transfersInFlight = 4;
            constexpr double settlingS = 0.005;
            const Index transfer = std::clamp<Index>(device_->getStreamMTU(stream_.get()), 1, 1 << 20);
            Samples scrap(transfer);
            const Index queueEnd = position_ + transfersQueued * transfer;
            while (position_ < queueEnd && readOnce(scrap, 0) > 0) {
            }
            const Index end =
                position_ + std::max(transfersInFlight * transfer, static_cast<Index>(settlingS * tuning_.rateHz));
            for (int misses = 0; position_ < end && misses < 3;) {
                misses += readOnce(scrap, patienceUs) == 0 ? 1 : 0;
            }
            broken_ = true;
        });
    }

    std::string name_;
    std::unique_ptr<SoapySDR::Device, Unmake> device_;
    std::unique_ptr<SoapySDR::Stream, CloseStream> stream_{nullptr, CloseStream{nullptr}};
    Tuning tuning_;
    Index position_ = 0;
    Index overflows_ = 0;
    int errorsInARow_ = 0;
    bool broken_ = true;
};

} // namespace

std::vector<Found> findRadios(const std::string& arguments) {
    prepareLibrary();
    std::vector<Found> radios;
    for (SoapySDR::Kwargs found : SoapySDR::Device::enumerate(arguments)) {
        const std::string label = found.contains("label") ? found["label"] : found["driver"];
        // Arguments have no quoting, so values with commas cannot be among them.
        std::erase_if(found, [](const auto& entry) {
            return entry.first == "label" || entry.second.find(',') != std::string::npos;
        });
        radios.push_back({label, SoapySDR::KwargsToString(found)});
    }
    return radios;
}

std::unique_ptr<Source> openRadio(const Settings& settings) {
    prepareLibrary();
    return std::make_unique<Radio>(settings);
}

} // namespace bw::radio
