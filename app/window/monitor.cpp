#include "app/window/monitor.h"

#include "core/base/error.h"
#include "widgets/occupancy_map.h"
#include "widgets/occupancy_panel.h"
#include "widgets/overview_bar.h"
#include "widgets/psd_plot.h"
#include "widgets/signal_list.h"
#include "widgets/spectrum_view.h"
#include "widgets/verdict_panel.h"
#include "widgets/verdict_strip.h"
#include "widgets/watchdog_plot.h"
#include "widgets/waterfall_plot.h"

namespace bw::app {
namespace {

constexpr int tickMs = 16;
constexpr int panelsMs = 250;
constexpr Index rowsPerScreen = 900;
constexpr double liveUsageSlotS = 0.5;
/// A live source's list is halved when it reaches this length, and what it loses is forgotten.
constexpr Index longestLiveList = 200000;

} // namespace

Monitor::Monitor(const Views& views, QObject* parent) : QObject(parent), views_(views) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, [this] {
        try {
            tick();
        } catch (const Error& failure) {
            survive(failure.what());
        }
    });
    connect(views.spectrum, &SpectrumView::picked, this, [this](std::optional<Index> id) { select(id); });
    connect(&views.verdicts->watchdog(), &WatchdogPlot::picked, this, [this](Index id) { select(id); });
    connect(views.list, &SignalList::picked, this, [this](Index id) { select(id, true); });
    connect(views.list, &SignalList::filterChanged, this, &Monitor::relist);
    connect(views.spectrum, &SpectrumView::timeZoomed, this,
            [this](double factor, Index around) { steer([&](Timeline& timeline) { timeline.zoom(factor, around); }); });
    connect(views.spectrum, &SpectrumView::timeDragged, this,
            [this](Index samples) { steer([&](Timeline& timeline) { timeline.moveBy(samples); }); });
    connect(views.spectrum, &SpectrumView::drawingStarted, this,
            [this] { steer([](Timeline& timeline) { timeline.setPlaying(false); }); });
    connect(&views.spectrum->overview(), &OverviewBar::sought, this,
            [this](Index sample) { steer([&](Timeline& timeline) { timeline.centerOn(sample); }); });
    stop();
}

void Monitor::stop() {
    timer_.stop();
    session_.reset();
    select(std::nullopt);
    SpectrumView& spectrum = *views_.spectrum;
    spectrum.waterfall().setContent({}, 1, nullptr, {});
    spectrum.waterfall().image().clear();
    spectrum.waterfall().setNotes({}, tr("Open a recording, or choose a radio or the simulated band."));
    spectrum.strip().setContent({}, nullptr);
    spectrum.psd().clear();
    spectrum.overview().hide();
    spectrum.setSpan({-10e6, 10e6}, false);
    views_.verdicts->watchdog().setFrames({}, {});
    views_.occupancy->setHistory(usage_ = occupancy::UsageHistory());
    views_.occupancy->map().setPlaceholder(tr("Channel occupancy shows here for a source in the 2.4 GHz band."));
    store_.reset();
    status_ = {};
    timeline_ = {};
    paused_ = {};
    opening_.reset();
    ahead_.clear();
    levels_.reset();
    relist();
    Q_EMIT progressed();
}

/// Only the store can fail, when its disk does. A live source goes on with an empty one.
void Monitor::survive(const QString& failure) {
    if (live()) {
        select(std::nullopt);
        const auto failedStore =
            std::exchange(store_, std::make_unique<ResultStore>()); // the views still point into it
        relist();
        drawWaterfall();
    } else {
        stop();
    }
    Q_EMIT failed(failure);
}

void Monitor::start(std::unique_ptr<Session> session, const Subject& subject) {
    stop();
    store_ = std::make_unique<ResultStore>();
    session_ = std::move(session);
    subject_ = subject;
    views_.spectrum->waterfall().setNotes(subject.badge, tr("Waiting for samples…"));
    views_.spectrum->redraw();
    views_.list->setFollowing(!subject.samples);
    sinceTick_.start();
    sincePanels_.start();
    timer_.start(tickMs);
}

