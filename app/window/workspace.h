// What the window is looking at and with which models. It opens sources, and opens them again when models change.
#pragma once

#include "app/inputs.h"
#include "app/window/monitor.h"

namespace bw::app {

/// A function that fails emits `failed`, and leaves the present source and models as they were.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(Monitor& monitor, QObject* parent = nullptr);

    /// Asked before an open file is left for another source.
    void setGuard(std::function<bool()> mayLeave) { mayLeave_ = std::move(mayLeave); }

    void openSimulated();
    /// Emits `detailsNeeded` if the file does not say enough about itself.
    void openFile(const std::filesystem::path& path, const io::Overrides& overrides);
    void openRadio(const radio::Settings& settings, bool sweep);
    void setModels(const ModelPaths& paths);

    // For a radio.
    void tune(double centerHz);
    void setRate(double rateHz);
    void setGain(std::optional<double> gainDb);
    void setSweep(bool sweep);

    SourceKind kind() const { return kind_; }
    QString name() const;
    /// Null unless a file is open.
    const std::shared_ptr<const io::Recording>& recording() const { return recording_; }
    const Models& models();
    const io::Overrides& overrides() const { return overrides_; }
    const radio::Settings& radio() const { return radio_; }
    bool sweeping() const { return sweep_; }
    const ModelPaths& modelPaths() const { return paths_; }

Q_SIGNALS:
    void opened();
    void modelsChanged();
    void detailsNeeded(const std::filesystem::path& path, const bw::io::Overrides& overrides, const QString& problem);
    void failed(const QString& message);

private:
    void attempt(const std::function<void()>& action);
    void replay();
    void startLive(SourceKind kind, SourceOpener opener, const Subject& subject);
    void adjustRadio(std::function<void(Source&)> change);

    Monitor& monitor_;
    ModelPaths paths_ = ModelPaths::shipped();
    Models models_;
    SourceKind kind_ = SourceKind::None;
    std::shared_ptr<const io::Recording> recording_;
    std::function<bool()> mayLeave_ = [] { return true; };
    io::Overrides overrides_;
    radio::Settings radio_;
    bool sweep_ = false;
};

} // namespace bw::app
