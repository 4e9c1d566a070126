#include "core/radio/radio.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/radio/device.h"

#include <SoapySDR/Device.hpp>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace bw::radio {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

std::atomic<int> driverThreads = 0;

/// What the driver's thread and the source's user share. It lasts as long as either does.
struct Link {
    std::mutex mutex;
    std::condition_variable changed;
    Settings wanted;
    Index version = 0; ///< Of `wanted`.
    std::deque<Block> blocks;
    Index queued = 0;
    bool dropped = false;
    Health health;
    Tuning tuning;
    std::optional<std::string> failure;
    bool stop = false;
    bool stopped = false;

    template <typename Change>
    auto update(const Change& change) {
        const std::scoped_lock lock(mutex);
        changed.notify_all();
        return change();
    }

    void deliver(Block block, Index ofVersion) {
        constexpr Index mostQueued = 1 << 24; // 0.8 s at 20 MS/s
        const Index count = std::ssize(block.samples);
        if (ofVersion != version) {
            return;
        }
        if (queued + count > mostQueued) {
            health.dropped += count;
            dropped = true;
            return;
        }
        block.afterBreak = std::exchange(dropped, false) || block.afterBreak;
        queued += count;
        blocks.push_back(std::move(block));
    }
};

/// The loop of the driver's thread.
class Driver {
public:
    Driver(std::shared_ptr<Link> link, bool wasOpen) : link_(std::move(link)), wasOpen_(wasOpen) {}

    void run() {
        constexpr auto retryAfter = std::chrono::milliseconds(500);
        for (bool again = true; again;) {
            std::string problem;
            try {
                stream();
            } catch (const std::exception& failure) {
                problem = failure.what();
            }
            std::unique_lock lock(link_->mutex);
            link_->health.problem = problem;
            if (link_->health.report.number == 0 && !wasOpen_) {
                link_->failure = user::say("radio '{}': {}", link_->wanted.arguments, problem);
            }
            again = !link_->failure && !link_->changed.wait_for(lock, retryAfter, [&] { return link_->stop; });
        }
        link_->update([&] { link_->stopped = true; });
    }

private:
    void publish(const Device& device) {
        link_->update([&] {
            const Index number = link_->health.report.number + 1;
            link_->health.report = device.report();
            link_->health.report.number = number;
            link_->tuning = {device.report().rateHz, device.report().centerHz};
        });
    }

    /// Returns when told to stop, and throws when the radio has to be opened again.
    void stream() {
        auto [settings, version] = link_->update([&] { return std::pair(link_->wanted, link_->version); });
        // The count of samples goes on through an outage, so that it stays a clock.
        Device device(settings,
                      position_ + (position_ > 0 ? std::llround(Seconds(Clock::now() - heard_).count() * rateHz_) : 0));
        rateHz_ = device.report().rateHz;
        publish(device);
        for (auto quietSince = Clock::now();;) {
            Block block = device.read();
            if (!block.samples.empty()) {
                heard_ = quietSince = Clock::now();
                position_ = device.position();
                block.utc = UtcClock::now() -
                            std::chrono::duration_cast<UtcClock::duration>(Seconds(block.samples.size() / rateHz_));
            } else if (Clock::now() - quietSince > Seconds(1.5 + 2 * device.transferS())) {
                throw Error(user::say("it has stopped sending samples"));
            }
            std::unique_lock lock(link_->mutex);
            link_->health.overflows += device.takeOverflows();
            if (!block.samples.empty()) {
                link_->health.problem.clear();
                link_->deliver(std::move(block), version);
                link_->changed.notify_all();
            }
            if (link_->stop) {
                return;
            }
            if (std::exchange(version, link_->version) != link_->version) {
                settings = link_->wanted;
                lock.unlock();
                device.change(settings);
                publish(device);
                quietSince = Clock::now();
            }
        }
    }

    std::shared_ptr<Link> link_;
    bool wasOpen_;
    Index position_ = 0;
    double rateHz_ = 1;
    Clock::time_point heard_;
};

class Radio : public Source {
public:
    Radio(const Settings& settings, bool wasOpen) {
        link_->wanted = settings;
        link_->tuning = {settings.rateHz, settings.centerHz};
        callDriver([link = link_, wasOpen] { Driver(link, wasOpen).run(); });
    }
    Radio(const Radio&) = delete;
    Radio& operator=(const Radio&) = delete;

    /// Waits a moment, so that a radio that behaves is free to be opened again.
    ~Radio() override {
        std::unique_lock lock(link_->mutex);
        link_->stop = true;
        link_->changed.notify_all();
        link_->changed.wait_for(lock, std::chrono::milliseconds(700), [&] { return link_->stopped; });
        link_->blocks.clear();
    }

    std::optional<Block> read(Index most) override {
        std::unique_lock lock(link_->mutex);
        link_->changed.wait_for(lock, std::chrono::milliseconds(100),
                                [&] { return !link_->blocks.empty() || link_->failure; });
        if (const std::optional<std::string> failure = link_->failure) {
            throw Error(*failure);
        }
        if (link_->blocks.empty()) {
            return Block{.tuning = link_->tuning};
        }
        Block block = link_->blocks.front().take(most);
        if (link_->blocks.front().samples.empty()) {
            link_->blocks.pop_front();
        }
        link_->queued -= std::ssize(block.samples);
        return block;
    }

    Tuning tuning() const override {
        return link_->update([&] { return link_->tuning; });
    }
    Health health() const override {
        return link_->update([&] { return link_->health; });
    }

    void change(const Settings& settings) override {
        link_->update([&] {
            link_->wanted = settings;
            ++link_->version;
        });
    }

    void tune(double centerHz) override {
        link_->update([&] {
            link_->wanted.centerHz = centerHz;
            ++link_->version;
            link_->blocks.clear();
            link_->queued = 0;
        });
    }

private:
    std::shared_ptr<Link> link_ = std::make_shared<Link>();
};

} // namespace

void callDriver(std::function<void()> call) {
    prepareLibrary();
    ++driverThreads;
    std::thread([call = std::move(call)]() mutable {
        std::exchange(call, {})();
        --driverThreads;
    }).detach();
}

bool driversBusy() {
    return driverThreads > 0;
}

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

std::unique_ptr<Source> openRadio(const Settings& settings, bool wasOpen) {
    return std::make_unique<Radio>(settings, wasOpen);
}

} // namespace bw::radio
