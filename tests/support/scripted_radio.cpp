// A SoapySDR driver that does what its arguments say, so that tests run the real device code.
//
//   driver=scripted
//   file=PATH         cf32 samples to play in a loop; without it, and when tuned elsewhere, there is faint noise
//   heard_at=HZ       the file is heard only at this centre
//   rates=1e6-3e6:8e6 the ranges and single rates that it lists and takes; without it, it lists none and takes any
//   gives_rate=HZ     the rate that it really runs at, whatever is asked
//   reads=1:357:9000  the most samples that successive reads give
//   buffer=N          it overflows if it is read more than N samples late
//   stamps=1          it gives times with its samples
//   overflow_at=N, stall_at=N, fail_at=N, throw_at=N, block_at=N   what happens N samples after it was opened
//   overflow_every=N  it overflows again and again; each overflow withholds 10,000 samples
//   sulks=1           after an overflow it only times out, until it is opened again
//   away_s=S          after a throw, it cannot be opened for so long
//
// Its gains are ignored until automatic gain is off, and are rounded down to their steps.
#include <SoapySDR/Device.hpp>
#include <SoapySDR/Formats.hpp>
#include <SoapySDR/Registry.hpp>

#include <algorithm>
#include <atomic>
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

std::atomic<Clock::time_point> backAt;

std::vector<std::string> split(const std::string& text) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, ':');) {
        parts.push_back(part);
    }
    return parts;
}

class ScriptedRadio : public SoapySDR::Device {
public:
    explicit ScriptedRadio(SoapySDR::Kwargs script)
        : script_(std::move(script)), noise_(1 << 20),
          overflowAt_(number("overflow_at", number("overflow_every", never))) {
        if (Clock::now() < backAt.load()) {
            throw std::runtime_error("no such device");
        }
        if (script_.contains("file")) {
            played_.resize(std::filesystem::file_size(script_["file"]) / sizeof(Sample));
            std::ifstream(script_["file"], std::ios::binary)
                .read(reinterpret_cast<char*>(played_.data()), played_.size() * sizeof(Sample));
        }
        std::minstd_rand generator(1); // NOLINT(bugprone-random-generator-seed): tests must repeat
        std::normal_distribution<float> gaussian(0, 0.001F);
        std::ranges::generate(noise_, [&] { return Sample(gaussian(generator), gaussian(generator)); });
        for (const std::string& size : split(script_.contains("reads") ? script_["reads"] : "65536")) {
            readSizes_.push_back(std::stoul(size));
        }
        for (const std::string& range : split(script_["rates"])) {
            rates_.emplace_back(std::stod(range), std::stod(range.substr(range.find('-') + 1)));
        }
    }

    size_t getNumChannels(int direction) const override { return direction == SOAPY_SDR_RX ? 1 : 0; }

    void setSampleRate(int, size_t, double rate) override {
        rateHz_ = number("gives_rate", rate); // like the RTL-SDR's driver, it keeps even a rate that it refuses
        if (!rates_.empty() && std::ranges::none_of(rates_, [&](const auto& range) {
                return range.minimum() <= rate && rate <= range.maximum();
            })) {
            throw std::runtime_error("no such rate");
        }
        bandwidthHz_ = 0.75 * rate;
    }
    double getSampleRate(int, size_t) const override { return rateHz_; }
    SoapySDR::RangeList getSampleRateRange(int, size_t) const override { return rates_; }
    void setBandwidth(int, size_t, double bandwidth) override { bandwidthHz_ = bandwidth; }
    double getBandwidth(int, size_t) const override { return bandwidthHz_; }
    SoapySDR::RangeList getBandwidthRange(int, size_t) const override { return {{1e6, 28e6}}; }

    void setFrequency(int, size_t, double frequency, const SoapySDR::Kwargs&) override {
        if (frequency > 6e9) {
            throw std::runtime_error("the frequency is out of range");
        }
        // Like real radios, it still has three transfers from the old frequency to give.
        staleCenterHz_ = given_ == 0 ? frequency : centerHz_;
        staleUntil_ = given_ + 3 * transfer;
        centerHz_ = frequency;
    }
    double getFrequency(int, size_t) const override { return centerHz_; }
    SoapySDR::RangeList getFrequencyRange(int, size_t) const override { return {{1e6, 6e9}}; }
    bool hasFrequencyCorrection(int, size_t) const override { return true; }
    void setFrequencyCorrection(int, size_t, double ppm) override { ppm_ = std::trunc(ppm); }
    double getFrequencyCorrection(int, size_t) const override { return ppm_; }

    std::vector<std::string> listAntennas(int, size_t) const override { return {"RX", "TX/RX"}; }
    void setAntenna(int, size_t, const std::string& name) override { antenna_ = name; }
    std::string getAntenna(int, size_t) const override { return antenna_; }

