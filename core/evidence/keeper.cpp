#include "core/evidence/keeper.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/words.h"

#include <format>

namespace bw::evidence {
namespace {

/// For drawing boxes on a live source, and for the time that the analysis takes to notice a signal.
constexpr Index leastKept = 1 << 25;
constexpr double noticingS = 1.5;

constexpr Index mostUnwritten = 1 << 26;
constexpr Index mostUnlogged = 100000;

double bytesIn(const std::filesystem::path& folder) {
    double bytes = 0;
    std::error_code failure;
    for (const auto& entry : std::filesystem::directory_iterator(folder, failure)) {
        const std::uintmax_t size = entry.file_size(failure);
        bytes += !failure && extensionOf(entry.path()).starts_with(".sigmf") ? size : 0;
    }
    return bytes;
}

} // namespace

Keeper::Keeper(std::string source, std::filesystem::path logPath)
    : source_(std::move(source)), logPath_(std::move(logPath)) {}

// NOLINTBEGIN(bugprone-unchecked-optional-access): only the destructor empties the workers
Keeper::~Keeper() {
    stopRecording();
    writer_.reset();
    logger_->post([this] { log_.reset(); });
    logger_.reset();
}

void Keeper::setPolicy(Policy policy) {
    const std::scoped_lock lock(mutex_);
    watcher_.setRules(policy.rules);
    policy_ = std::move(policy);
    held_ = false;
    lastProblem_.clear();
}

void Keeper::complain(std::string problem) {
    if (std::exchange(lastProblem_, problem) != problem) {
        news_.problems.push_back(std::move(problem));
    }
}

void Keeper::postToLog(std::function<void(SignalLog&, Index)> task, Index weight) {
    if (logPath_.empty()) {
        return;
    }
    if (logger_->backlog() > mostUnlogged) {
        complain(user::say("{}: the disk is too slow, and signals are missing from the log", logPath_.string()));
        return;
    }
    logger_->post(
        [this, task = std::move(task), rateHz = rateHz_] {
            try {
                log_ = log_ ? std::move(log_) : std::make_unique<SignalLog>(logPath_);
                run_ = run_ ? *run_ : log_->beginRun(source_, rateHz);
                task(*log_, *run_);
            } catch (const std::exception& failure) {
                log_.reset(); // which ends its transaction; the next task tries afresh
                const std::scoped_lock lock(mutex_);
                complain(failure.what());
            }
        },
        weight);
}

void Keeper::record(const std::filesystem::path& metaPath) {
    const std::scoped_lock lock(mutex_);
    auto recorder =
        std::make_shared<Recorder>(std::filesystem::absolute(metaPath), policy_.type, true, Json{{"core:hw", source_}});
    endTake();
    lastProblem_.clear();
    take_ = {std::move(recorder), true};
}

void Keeper::stopRecording() {
    const std::scoped_lock lock(mutex_);
    endTake();
}

void Keeper::endTake() {
    if (const std::optional<Take> take = std::exchange(take_, {}); take && take->samples > 0) {
        recordedUntil_ = take->next;
        writer_->post([this, end = take->next] { // after its pieces
            const std::scoped_lock lock(mutex_);
            postToLog([end](SignalLog& log, Index run) { log.addPiece(run, end, {}, 0); });
        });
    }
}

/// A rule's recording waits at its end for as long as a signal that would prolong it may still be noticed.
void Keeper::advance() {
    for (const History::Held& block : history_.from(take_ ? take_->next : std::numeric_limits<Index>::max())) {
        if (take_ && block->start < take_->until) {
            write(block);
        } else if (take_ && block->start - take_->until > noticingS * rateHz_) {
            endTake();
        }
    }
}

void Keeper::write(const History::Held& block) {
    const Index count = std::ssize(block->samples);
    if (!take_) {
        return;
    }
    Take& take = *take_;
    if (count > take.room) {
        held_ = true;
        complain(user::say("{}: the quota or the disk is full, so rules record nothing until there is room",
                           policy_.folder.string()));
        endTake();
        return;
    }
    take.next = block->time().end;
    if (writer_->backlog() > mostUnwritten + mostKept * (take.byHand ? 0 : 1)) {
        complain(user::say("{}: the disk is too slow, and the recording has gaps", take.recorder->path().string()));
        return;
    }
    if (take.samples == 0) { // there is room again, so the next lack of it is news
        lastProblem_.clear();
    }
    take.room -= count;
    take.samples += count;
    writer_->post(
        [this, block, recorder = take.recorder] {
            try {
                const Index at = recorder->samples();
                if (recorder->add(*block)) {
                    const std::scoped_lock lock(mutex_);
                    postToLog([start = block->start, path = recorder->path(), at](SignalLog& log, Index run) {
                        log.addPiece(run, start, path, at);
                    });
                }
            } catch (const std::exception& failure) {
                const std::scoped_lock lock(mutex_);
                if (take_ && take_->recorder == recorder) {
                    held_ = held_ || !take_->byHand;
                    take_->next = block->start;
                    endTake();
                }
                complain(failure.what());
            }
        },
        count);
}

void Keeper::addSamples(Block block) {
    if (block.samples.empty()) {
        return;
    }
    const auto held = std::make_shared<const Block>(std::move(block));
    const std::scoped_lock lock(mutex_);
    rateHz_ = held->tuning.rateHz;
    const bool triggered = std::ranges::any_of(policy_.rules, &Rule::record);
    history_.add(held, std::clamp(static_cast<Index>(triggered ? (policy_.beforeS + noticingS + 0.1) * rateHz_ : 0),
                                  leastKept, mostKept));
    take_ && take_->byHand ? write(held) : advance();
}

void Keeper::trigger(const Match& match, std::unique_lock<std::mutex>& lock) {
    const Index until = match.time.end + std::llround(policy_.afterS * rateHz_);
    if (take_ || (held_ && !match.fresh)) {
        if (take_ && !take_->byHand) {
            take_->until = std::max(take_->until, until);
            advance();
        }
        return;
    }
    const Policy policy = policy_;
    const Index unwritten = writer_->backlog(); // which counts against the quota too
    lock.unlock();
    std::error_code failure; // the recorder then says why
    std::filesystem::create_directories(policy.folder, failure);
    constexpr double forMetadata = 1 << 20;
    const double onDisk = std::filesystem::space(policy.folder, failure).available; // huge if it cannot be told
    const double room = std::min(policy.quotaBytes - bytesIn(policy.folder), onDisk) - forMetadata;
    lock.lock();
    held_ = false;
    if (take_) { // one was started by hand meanwhile
        return;
    }
    const std::string name = std::format(
        "{:%Y%m%d_%H%M%S}Z_{:.3f}MHz.sigmf-meta",
        std::chrono::floor<std::chrono::milliseconds>(history_.utcOf(match.time.begin)), match.bandHz.center() / 1e6);
    const Json global = {{"core:hw", source_}, {"core:description", "Recorded by a rule that met " + match.label}};
    take_ = {std::make_shared<Recorder>(std::filesystem::absolute(policy.folder / name), policy.type, false, global),
             false, std::max(recordedUntil_, match.time.begin - static_cast<Index>(policy.beforeS * rateHz_)), until,
             static_cast<Index>(room / policy.type.bytes()) - unwritten};
    advance();
}

void Keeper::addResults(const Results& results, double rateHz) {
    constexpr std::size_t mostAlerts = 1000; // until they are taken
    std::unique_lock lock(mutex_);
    rateHz_ = rateHz;
    std::vector<std::pair<Emission, UtcClock::time_point>> heard;
    heard.reserve(results.emissions.size());
    for (const Emission& emission : results.emissions) {
        heard.emplace_back(emission, history_.utcOf(emission.time.begin));
    }
    if (const Index count = std::ssize(heard); count > 0) {
        postToLog([heard = std::move(heard)](SignalLog& log, Index run) { log.add(run, heard); }, count);
    }
    for (const Match& match : watcher_.check(results, rateHz)) {
        if (match.fresh && news_.alerts.size() < mostAlerts) {
            news_.alerts.push_back({match, history_.utcOf(match.time.begin)});
        }
        if (match.rule.record && match.time.end > recordedUntil_) {
            trigger(match, lock);
        }
    }
}

SampleReader Keeper::reader() const {
    const std::scoped_lock lock(mutex_);
    return [history = std::make_shared<History>(history_)](const Interval& time) { return history->read(time); };
}

News Keeper::take() {
    const std::scoped_lock lock(mutex_);
    News news = std::exchange(news_, {});
    if (take_) {
        news.recording = take_->recorder->path();
        news.byHand = take_->byHand;
        news.recordedS = take_->samples / rateHz_;
    }
    return news;
}
// NOLINTEND(bugprone-unchecked-optional-access)

} // namespace bw::evidence
