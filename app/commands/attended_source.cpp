#include "app/commands/attended_source.h"

#include "app/commands/console.h"

#include <csignal>

namespace bw::app {
namespace {

volatile std::sig_atomic_t interrupted = 0;

class AttendedSource : public Source {
public:
    AttendedSource(std::unique_ptr<Source> source, std::string name, bool tuningMatters,
                   std::optional<std::chrono::seconds> patience)
        : source_(std::move(source)), name_(std::move(name)), patience_(patience) {
        for (const int signal : {SIGINT, SIGTERM}) {
            std::signal(signal, [](int caught) {
                interrupted = 1;
                std::signal(caught, SIG_DFL); // a second one ends the program at once
            });
        }
        constexpr auto longestOpening = std::chrono::minutes(1); // some radios load their firmware first
        while (source_->health().report.number == 0 && first_.samples.empty() && interrupted == 0) {
            if (patience_ && std::chrono::steady_clock::now() - heard_ > longestOpening) {
                throw Error(name_, "it did not open within a minute");
            }
            first_ = source_->read(1).value_or(Block());
        }
        heard_ = std::chrono::steady_clock::now();
        const radio::Report report = source_->health().report;
        if (report.tuningRefused && tuningMatters) {
            throw Error(name_, report.refusals.front());
        }
        for (const std::string& refusal : report.refusals) {
            tell(name_ + ": " + refusal);
        }
    }
    AttendedSource(const AttendedSource&) = delete;
    AttendedSource& operator=(const AttendedSource&) = delete;

    ~AttendedSource() override {
        if (const Health health = source_->health(); health.overflows + health.dropped > 0) {
            tell(name_ + ": it overflowed " + std::to_string(health.overflows) + " times, and " +
                 std::to_string(health.dropped) + " samples were not read in time");
        }
    }

    std::optional<Block> read(Index most) override {
        if (interrupted != 0) {
            return std::nullopt;
        }
        std::optional<Block> block = first_.samples.empty() ? source_->read(most) : first_.take(most);
        const auto now = std::chrono::steady_clock::now();
        const bool heard = block && !block->samples.empty();
        heard_ = heard ? now : heard_;
        const std::string problem = heard ? "" : source_->health().problem;
        if (patience_ && now - heard_ > *patience_) {
            throw Error(name_, problem.empty() ? "it has stopped sending samples" : problem);
        }
        // A run of some seconds that fails is to say so in one line.
        if (!patience_ && (heard ? away_ : !away_ && !problem.empty())) {
            away_ = !heard;
            tell(name_ + ": " + (heard ? "it is back" : problem + "; opening it again"));
        }
        return block;
    }

    Tuning tuning() const override { return source_->tuning(); }

private:
    std::unique_ptr<Source> source_;
    std::string name_;
    std::optional<std::chrono::seconds> patience_;
    Block first_;
    std::chrono::steady_clock::time_point heard_ = std::chrono::steady_clock::now();
    bool away_ = false;
};

} // namespace

std::unique_ptr<Source> attend(std::unique_ptr<Source> source, std::string name, bool tuningMatters,
                               std::optional<std::chrono::seconds> patience) {
    return std::make_unique<AttendedSource>(std::move(source), std::move(name), tuningMatters, patience);
}

} // namespace bw::app
