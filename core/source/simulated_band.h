// A made-up stretch of the 2.4 GHz band. It makes samples only: what they are is for the models to say.
#pragma once

#include "core/base/random.h"
#include "core/source/source.h"

#include <chrono>

namespace bw {

class SimulatedBand : public Source {
public:
    enum class Pace : std::uint8_t { RealTime, AtOnce };
    static constexpr Tuning simulatedTuning{20e6, 2437e6};
    /// The transmitters' timetable repeats after this long.
    static constexpr double cycleS = 4;

    explicit SimulatedBand(Pace pace = Pace::RealTime, std::uint64_t seed = 1);

    std::optional<Block> read(Index most) override;
    Tuning tuning() const override { return simulatedTuning; }

private:
    /// What one transmitter is doing.
    struct Activity {
        std::vector<Samples> clips; ///< Made when first needed.
        std::size_t clip = 0;
        Interval sending;
    };

    void scheduleNext(std::size_t transmitter, Activity& activity);

    Pace pace_;
    Random random_;
    Random noise_;
    std::vector<Activity> activities_;
    Index next_ = 0;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

} // namespace bw
