#include "core/occupancy/channel_plan.h"

#include "core/base/words.h"

namespace bw {

std::string_view nameOf(Technology technology) {
    return std::array{"802.15.1", "802.11", "802.15.4"}[static_cast<std::size_t>(technology)];
}

std::string RadioChannel::name() const {
    return user::say("{} ch {}", nameOf(technology), number);
}

double occupiedWidthHz(Technology technology) {
    return std::array{1e6, 16.6e6, 2e6}[static_cast<std::size_t>(technology)];
}

std::span<const RadioChannel> channelPlan() {
    static const std::vector<RadioChannel> plan = [] {
        std::vector<RadioChannel> channels;
        for (int n = 1; n <= 14; ++n) {
            channels.push_back({Technology::Wifi, n, n == 14 ? 2484e6 : 2407e6 + 5e6 * n});
        }
        for (int k = 0; k <= 78; ++k) {
            channels.push_back({Technology::Bluetooth, k, 2402e6 + 1e6 * k});
        }
        for (int k = 11; k <= 26; ++k) {
            channels.push_back({Technology::LowRate, k, 2405e6 + 5e6 * (k - 11)});
        }
        return channels;
    }();
    return plan;
}

} // namespace bw