void Monitor::setAnalysis(const Analysis& analysis) {
    const waveform::Model& model = *analysis.models.waveform;
    watchedHz_ = analysis.watchedHz;
    watchedVerdict_.clear();
    views_.spectrum->strip().setClasses(model.classes(), analysis.watchedHz.has_value());
    views_.spectrum->psd().setWatched(analysis.watchedHz);
    views_.list->setClasses(model.classes());
    views_.verdicts->watchdog().setRegions(model.regions());
}

std::string Monitor::watchedVerdict() const {
    const bool elsewhere = !subject_.spanHz && status_.tuning && watchedHz_ &&
                           !status_.tuning->toHz(wholeSpan).contains(watchedHz_->center());
    return status_.stalled || elsewhere ? std::string() : watchedVerdict_;
}

SampleReader Monitor::reader() const {
    if (!paused_) {
        return session_->reader();
    }
    return [then = paused_, now = session_->reader()](const Interval& time) {
        Block block = then(time);
        if (block.time().end < time.end) { // it may go on past the moment of pausing
            Block later = now(time);
            return later.samples.size() > block.samples.size() ? later : block;
        }
        return block;
    };
}

RowSettings Monitor::rowSettings() const {
    return live() ? RowSettings::forLiveSpan(liveSpan_, rowsPerScreen, display_.fftSize, display_.window, rateHz())
                  : RowSettings::forSpan(timeline_.shown().length(), rowsPerScreen, display_.fftSize, display_.window);
}

void Monitor::steer(const std::function<void(Timeline&)>& change) {
    if (session_ && status_.tuning) {
        change(timeline_);
        if (timeline_.playing()) {
            liveSpan_ = timeline_.shown().length();
            paused_ = {};
        } else if (live() && !paused_) {
            paused_ = session_->reader();
        }
        session_->show(timeline_.shown(), rowSettings());
        status_.rowsComplete = false;
        followSpan();
        drawWaterfall();
        Q_EMIT progressed();
    }
}

void Monitor::setDisplay(const DisplaySettings& display) {
    display_ = display;
    theme::setLook(display.look);
    views_.spectrum->psd().setShown(display.traces, display.window);
    levels_.reset();
    chooseLevels();
    steer([](Timeline&) {});
}

void Monitor::select(std::optional<Index> id, bool revealed) {
    const std::optional<Emission> emission = id && store_ ? store_->emission(*id) : std::nullopt;
    selected_ = emission ? id : std::nullopt;
    views_.spectrum->waterfall().setSelected(selected_);
    views_.spectrum->psd().setSelected(emission ? std::optional(emission->bandHz) : std::nullopt);
    views_.list->setSelected(selected_);
    views_.verdicts->setSelected(emission);
    if (emission && revealed) {
        reveal(*emission);
    }
    views_.spectrum->redraw();
    Q_EMIT selected(emission);
}

void Monitor::reveal(const Emission& emission) {
    if (const Band view = views_.spectrum->viewHz(); emission.bandHz.overlap(view) <= 0) {
        views_.spectrum->setView(Band::around(emission.bandHz.center(), view.width()));
    }
    steer([&](Timeline& timeline) {
        constexpr double leastShare = 0.004; // of the picture's height: a few pixels
        const Index middle = emission.time.begin + emission.time.length() / 2;
        const double share = static_cast<double>(emission.time.length()) / timeline.shown().length();
        timeline.setPlaying(false);
        if (share < leastShare && subject_.samples) {
            timeline.zoom(share / (10 * leastShare), middle);
        }
        if (emission.time.overlap(timeline.shown()) < std::min(emission.time.length(), timeline.shown().length())) {
            timeline.centerOn(share < 1 ? middle : emission.time.begin);
        }
    });
}

bool Monitor::selectNext(int direction, std::string_view label) {
    if (!store_) {
        return false;
    }
    const Interval shown = timeline_.shown();
    std::optional<Emission> from = selected_ ? store_->emission(*selected_) : std::nullopt;
    from = from && from->time.overlap(shown) > 0 ? from : std::nullopt;
    const std::optional<Index> next = store_->next(from            ? from->time.begin
                                                   : direction > 0 ? shown.begin
                                                                   : shown.end,
                                                   from ? from->id : -1, direction, label);
    if (next) {
        select(next, true);
    }
    return next.has_value();
}

