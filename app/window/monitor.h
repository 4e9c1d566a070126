// Carries a session's news to the views on one timer, and keeps the views' time and selection in step.
#pragma once

#include "app/window/timeline.h"
#include "core/pipeline/selection.h"
#include "core/session/result_store.h"
#include "core/session/session.h"
#include "widgets/display_panel.h"

#include <QElapsedTimer>
#include <QTimer>

namespace bw {
class OccupancyPanel;
class SelectionPanel;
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
    SelectionPanel* selection;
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
    void start(std::unique_ptr<Session> session, const Subject& subject);
    /// Has a file that was just started open at that place, perhaps with a box selected.
    void startAt(const Timeline& place, const std::optional<Selection>& box = {}) { opening_ = {place, box}; }
    /// Where the picture is, or where it is about to open.
    std::optional<Timeline> place() const;
    /// Shows the classes, the regions and the watched channel.
    void setAnalysis(const Analysis& analysis);
    /// The verdict on the watched channel's latest frame. Empty while a radio does not hear that channel.
    std::string watchedVerdict() const;
    Session* session() const { return session_.get(); }

    bool live() const { return !subject_.samples; }
    const Status& status() const { return status_; }
    const Timeline& timeline() const { return timeline_; }
    /// Changes the time on screen.
    void steer(const std::function<void(Timeline&)>& change);
    void setPace(const Pace& pace) { pace_ = pace; }
    void setDisplay(const DisplaySettings& display);
    double rateHz() const { return status_.tuning ? status_.tuning->rateHz : 1; }
    /// One transform, or one row of the waterfall if that is more.
    Index frameSamples() const { return std::max(rowSettings().spectrum.size, rowSettings().samplesPerRow); }
    /// The samples behind the picture.
    SampleReader reader() const;
    double resolutionHz() const { return rowSettings().spectrum.resolution() * rateHz(); }
    /// Selects in every view. With `revealed`, the picture moves to the emission.
    void select(std::optional<Index> id, bool revealed = false);
    /// Selects and shows the next finished emission with that verdict, or with any if it is empty. A `direction` of -1
    /// goes back. False if there is none.
    bool selectNext(int direction, std::string_view label);
    /// As `ResultStore::all` gives them.
    std::vector<Emission> emissions(std::string_view label) const;

    /// Whether the views show all that they will: a whole file analysed, or a screenful of a live source.
    bool settled() const;

Q_SIGNALS:
    /// A few times a second, and when playing starts or stops.
    void progressed();
    void selected(const std::optional<bw::Emission>& emission);
    void retuned(const bw::Tuning& tuning);
    void reported(const bw::radio::Report& report);
    void levelsChosen(const bw::Levels& levels);
    void failed(const QString& message);

private:
    RowSettings rowSettings() const;
    void tick();
    void survive(const QString& failure);
    void takeTuning(const Tuning& tuning, bool first);
    void takeRows(Update& update);
    void reveal(const Emission& emission);
    void takeResults(const Results& results);
    void followSpan();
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
    std::optional<std::pair<Timeline, std::optional<Selection>>> opening_;
    std::optional<Band> watchedHz_;
    std::string watchedVerdict_;
    Pace pace_;
    /// The time on screen when a live source last played. Zooming a paused picture leaves the new rows as they are.
    Index liveSpan_ = 0;
    /// Holds on to the samples that a live source had when it was paused.
    SampleReader paused_;
    /// A file's rows from just above the picture, which the spectrum has not been given yet.
    std::deque<Row> ahead_;
    DisplaySettings display_;
    std::optional<Levels> levels_;
    occupancy::UsageHistory usage_;
    std::vector<Index> unlisted_;
    std::optional<Index> selected_;
    bool panelsStale_ = false;
};

} // namespace bw::app
