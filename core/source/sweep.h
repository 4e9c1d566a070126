// Steps a radio across the 2.4 GHz band, so that a narrow one surveys all of it.
#pragma once

#include "core/source/source.h"

namespace bw {

inline constexpr Band sweptBandHz{2400e6, 2483.5e6};

/// Centres at which a span of that width sees every channel, away from its edges where it can.
std::vector<double> sweepCentersHz(double rateHz);

class Sweep : public Source {
public:
    explicit Sweep(std::unique_ptr<Source> radio) : radio_(std::move(radio)) {}

    std::optional<Block> read(Index most) override;
    Tuning tuning() const override { return radio_->tuning(); }
    void change(const radio::Settings& settings) override {
        radio_->change(settings);
        left_ = 0;
        step_ = centersHz_.size() > 1 ? step_ : 0;
    }
    Health health() const override { return radio_->health(); }

private:
    std::unique_ptr<Source> radio_;
    std::vector<double> centersHz_;
    std::size_t step_ = 0;
    Index left_ = 0; ///< Samples still to be read at this step.
};

} // namespace bw
