#include "app/window/workspace.h"

#include "core/session/live_session.h"
#include "core/session/replay_session.h"
#include "core/source/simulated_band.h"
#include "core/source/sweep.h"

namespace bw::app {

Workspace::Workspace(Monitor& monitor, QObject* parent) : QObject(parent), monitor_(monitor) {}

bool Workspace::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& failure) {
        Q_EMIT failed(failure.what());
        return false;
    }
}

const Models& Workspace::models() {
    if (!analysis_.models.waveform) {
        analysis_.models = paths_.load();
    }
    return analysis_.models;
}

LiveSession* Workspace::live() const {
    return monitor_.status().finished ? nullptr : dynamic_cast<LiveSession*>(monitor_.session());
}

bool Workspace::leave() {
    models();
    if (!mayLeave_()) {
        return false;
    }
    monitor_.stop(); // a radio can be open only once
    recording_.reset();
    keeper_.reset();
    analysis_.watchedHz.reset();
    kind_ = SourceKind::None;
    return true;
}

void Workspace::close() {
    attempt([&] {
        if (leave()) {
            Q_EMIT opened();
        }
    });
}

void Workspace::startLive(SourceKind kind, std::unique_ptr<Source> source, const Subject& subject) {
    kind_ = kind;
    keeper_ = std::make_shared<evidence::Keeper>(
        kind == SourceKind::Radio ? radio_.arguments : std::string(simulatedName), logPath_);
    monitor_.start(std::make_unique<LiveSession>(std::move(source), analysis_, keeper_), subject);
    monitor_.setAnalysis(analysis_);
    Q_EMIT opened();
}

void Workspace::openSimulated() {
    attempt([&] {
        if (leave()) {
            startLive(SourceKind::Simulated, std::make_unique<SimulatedBand>(), {.badge = tr("SIMULATED BAND")});
        }
    });
}

void Workspace::openRadio(const radio::Settings& settings, bool sweep) {
    attempt([&] {
        const bool wasOpen = kind_ == SourceKind::Radio && settings.arguments == radio_.arguments &&
                             (wasOpen_ || monitor_.status().health.report.number > 0);
        if (leave()) {
            wasOpen_ = wasOpen;
            radio_ = settings;
            sweep_ = sweep;
            startLive(SourceKind::Radio, app::openRadio(radio_, sweep, wasOpen),
                      {.spanHz = sweep ? std::optional(sweptBandHz) : std::nullopt});
        } else if (kind_ == SourceKind::Radio) {
            Q_EMIT radioKept();
        }
    });
}

void Workspace::replay() {
    Subject subject{recording_->samples()};
    for (const io::Segment& segment : recording_->segments()) {
        const Band spanHz = segment.tuning.toHz(wholeSpan);
        subject.spanHz = subject.spanHz.value_or(spanHz).united(spanHz);
    }
    kind_ = SourceKind::File;
    monitor_.start(std::make_unique<ReplaySession>(recording_, analysis_), subject);
    monitor_.setAnalysis(analysis_);
    Q_EMIT opened();
}

void Workspace::openFile(const std::filesystem::path& path, const io::Overrides& overrides) {
    attempt([&] {
        try {
            auto recording = std::make_shared<io::Recording>(path, overrides);
            const bool again = recording_ && recording_->layout().metaPath == recording->layout().metaPath;
            if (leave()) { // which may save labels to this very file
                recording_ = again ? std::make_shared<io::Recording>(path, overrides) : recording;
                overrides_ = overrides;
                replay();
            }
        } catch (const io::Underspecified& problem) {
            Q_EMIT detailsNeeded(path, overrides, problem.what());
        }
    });
}

void Workspace::applyAnalysis() {
    if (recording_) {
        const std::optional<Timeline> place = monitor_.place();
        replay();
        if (place) {
            monitor_.startAt(*place);
        }
    } else if (LiveSession* session = live()) {
        session->change(analysis_);
        monitor_.setAnalysis(analysis_);
    }
}

bool Workspace::setModels(const ModelPaths& paths) {
    const bool usable = attempt([&] {
        analysis_.models = paths.load();
        paths_ = paths;
        applyAnalysis();
    });
    Q_EMIT modelsChanged();
    return usable;
}

void Workspace::useModel(const std::filesystem::path& file) {
    attempt([&] { setModels(paths_.with(file)); });
}

void Workspace::setWatched(const std::optional<Band>& bandHz) {
    analysis_.watchedHz = bandHz;
    attempt([&] { applyAnalysis(); });
}

void Workspace::changeRadio(const radio::Settings& settings) {
    // Time is counted in samples, so another rate is another source.
    if (LiveSession* session = live(); session != nullptr && settings.rateHz == radio_.rateHz) {
        radio_ = settings;
        session->change(settings);
        Q_EMIT radioChanged();
    } else {
        openRadio(settings, sweep_);
    }
}

void Workspace::tune(double centerHz) {
    if (kind_ == SourceKind::Radio && !sweep_) {
        radio::Settings settings = radio_;
        settings.centerHz = centerHz;
        changeRadio(settings);
    }
}

QString Workspace::name() const {
    switch (kind_) {
    case SourceKind::Simulated:
        return tr("Simulated band");
    case SourceKind::File:
        return QString::fromStdString(recording_->path().filename().string());
    case SourceKind::Radio:
        return QString::fromStdString(radio_.arguments);
    default:
        return {};
    }
}

} // namespace bw::app
