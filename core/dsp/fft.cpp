#include "core/dsp/fft.h"

#include "core/base/files.h"

#include <fftw3.h>

#include <bit>
#include <map>
#include <memory>
#include <mutex>

namespace bw {
namespace {

using PlanKey = std::pair<Index, Direction>;

fftwf_complex* toFftw(const Complex* data) {
    return reinterpret_cast<fftwf_complex*>(const_cast<Complex*>(data));
}

fftwf_plan sharedPlan(const PlanKey& key) {
    using Plan = std::unique_ptr<fftwf_plan_s, decltype([](fftwf_plan plan) { fftwf_destroy_plan(plan); })>;
    static std::mutex planner; // FFTW lets only one thread plan at a time
    static std::map<PlanKey, Plan> plans;
    const std::scoped_lock lock(planner);
    // Plans that were timed beforehand are up to twice as fast as guessed ones. Timing them here would delay the start,
    // and give other last bits on each run. FFTW passes over a file that does not suit its build or this processor.
    if (plans.empty()) {
        fftwf_import_wisdom_from_filename(installedPath("share/bandwatch/fftw.wisdom").c_str());
    }
    Plan& plan = plans[key];
    if (!plan) {
        const auto [size, direction] = key;
        Samples in(size);
        Samples out(size);
        plan.reset(fftwf_plan_dft_1d(static_cast<int>(size), toFftw(in.data()), toFftw(out.data()),
                                     direction == Direction::Forward ? FFTW_FORWARD : FFTW_BACKWARD, FFTW_ESTIMATE));
    }
    return plan.get();
}

} // namespace

Fft::Fft(Index size, Direction direction) {
    // Each thread remembers its plans, so that it does not wait while another thread is planning.
    thread_local std::map<PlanKey, fftwf_plan> known;
    const PlanKey key{size, direction};
    fftwf_plan& plan = known[key];
    if (plan == nullptr) {
        plan = sharedPlan(key);
    }
    plan_ = plan;
}

bool Fft::aligned(const Complex* data) {
    return fftwf_alignment_of(*toFftw(data)) == 0;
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
