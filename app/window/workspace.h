// What the window is looking at and with which models. It opens sources, and steers those that are open.
#pragma once

#include "app/inputs.h"
#include "app/window/monitor.h"
#include "core/evidence/keeper.h"
#include "widgets/settings_panel.h"

namespace bw {
class LiveSession;
}

namespace bw::app {

/// A function that fails emits `failed`, and leaves the present source and models as they were.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(Monitor& monitor, QObject* parent = nullptr);

    /// Asked before an open file is left for another source.
    void setGuard(std::function<bool()> mayLeave) { mayLeave_ = std::move(mayLeave); }
    /// Live sources that are opened from now on are logged there.
    void setLog(std::filesystem::path path) { logPath_ = std::move(path); }

    void openSimulated();
    /// Emits `detailsNeeded` if the file does not say enough about itself.
    void openFile(const std::filesystem::path& path, const io::Overrides& overrides);
    void openRadio(const radio::Settings& settings, bool sweep);
    void close();

    /// A live source runs on, and a file is analysed again. False if they cannot be used.
    bool setModels(const ModelPaths& paths);
    /// In place of the one for its task.
    void useModel(const std::filesystem::path& file);
    void setWatched(const std::optional<Band>& bandHz);
    void changeRadio(const radio::Settings& settings);
    void tune(double centerHz);

    SourceKind kind() const { return kind_; }
    QString name() const;
    /// Null unless a file is open.
    const std::shared_ptr<const io::Recording>& recording() const { return recording_; }
    /// Null unless the source is live.
    evidence::Keeper* keeper() const { return keeper_.get(); }
    const io::Overrides& overrides() const { return overrides_; }
    const radio::Settings& radio() const { return radio_; }
    bool sweeping() const { return sweep_ && kind_ == SourceKind::Radio; }
    const std::optional<Band>& watchedHz() const { return analysis_.watchedHz; }
    const ModelPaths& modelPaths() const { return paths_; }
    const Models& models();

Q_SIGNALS:
    void opened();
    void radioChanged();
    /// The user would rather keep the radio as it is.
    void radioKept();
    void modelsChanged();
    void detailsNeeded(const std::filesystem::path& path, const bw::io::Overrides& overrides, const QString& problem);
    void failed(const QString& message);

private:
    bool attempt(const std::function<void()>& action);
    /// Ends the present source, unless the user would rather stay.
    bool leave();
    void startLive(SourceKind kind, std::unique_ptr<Source> source, const Subject& subject);
    void replay();
    void applyAnalysis();
    LiveSession* live() const;

    Monitor& monitor_;
    std::function<bool()> mayLeave_ = [] { return true; };
    std::filesystem::path logPath_;
    ModelPaths paths_ = ModelPaths::shipped();
    Analysis analysis_;
    SourceKind kind_ = SourceKind::None;
    std::shared_ptr<const io::Recording> recording_;
    io::Overrides overrides_;
    std::shared_ptr<evidence::Keeper> keeper_;
    radio::Settings radio_;
    bool sweep_ = false;
    bool wasOpen_ = false; ///< This radio answered before a setting had it opened again, so it is waited for.
};

} // namespace bw::app
