// A SoapySDR driver that does what its arguments say, so that tests run the real device code.
//
//   driver=scripted
//   file=PATH        cf32 samples to play in a loop; without it, and when tuned elsewhere, there is faint noise
//   heard_at=HZ      the file is heard only at this centre
//   gives_rate=HZ    the rate that it really runs at, whatever is asked
//   reads=1:357:9000 the most samples that successive reads give
//   overflow_at=N, stall_at=N, fail_at=N, throw_at=N   what happens once N samples have been given
#include <SoapySDR/Device.hpp>
#include <SoapySDR/Registry.hpp>

#include <algorithm>
#include <chrono>
#include <complex>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <thread>

namespace {

using Sample = std::complex<float>;
using Clock = std::chrono::steady_clock;

class ScriptedRadio : public SoapySDR::Device {
public:
    explicit ScriptedRadio(SoapySDR::Kwargs script) : script_(std::move(script)), noise_(1 << 20) {
        if (script_.contains("file")) {
            played_.resize(std::filesystem::file_size(script_["file"]) / sizeof(Sample));
            std::ifstream(script_["file"], std::ios::binary)
                .read(reinterpret_cast<char*>(played_.data()), played_.size() * sizeof(Sample));
        }
        std::minstd_rand generator(1); // NOLINT(bugprone-random-generator-seed): tests must repeat
        std::normal_distribution<float> gaussian(0, 0.001F);
        std::ranges::generate(noise_, [&] { return Sample(gaussian(generator), gaussian(generator)); });
        std::istringstream reads(script_.contains("reads") ? script_["reads"] : "65536");
        for (std::string size; std::getline(reads, size, ':');) {
            readSizes_.push_back(std::stoul(size));
        }
    }

    size_t getNumChannels(int direction) const override { return direction == SOAPY_SDR_RX ? 1 : 0; }
    void setSampleRate(int /*direction*/, size_t /*channel*/, double rate) override {
        rateHz_ = number("gives_rate", rate);
    }
    double getSampleRate(int /*direction*/, size_t /*channel*/) const override { return rateHz_; }
    double getFrequency(int /*direction*/, size_t /*channel*/) const override { return centerHz_; }
    size_t getStreamMTU(SoapySDR::Stream* /*stream*/) const override { return transfer; }

    void setFrequency(int /*direction*/, size_t /*channel*/, double frequency,
                      const SoapySDR::Kwargs& /*args*/) override {
        if (frequency > 6e9) {
            throw std::runtime_error("the frequency is out of range");
        }
        // Like real radios, it still has three transfers from the old frequency to give.
        staleCenterHz_ = given_ == 0 ? frequency : centerHz_;
        staleUntil_ = given_ + 3 * transfer;
        centerHz_ = frequency;
    }

    SoapySDR::Stream* setupStream(int /*direction*/, const std::string& /*format*/,
                                  const std::vector<size_t>& /*channels*/, const SoapySDR::Kwargs& /*args*/) override {
        return reinterpret_cast<SoapySDR::Stream*>(this);
    }

    int activateStream(SoapySDR::Stream* /*stream*/, int /*flags*/, long long /*timeNs*/, size_t /*count*/) override {
        started_ = Clock::now();
        return 0;
    }

    int readStream(SoapySDR::Stream* /*stream*/, void* const* buffers, size_t wanted, int& /*flags*/,
                   long long& /*timeNs*/, long timeoutUs) override {
        if (reached("throw_at")) {
            throw std::runtime_error("the cable was pulled");
        }
        if (reached("fail_at")) {
            return SOAPY_SDR_STREAM_ERROR;
        }
        if (reached("overflow_at")) {
            script_.erase("overflow_at");
            return SOAPY_SDR_OVERFLOW;
        }
        const size_t count = std::min(wanted, readSizes_[reads_++ % readSizes_.size()]);
        const auto due = started_ + std::chrono::nanoseconds(std::llround((given_ + count) / rateHz_ * 1e9));
        const auto deadline = Clock::now() + std::chrono::microseconds(timeoutUs);
        const bool silent = reached("stall_at") || due > deadline;
        std::this_thread::sleep_until(silent ? deadline : due);
        if (silent) {
            return SOAPY_SDR_TIMEOUT;
        }
        const double tunedHz = given_ < staleUntil_ ? staleCenterHz_ : centerHz_;
        const std::vector<Sample>& heard =
            !played_.empty() && number("heard_at", tunedHz) == tunedHz ? played_ : noise_;
        for (size_t i = 0; i < count; ++i) {
            static_cast<Sample*>(buffers[0])[i] = heard[given_++ % heard.size()];
        }
        return static_cast<int>(count);
    }

private:
    static constexpr size_t transfer = 65536;

    double number(const std::string& key, double otherwise) const {
        return script_.contains(key) ? std::stod(script_.at(key)) : otherwise;
    }
    bool reached(const std::string& key) const { return given_ >= number(key, 1e30); }

    SoapySDR::Kwargs script_;
    std::vector<Sample> played_;
    std::vector<Sample> noise_;
    std::vector<size_t> readSizes_;
    double rateHz_ = 1e6;
    double centerHz_ = 0;
    double staleCenterHz_ = 0;
    size_t staleUntil_ = 0;
    size_t given_ = 0;
    size_t reads_ = 0;
    Clock::time_point started_;
};

SoapySDR::KwargsList find(const SoapySDR::Kwargs& arguments) {
    SoapySDR::Kwargs found = arguments;
    found["label"] = "Scripted radio";
    return {found};
}

SoapySDR::Device* make(const SoapySDR::Kwargs& arguments) {
    return new ScriptedRadio(arguments);
}

const SoapySDR::Registry registration("scripted", find, make, SOAPY_SDR_ABI_VERSION);

} // namespace
