#include "app/window/log_browser.h"

#include "app/window/workspace.h"
#include "core/base/files.h"
#include "widgets/log_panel.h"
#include "widgets/save_dialog.h"

#include <QMessageBox>

namespace bw::app {

using evidence::SignalLog;

LogBrowser::LogBrowser(LogPanel& panel, Monitor& monitor, Workspace& workspace, QObject* parent)
    : QObject(parent), panel_(panel), monitor_(monitor), workspace_(workspace) {
    connect(&timer_, &QTimer::timeout, this, [this] {
        if (!panel_.visibleRegion().isEmpty() && panel_.following() && workspace_.keeper() != nullptr &&
            !reading_.running()) {
            refresh();
        }
    });
    timer_.start(1000);
    connect(&panel, &LogPanel::filterChanged, this, &LogBrowser::refresh);
    connect(&panel, &LogPanel::olderWanted, this, &LogBrowser::load);
    connect(&panel, &LogPanel::opened, this, &LogBrowser::open);
    connect(&panel, &LogPanel::exportWanted, this, &LogBrowser::exportCsv);
    connect(&panel, &LogPanel::removalWanted, this, &LogBrowser::remove);
    for (const Job* job : {&reading_, &writing_}) {
        connect(job, &Job::failed, this, &LogBrowser::failed);
    }
}

void LogBrowser::load(std::optional<Index> beforeId) {
    constexpr Index page = 300;
    reading_.start([this, filter = panel_.filter(), beforeId](const Progress&) {
        const SignalLog log(SignalLog::usualPath());
        return [this, beforeId, verdicts = log.verdicts(),
                entries = log.find(filter, page, beforeId.value_or(std::numeric_limits<Index>::max()))] {
            panel_.setVerdicts(verdicts);
            panel_.showEntries(entries, beforeId.has_value());
        };
    });
}

void LogBrowser::open(const evidence::LogEntry& entry) {
    if (entry.recording.empty()) {
        Q_EMIT noted(tr("That signal was not recorded. A rule can record such signals from now on."));
        return;
    }
    // The row may have been double-clicked only to look, and nothing that is being watched may be lost by that.
    if (workspace_.kind() == SourceKind::Radio &&
        QMessageBox::question(&panel_, tr("Open the recording"),
                              tr("Stop the radio, and open the recording of this signal?")) != QMessageBox::Yes) {
        return;
    }
    workspace_.openFile(entry.recording, {});
    if (const auto& recording = workspace_.recording(); recording && recording->path() == entry.recording) {
        Timeline place(recording->segments().front().tuning.rateHz, recording->samples());
        place.setPlaying(false);
        place.zoom(8.0 * entry.inRecording.length() / place.shown().length(), 0);
        place.centerOn(entry.inRecording.begin + entry.inRecording.length() / 2);
        monitor_.startAt(place, Selection{entry.inRecording.within({0, recording->samples()}), entry.bandHz});
    }
}

bool LogBrowser::idle() {
    if (writing_.running()) {
        Q_EMIT failed(tr("The log is still being exported or cleared."));
    }
    return !writing_.running();
}

void LogBrowser::exportCsv() {
    if (!idle()) {
        return;
    }
    askWhereToSave(
        panel_.window(), "bandwatch-log", {tr("CSV files (*.csv)")}, [this](const std::filesystem::path& path) {
            writing_.start([this, path, filter = panel_.filter()](const Progress& progress) {
                AtomicFile file(path);
                SignalLog(SignalLog::usualPath()).exportCsv(filter, [&](std::string_view line) {
                    progress({}, 0);
                    file.write(line);
                });
                file.commit();
                return [this, path] { Q_EMIT noted(tr("Saved %1").arg(QString::fromStdString(path.string()))); };
            });
        });
}

void LogBrowser::remove() {
    if (idle() && QMessageBox::warning(&panel_, tr("Delete from the log"),
                                       tr("Delete every entry that passes the filters, for good? Recordings are kept."),
                                       QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes) {
        writing_.start([this, filter = panel_.filter()](const Progress& progress) {
            SignalLog(SignalLog::usualPath()).remove(filter, progress);
            return [this] { refresh(); };
        });
    }
}

} // namespace bw::app
