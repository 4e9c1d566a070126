#include "core/occupancy/usage.h"

#include <format>

namespace bw::occupancy {
namespace {

/// Whether the Bluetooth channels around a channel's centre were observed: they are the finest raster there is.
bool centerSeen(const Usage& usage, const RadioChannel& channel) {
    for (std::size_t i = 0; i < usage.channels.size(); ++i) {
        const RadioChannel& fine = channelPlan()[i];
        if (fine.technology == Technology::Bluetooth && fine.centerHz == channel.centerHz) {
            return usage.channels[i].observed();
        }
    }
    return false;
}

} // namespace

void Tally::add(const Tally& more, double share) {
    observedS += share * more.observedS;
    busyS += share * more.busyS;
    coverage = std::max(coverage, more.coverage);
}

void Usage::add(const Usage& more, double share) {
    for (std::size_t i = 0; i < channels.size(); ++i) {
        channels[i].add(more.channels[i], share);
    }
    other.add(more.other, share);
}

void UsageHistory::add(const Interval& time, const Usage& usage) {
    const Index lastSlot = (time.end - 1) / samplesPerSlot_;
    slots_.resize(std::max(std::ssize(slots_), lastSlot + 1 - firstSlot_));
    for (; std::ssize(slots_) > slotCount; ++firstSlot_) {
        slots_.pop_front();
    }
    for (Index slot = std::max(firstSlot_, time.begin / samplesPerSlot_); slot <= lastSlot; ++slot) {
        const Index overlap = time.overlap({slot * samplesPerSlot_, (slot + 1) * samplesPerSlot_});
        slots_[slot - firstSlot_].add(usage, static_cast<double>(overlap) / time.length());
    }
}

Usage UsageHistory::total() const {
    Usage all;
    for (const Usage& slot : slots_) {
        all.add(slot);
    }
    return all;
}

std::vector<Load> interferers(const Usage& usage, std::size_t own) {
    std::vector<Load> loads;
    for (std::size_t i = 0; i < usage.channels.size(); ++i) {
        if (i != own && usage.channels[i].busyS > 0 &&
            channelPlan()[i].bandHz().overlap(channelPlan()[own].bandHz()) > 0) {
            loads.push_back({i, usage.channels[i].duty()});
        }
    }
    std::ranges::stable_sort(loads, std::greater(), &Load::duty);
    return loads;
}

std::vector<Load> quietest(const Usage& usage, Technology technology) {
    std::vector<Load> loads;
    for (std::size_t i = 0; i < usage.channels.size(); ++i) {
        if (channelPlan()[i].technology != technology || !usage.channels[i].observed() ||
            !centerSeen(usage, channelPlan()[i])) {
            continue;
        }
        double free = 1 - usage.channels[i].duty(); // as if all sent without regard to each other
        for (const Load& load : interferers(usage, i)) {
            free *= 1 - load.duty;
        }
        loads.push_back({i, 1 - free});
    }
    std::ranges::stable_sort(loads, {}, &Load::duty);
    return loads;
}

std::string toCsv(const Usage& usage) {
    std::string text = "technology,channel,center_hz,coverage,duty,observed_s\n";
    for (std::size_t i = 0; i < usage.channels.size(); ++i) {
        const RadioChannel& channel = channelPlan()[i];
        if (const Tally& tally = usage.channels[i]; tally.observed()) {
            text += std::format("{},{},{:.0f},{},{:.5f},{:.7f}\n", nameOf(channel.technology), channel.number,
                                channel.centerHz, nameOf(tally.coverage), tally.duty(), tally.observedS);
        }
    }
    return text;
}

} // namespace bw::occupancy