    bool hasGainMode(int, size_t) const override { return true; }
    void setGainMode(int, size_t, bool automatic) override { automatic_ = automatic; }
    bool getGainMode(int, size_t) const override { return automatic_; }
    std::vector<std::string> listGains(int, size_t) const override { return {"LNA", "AMP", "ATT"}; }
    SoapySDR::Range getGainRange(int, size_t, const std::string& name) const override {
        return name == "LNA"   ? SoapySDR::Range(0, 40, 8)
               : name == "AMP" ? SoapySDR::Range(0, 14, 14)
                               : SoapySDR::Range(-20, 0);
    }
    void setGain(int direction, size_t channel, const std::string& name, double gain) override {
        const double step = getGainRange(direction, channel, name).step();
        gains_[name] = automatic_ ? gains_[name] : step > 0 ? step * std::floor(gain / step) : gain;
    }
    double getGain(int, size_t, const std::string& name) const override { return gains_.at(name); }

    SoapySDR::ArgInfoList getSettingInfo() const override {
        SoapySDR::ArgInfo bias;
        bias.key = "bias";
        bias.name = "Bias tee";
        bias.type = SoapySDR::ArgInfo::BOOL;
        return {bias};
    }
    void writeSetting(const std::string&, const std::string& value) override { bias_ = value; }
    std::string readSetting(const std::string&) const override { return bias_; }

    std::vector<std::string> getStreamFormats(int, size_t) const override { return {SOAPY_SDR_CF32}; }
    std::string getNativeStreamFormat(int, size_t, double& fullScale) const override {
        fullScale = 1;
        return SOAPY_SDR_CF32;
    }
    size_t getStreamMTU(SoapySDR::Stream*) const override { return transfer; }
    SoapySDR::Stream* setupStream(int, const std::string&, const std::vector<size_t>&,
                                  const SoapySDR::Kwargs&) override {
        return reinterpret_cast<SoapySDR::Stream*>(this);
    }
    int activateStream(SoapySDR::Stream*, int, long long, size_t) override {
        started_ = Clock::now();
        return 0;
    }

    int readStream(SoapySDR::Stream*, void* const* buffers, size_t wanted, int& flags, long long& timeNs,
                   long timeoutUs) override {
        if (const int status = misbehave(); status != 0) {
            return status;
        }
        const size_t count = std::min(wanted, readSizes_[reads_++ % readSizes_.size()]);
        const auto due = started_ + std::chrono::nanoseconds(std::llround((given_ + count) / rateHz_ * 1e9));
        const auto deadline = Clock::now() + std::chrono::microseconds(timeoutUs);
        const bool silent = reached("stall_at") || sulking_ || due > deadline;
        std::this_thread::sleep_until(silent ? deadline : due);
        if (silent) {
            return SOAPY_SDR_TIMEOUT;
        }
        flags |= script_.contains("stamps") ? SOAPY_SDR_HAS_TIME : 0;
        timeNs = std::llround(given_ / rateHz_ * 1e9);
        const double tunedHz = given_ < staleUntil_ ? staleCenterHz_ : centerHz_;
        const std::vector<Sample>& heard =
            !played_.empty() && number("heard_at", tunedHz) == tunedHz ? played_ : noise_;
        for (size_t done = 0; done < count;) {
            const size_t run = std::min(count - done, heard.size() - given_ % heard.size());
            std::copy_n(&heard[given_ % heard.size()], run, static_cast<Sample*>(buffers[0]) + done);
            done += run;
            given_ += run;
        }
        return static_cast<int>(count);
    }

private:
    static constexpr size_t transfer = 65536;
    static constexpr double never = 1e30;

    double number(const std::string& key, double otherwise) const {
        return script_.contains(key) ? std::stod(script_.at(key)) : otherwise;
    }
    bool reached(const std::string& key) const { return given_ >= number(key, never); }

    int misbehave() {
        if (reached("throw_at")) {
            backAt = Clock::now() + std::chrono::milliseconds(std::llround(1000 * number("away_s", 0)));
            throw std::runtime_error("the cable was pulled");
        }
        if (reached("block_at")) {
            std::this_thread::sleep_for(std::chrono::hours(1));
        }
        if (const double late = std::chrono::duration<double>(Clock::now() - started_).count() * rateHz_ - given_;
            late > number("buffer", never)) {
            given_ += static_cast<size_t>(late);
            return SOAPY_SDR_OVERFLOW;
        }
        if (given_ >= overflowAt_) {
            overflowAt_ += number("overflow_every", never);
            given_ += 10000;
            sulking_ = script_.contains("sulks");
            return SOAPY_SDR_OVERFLOW;
        }
        return reached("fail_at") ? SOAPY_SDR_STREAM_ERROR : 0;
    }

    SoapySDR::Kwargs script_;
    std::vector<Sample> played_;
    std::vector<Sample> noise_;
    std::vector<size_t> readSizes_;
    SoapySDR::RangeList rates_;
    double overflowAt_;
    double rateHz_ = 1e6;
    double bandwidthHz_ = 0;
    double centerHz_ = 0;
    double ppm_ = 0;
    std::string antenna_ = "RX";
    bool automatic_ = true;
    std::map<std::string, double> gains_{{"LNA", 16}, {"AMP", 0}, {"ATT", -10}};
    std::string bias_ = "false";
    double staleCenterHz_ = 0;
    size_t staleUntil_ = 0;
    size_t given_ = 0;
    size_t reads_ = 0;
    bool sulking_ = false;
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
