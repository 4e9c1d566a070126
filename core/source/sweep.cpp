#include "core/source/sweep.h"

namespace bw {
namespace {

/// Long beside the samples that a retune wastes, and short enough for a pass to take about half a second.
constexpr double dwellS = 0.05;

} // namespace

std::vector<double> sweepCentersHz(double rateHz) {
    // Receivers pass about three quarters of their span. Steps of whole 5 MHz keep to the channels' raster, and half
    // a megahertz off it the spike at the centre falls between Bluetooth's channels.
    const double usableHz = 0.75 * rateHz;
    const double stepHz =
        usableHz >= 5e6 ? std::floor(usableHz / 5e6) * 5e6 : std::max(1e6, std::floor(usableHz / 1e6) * 1e6);
    std::vector<double> centers{std::floor((sweptBandHz.low + stepHz / 2 - 0.5e6) / 1e6) * 1e6 - 0.5e6};
    while (centers.back() + usableHz / 2 < sweptBandHz.high) {
        centers.push_back(centers.back() + stepHz);
    }
    return centers;
}

std::optional<Block> Sweep::read(Index most) {
    if (centersHz_.empty()) { // the steps depend on the rate that it really runs at
        if (radio_->health().report.number == 0) {
            radio_->read(most);
            return Block{.tuning = tuning()};
        }
        centersHz_ = sweepCentersHz(tuning().rateHz);
    }
    if (left_ == 0) {
        if (step_ == 0 || centersHz_.size() > 1) {
            radio_->tune(centersHz_[step_++ % centersHz_.size()]);
        }
        left_ = static_cast<Index>(std::ceil(dwellS * radio_->tuning().rateHz));
    }
    std::optional<Block> block = radio_->read(std::min(most, left_));
    left_ -= block ? std::ssize(block->samples) : 0;
    return block;
}

} // namespace bw
