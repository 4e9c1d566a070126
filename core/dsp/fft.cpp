#include "core/dsp/fft.h"

#include <fftw3.h>

#include <bit>
#include <map>
#include <memory>
#include <mutex>

namespace bw {
namespace {

using PlanKey = std::tuple<Index, Direction, Planning>;

/// Measuring larger sizes would delay the first spectrum by more than it saves.
constexpr Index largestMeasuredSize = 8192;

fftwf_complex* toFftw(const Complex* data) {
    return reinterpret_cast<fftwf_complex*>(const_cast<Complex*>(data));
}

fftwf_plan sharedPlan(const PlanKey& key) {
    using Plan = std::unique_ptr<fftwf_plan_s, decltype([](fftwf_plan plan) { fftwf_destroy_plan(plan); })>;
    static std::mutex planner; // FFTW lets only one thread plan at a time
    static std::map<PlanKey, Plan> plans;
    const std::scoped_lock lock(planner);
    Plan& plan = plans[key];
    if (!plan) {
        const auto [size, direction, planning] = key;
        const bool measure = planning == Planning::Fastest && size <= largestMeasuredSize;
        Samples in(size);
        Samples out(size);
        plan.reset(fftwf_plan_dft_1d(static_cast<int>(size), toFftw(in.data()), toFftw(out.data()),
                                     direction == Direction::Forward ? FFTW_FORWARD : FFTW_BACKWARD,
                                     measure ? FFTW_MEASURE : FFTW_ESTIMATE));
        fftwf_forget_wisdom(); // what one plan learned must not change a later, repeatable one
    }
    return plan.get();
}

} // namespace

Fft::Fft(Index size, Direction direction, Planning planning) {
    // Each thread remembers its plans, so that it does not wait while another thread is planning.
    thread_local std::map<PlanKey, fftwf_plan> known;
    const PlanKey key{size, direction, planning};
    fftwf_plan& plan = known[key];
    if (plan == nullptr) {
        plan = sharedPlan(key);
    }
    plan_ = plan;
}

void Fft::operator()(const Complex* in, Complex* out) const {
    fftwf_execute_dft(static_cast<fftwf_plan>(plan_), toFftw(in), toFftw(out));
}

Samples fft(const Samples& in, Direction direction) {
    Samples out(in.size());
    Fft(std::ssize(in), direction)(in.data(), out.data());
    return out;
}

Index fastFftSize(Index size) {
    const auto step = static_cast<Index>(std::bit_ceil<std::uint64_t>(std::max<Index>(size, 16)) / 8);
    return (std::max<Index>(size, 16) + step - 1) / step * step;
}

} // namespace bw