std::vector<Emission> Monitor::emissions(std::string_view label) const {
    return store_ ? store_->all(label) : std::vector<Emission>();
}

std::optional<Timeline> Monitor::place() const {
    return status_.tuning ? std::optional(timeline_) : opening_ ? std::optional(opening_->first) : std::nullopt;
}

bool Monitor::settled() const {
    const bool complete = subject_.samples ? status_.finished && status_.rowsComplete && status_.overviewComplete
                                           : timeline_.shown().begin >= 0 || status_.finished;
    return status_.tuning && complete && (!panelsStale_ || !subject_.samples);
}

void Monitor::tick() {
    Update update = session_->take();
    const Status before = std::exchange(status_, update.status);
    if (status_.tuning && status_.tuning != before.tuning) {
        takeTuning(*status_.tuning, !before.tuning);
    }
    if (status_.health.report.number != before.health.report.number) {
        Q_EMIT reported(status_.health.report);
    }
    const bool newRows = !update.rows.empty();
    takeRows(update);
    takeResults(update.results);
    if (status_.finished && !before.finished && subject_.samples) {
        relist(); // now in order of time
    }

    const double elapsedS = sinceTick_.restart() / 1000.0;
    if (subject_.samples && timeline_.playing() && status_.rowsComplete) {
        steer([&](Timeline& timeline) { timeline.advance(elapsedS, pace_); });
    } else if ((newRows && (subject_.samples || timeline_.playing())) || status_.analysed != before.analysed ||
               status_.finished != before.finished) {
        drawWaterfall();
    }
    const bool complete = subject_.samples && !timeline_.playing() && status_.rowsComplete && status_.finished;
    if (sincePanels_.elapsed() >= panelsMs || (panelsStale_ && (complete || !levels_))) {
        drawPanels();
    }
    if (!update.failure.empty()) {
        Q_EMIT failed(QString::fromStdString(update.failure));
    }
}

void Monitor::takeRows(Update& update) {
    SpectrumView& spectrum = *views_.spectrum;
    if (update.rowsReplaced) {
        spectrum.waterfall().image().clear();
        spectrum.psd().clear();
        ahead_.clear();
    }
    for (Row& row : update.rows) {
        spectrum.waterfall().image().add(row);
        if (subject_.samples) {
            ahead_.push_back(std::move(row));
        } else if (timeline_.playing()) { // a paused spectrum stays as it is, while the waterfall's history grows
            if (const auto& sets = spectrum.psd().traces().sets();
                !subject_.spanHz && !sets.empty() && !sets.contains(row.spanHz.low)) { // the radio was retuned
                spectrum.psd().clear();
            }
            spectrum.psd().add(row);
        }
    }
    timeline_.follow(spectrum.waterfall().image().kept());
    spectrum.overview().add(update.overview);
}

void Monitor::takeTuning(const Tuning& tuning, bool first) {
    SpectrumView& spectrum = *views_.spectrum;
    if (first || !subject_.spanHz) {
        first ? spectrum.setSpan(subject_.spanHz.value_or(tuning.toHz(wholeSpan)), tuning.centerHz.has_value())
              : followSpan();
        const std::optional<std::string> problem = occupancy::whyNotMapped(tuning);
        views_.occupancy->map().setPlaceholder(
            problem ? tr("No channels to map: %1.").arg(QString::fromStdString(*problem)) : tr("Listening…"));
        Q_EMIT retuned(tuning);
    }
    if (first) {
        spectrum.waterfall().setNotes(subject_.badge, {});
        spectrum.overview().reset(subject_.samples.value_or(1), spectrum.spanHz());
        spectrum.overview().setVisible(subject_.samples.has_value());
        usage_ = occupancy::UsageHistory(subject_.samples ? *subject_.samples / occupancy::UsageHistory::slotCount + 1
                                                          : std::llround(liveUsageSlotS * tuning.rateHz));
        relist();
        steer([&](Timeline& timeline) {
            timeline = opening_ ? opening_->first : Timeline(tuning.rateHz, subject_.samples);
        });
        if (const std::optional<Selection> box = opening_ ? opening_->second : std::nullopt) {
            Q_EMIT spectrum.boxDrawn(*box);
        }
    }
}

