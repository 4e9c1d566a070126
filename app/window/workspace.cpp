#include "app/window/workspace.h"

#include "core/session/live_session.h"
#include "core/session/replay_session.h"
#include "core/source/simulated_band.h"
#include "core/source/sweep.h"

namespace bw::app {

Workspace::Workspace(Monitor& monitor, QObject* parent) : QObject(parent), monitor_(monitor) {}

void Workspace::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& failure) {
        Q_EMIT failed(failure.what());
    }
}

const Models& Workspace::models() {
    if (!models_.waveform) {
        models_ = paths_.load();
    }
    return models_;
}

void Workspace::startLive(SourceKind kind, SourceOpener opener, const Subject& subject) {
    const Models& loaded = models();
    if (!mayLeave_()) {
        return;
    }
    recording_.reset();
    monitor_.stop(); // a radio can be open only once
    monitor_.start(std::make_unique<LiveSession>(std::move(opener), loaded), subject, *loaded.waveform);
    kind_ = kind;
    Q_EMIT opened();
}

void Workspace::openSimulated() {
    attempt([&] {
        startLive(SourceKind::Simulated, [] { return std::make_unique<SimulatedBand>(); },
                  {.badge = tr("SIMULATED BAND")});
    });
}

void Workspace::openRadio(const radio::Settings& settings, bool sweep) {
    radio_ = settings;
    sweep_ = sweep;
    attempt([&] {
        startLive(SourceKind::Radio, radioOpener(radio_, sweep),
                  {.spanHz = sweep ? std::optional(sweptBandHz) : std::nullopt});
    });
}

void Workspace::replay() {
    Subject subject{recording_->samples()};
    for (const io::Segment& segment : recording_->segments()) {
        const Band spanHz = segment.tuning.toHz(wholeSpan);
        subject.spanHz = subject.spanHz.value_or(spanHz).united(spanHz);
    }
    monitor_.start(std::make_unique<ReplaySession>(recording_, models()), subject, *models().waveform);
    kind_ = SourceKind::File;
    Q_EMIT opened();
}

void Workspace::openFile(const std::filesystem::path& path, const io::Overrides& overrides) {
    try {
        auto recording = std::make_shared<io::Recording>(path, overrides);
        models();
        if (!mayLeave_()) {
            return;
        }
        // Leaving may have saved labels to this very file.
        recording_ = recording_ && recording_->layout().metaPath == recording->layout().metaPath
                         ? std::make_shared<io::Recording>(path, overrides)
                         : recording;
        overrides_ = overrides;
        replay();
    } catch (const io::Underspecified& problem) {
        Q_EMIT detailsNeeded(path, overrides, problem.what());
    } catch (const std::exception& failure) {
        Q_EMIT failed(failure.what());
    }
}

void Workspace::setModels(const ModelPaths& paths) {
    attempt([&] {
        models_ = paths.load();
        paths_ = paths;
        if (kind_ == SourceKind::File) {
            replay();
        } else if (kind_ == SourceKind::Radio) {
            openRadio(radio_, sweep_);
        } else if (kind_ == SourceKind::Simulated) {
            openSimulated();
        }
    });
    Q_EMIT modelsChanged();
}

void Workspace::adjustRadio(std::function<void(Source&)> change) {
    auto* live = dynamic_cast<LiveSession*>(monitor_.session());
    if (live == nullptr || monitor_.status().finished) { // it had failed, perhaps over the very setting that changed
        openRadio(radio_, sweep_);
    } else {
        live->adjust(std::move(change));
    }
}

void Workspace::tune(double centerHz) {
    radio_.centerHz = centerHz;
    adjustRadio([centerHz](Source& source) { source.tune(centerHz); });
}

void Workspace::setGain(std::optional<double> gainDb) {
    radio_.gainDb = gainDb;
    adjustRadio([gainDb](Source& source) { source.setGain(gainDb); });
}

void Workspace::setRate(double rateHz) {
    radio_.rateHz = rateHz;
    openRadio(radio_, sweep_);
}

void Workspace::setSweep(bool sweep) {
    openRadio(radio_, sweep);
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
