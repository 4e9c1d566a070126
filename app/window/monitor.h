// Carries a session's news to the views on one timer, and keeps the views' time and selection in step.
#pragma once

#include "app/window/timeline.h"
#include "core/session/result_store.h"
#include "core/session/session.h"
#include "widgets/settings_panel.h"

#include <QElapsedTimer>
#include <QTimer>

namespace bw {
class OccupancyPanel;
class SignalList;
class SpectrumView;
class VerdictPanel;
} // namespace bw

namespace bw::app {

struct Views {
    SpectrumView* spectrum;
    SignalList* list;
    VerdictPanel* verdicts;
    OccupancyPanel* occupancy;
};

/// What a session is of.
struct Subject {
    std::optional<Index> samples; ///< A file's length.
    std::optional<Band> spanHz;   ///< All that it will ever cover, where that is more than one tuning.
    QString badge;
};

class Monitor : public QObject {
    Q_OBJECT

public:
    explicit Monitor(const Views& views, QObject* parent = nullptr);

    /// Ends the present session and empties the views.
    void stop();
    void start(std::unique_ptr<Session> session, const Subject& subject, const waveform::Model& model);
    Session* session() const { return session_.get(); }

    bool live() const { return !subject_.samples; }
    const Status& status() const { return status_; }
    const Timeline& timeline() const { return timeline_; }
    /// Changes the time on screen.
    void steer(const std::function<void(Timeline&)>& change);
    void setDisplay(const DisplaySettings& display);
    double resolutionHz() const { return rowSettings().spectrum.resolution() * rateHz(); }
    /// Selects in every view. With `reveal`, a file moves to the emission.
    void select(std::optional<Index> id, bool reveal = false);
    /// Whether the views show all that they will: a whole file analysed, or a screenful of a live source.
    bool settled() const;

Q_SIGNALS:
    /// A few times a second, and when playing starts or stops.
    void progressed();
    void retuned(const bw::Tuning& tuning);
    void levelsChosen(const bw::Levels& levels);
    void failed(const QString& message);

private:
    double rateHz() const { return status_.tuning ? status_.tuning->rateHz : 1; }
    RowSettings rowSettings() const;
    void tick();
    void takeTuning(const Tuning& tuning, bool first);
    void takeResults(const Results& results);
    void relist();
    void drawWaterfall();
    void drawPanels();
    void chooseLevels();

    Views views_;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    QElapsedTimer sincePanels_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<ResultStore> store_;
    Subject subject_;
    Status status_;
    Timeline timeline_;
    DisplaySettings display_;
    std::optional<Levels> levels_;
    occupancy::UsageHistory usage_;
    std::vector<Index> unlisted_;
    std::optional<Index> selected_;
    bool panelsStale_ = false;
};

} // namespace bw::app