/// A radio's picture follows its tuning, and when it is paused, that of the rows on screen.
void Monitor::followSpan() {
    if (subject_.spanHz || !status_.tuning) {
        return;
    }
    SpectrumView& spectrum = *views_.spectrum;
    const Band tunedHz = status_.tuning->toHz(wholeSpan);
    const Band spanHz =
        timeline_.playing() ? tunedHz : spectrum.waterfall().image().spanDuring(timeline_.shown()).value_or(tunedHz);
    if (std::abs(spanHz.low - spectrum.spanHz().low) + std::abs(spanHz.high - spectrum.spanHz().high) > 0.5) {
        spectrum.moveSpan(spanHz);
    }
}

void Monitor::takeResults(const Results& results) {
    store_->add(results);
    const std::string filter = views_.list->filter();
    for (const Emission& emission : results.emissions) {
        if (filter.empty() || emission.verdict.label() == filter) {
            unlisted_.push_back(emission.id);
        }
        if (subject_.samples) {
            views_.spectrum->overview().mark(emission.time, emission.verdict);
        }
    }
    for (const FrameVerdict& frame : results.frames) {
        watchedVerdict_ = frame.emission == watchedId ? frame.label : watchedVerdict_;
    }
    for (const TimedUsage& slice : results.usage) {
        usage_.add(slice.time, slice.usage);
    }
    if (!subject_.samples && store_->trimTo(longestLiveList)) {
        relist();
    }
}

void Monitor::relist() {
    unlisted_.clear();
    const auto lookup = [this](Index id) { return store_->emission(id); };
    views_.list->table().reset(lookup, store_ ? store_->ids(views_.list->filter()) : std::vector<Index>(), rateHz());
    views_.list->setSelected(selected_);
}

void Monitor::drawWaterfall() {
    const Interval shown = timeline_.shown();
    const Findings& findings = store_->around(shown);
    std::vector<Mark> ongoing;
    std::ranges::transform(store_->ongoing(), std::back_inserter(ongoing), Mark::of);
    SpectrumView& spectrum = *views_.spectrum;
    for (; !ahead_.empty() && ahead_.front().time.begin < shown.end; ahead_.pop_front()) {
        spectrum.psd().add(ahead_.front());
    }
    spectrum.waterfall().setContent(shown, rateHz(), &findings, std::move(ongoing));
    spectrum.strip().setContent(shown, &findings);
    spectrum.overview().setShown(shown);
    spectrum.redraw();
    panelsStale_ = true;
}

void Monitor::drawPanels() {
    sincePanels_.restart();
    if (std::exchange(panelsStale_, false)) {
        chooseLevels();
        const bool selectionEnded = std::ranges::count(unlisted_, selected_.value_or(-1)) > 0;
        views_.list->table().append(std::exchange(unlisted_, {}));
        if (selectionEnded) {
            select(selected_);
        }
        views_.verdicts->watchdog().setFrames(timeline_.shown(), store_->around(timeline_.shown()).frames);
        views_.occupancy->setHistory(usage_);
    }
    Q_EMIT progressed();
}

void Monitor::chooseLevels() {
    constexpr double slackDb = 5; // levels that followed every change would make the waterfall flicker
    const std::optional<Levels> wanted =
        display_.levels ? display_.levels : views_.spectrum->waterfall().image().suggestedLevels(timeline_.shown());
    if (wanted && (!levels_ || std::abs(wanted->lowDb - levels_->lowDb) > slackDb ||
                   wanted->highDb > levels_->highDb + slackDb || wanted->highDb < levels_->highDb - 3 * slackDb)) {
        levels_ = wanted;
        views_.spectrum->setColors(*wanted, *display_.palette);
        Q_EMIT levelsChosen(*wanted);
    }
}

} // namespace bw::app
