#include "core/evidence/signal_log.h"

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/sql.h"
#include "core/base/words.h"

#include <format>
#include <thread>

namespace bw::evidence {
namespace {

const QString entries =
    "SELECT signals.id, utc_ms, low_hz, high_hz, power_dbfs, snr_db, verdict, confidence, source, rate_hz, "
    "signals.start, signals.stop, path, pieces.at - pieces.start "
    "FROM signals JOIN runs ON runs.id = signals.run LEFT JOIN pieces ON pieces.rowid = "
    "(SELECT rowid FROM pieces WHERE run = signals.run AND start < signals.stop ORDER BY start DESC, rowid DESC LIMIT "
    "1)";

LogEntry entryIn(const QSqlQuery& row) {
    const Interval time{row.value(10).toLongLong(), row.value(11).toLongLong()};
    return {row.value(0).toLongLong(),
            row.value(1).toLongLong(),
            time.length() / row.value(9).toDouble(),
            {row.value(2).toDouble(), row.value(3).toDouble()},
            row.value(4).toDouble(),
            row.value(5).toDouble(),
            row.value(6).toString().toStdString(),
            row.value(7).toDouble(),
            row.value(8).toString().toStdString(),
            row.value(12).toString().toStdString(),
            time.shifted(row.value(13).toLongLong())};
}

template <typename... More>
QSqlQuery runFiltered(const Database& database, const QString& head, const LogFilter& filter, const QString& tail,
                      const More&... more) {
    // Only a plain equality lets SQLite use the index of verdicts.
    const QString verdict = filter.verdict.empty() ? " WHERE ? = ''" : " WHERE verdict = ?";
    return database.run(head + verdict + " AND high_hz > ? AND low_hz < ? AND utc_ms >= ? AND utc_ms < ? " + tail,
                        filter.verdict, filter.bandHz.low, filter.bandHz.high, filter.utcMs.begin, filter.utcMs.end,
                        more...);
}

} // namespace

SignalLog::SignalLog(const std::filesystem::path& path) {
    std::error_code failure; // opening then says why
    std::filesystem::create_directories(path.parent_path(), failure);
    database_ = std::make_unique<Database>(path, path.string());
    const auto number = [&](const QString& statement) {
        QSqlQuery query = database_->run(statement);
        return query.next() ? query.value(0).toInt() : 0;
    };
    const int version = number("PRAGMA user_version");
    if (version > logFormatVersion) {
        throw Error(path, user::say("the log needs a newer Bandwatch"));
    }
    if (version == 0 &&
        number(
            "SELECT count(*) FROM sqlite_master WHERE type = 'table' AND name NOT IN ('runs', 'signals', 'pieces')") >
            0) {
        throw Error(path, user::say("it is a database of some other program"));
    }
    database_->run("PRAGMA synchronous = NORMAL");
    if (version == 0) {
        const char* const signalsTable =
            "CREATE TABLE IF NOT EXISTS signals (id INTEGER PRIMARY KEY, run INTEGER, start INTEGER, stop INTEGER, "
            "utc_ms INTEGER, low_hz REAL, high_hz REAL, power_dbfs REAL, snr_db REAL, verdict TEXT, confidence REAL)";
        for (const char* statement :
             {"PRAGMA journal_mode = WAL", "BEGIN IMMEDIATE",
              "CREATE TABLE IF NOT EXISTS runs (id INTEGER PRIMARY KEY, source TEXT, rate_hz REAL)", signalsTable,
              "CREATE TABLE IF NOT EXISTS pieces (run INTEGER, start INTEGER, path TEXT, at INTEGER)",
              "CREATE INDEX IF NOT EXISTS signals_by_verdict ON signals (verdict)",
              "CREATE INDEX IF NOT EXISTS pieces_by_start ON pieces (run, start)"}) {
            database_->run(statement);
        }
        database_->run(QString("PRAGMA user_version = %1").arg(logFormatVersion));
        database_->run("COMMIT");
    }
}

SignalLog::~SignalLog() = default;

std::filesystem::path SignalLog::usualPath() {
    return userDataPath("log.sqlite");
}

Index SignalLog::beginRun(const std::string& source, double rateHz) {
    return database_->run("INSERT INTO runs VALUES (NULL, ?, ?)", source, rateHz).lastInsertId().toLongLong();
}

void SignalLog::add(Index run, const std::vector<std::pair<Emission, UtcClock::time_point>>& emissions) {
    database_->run("BEGIN IMMEDIATE");
    QSqlQuery query = database_->prepare("INSERT INTO signals VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const auto& [emission, utc] : emissions) {
        const Index utcMs = std::chrono::duration_cast<std::chrono::milliseconds>(utc.time_since_epoch()).count();
        database_->run(query, run, emission.time.begin, emission.time.end, utcMs, emission.bandHz.low,
                       emission.bandHz.high, emission.powerDbfs, emission.snrDb, emission.verdict.label(),
                       emission.verdict.confidence);
    }
    database_->run("COMMIT");
}

void SignalLog::addPiece(Index run, Index sample, const std::filesystem::path& recording, Index at) {
    if (at == 0 && !recording.empty()) { // it has replaced any of that name
        database_->run("UPDATE pieces SET path = '' WHERE path = ?", recording.string());
    }
    database_->run("INSERT INTO pieces VALUES (?, ?, ?, ?)", run, sample, recording.string(), at);
}

std::vector<LogEntry> SignalLog::find(const LogFilter& filter, Index most, Index before) const {
    std::vector<LogEntry> found;
    for (QSqlQuery query = runFiltered(*database_, entries, filter,
                                       "AND signals.id < ? ORDER BY signals.id DESC LIMIT ?", before, most);
         query.next();) {
        found.push_back(entryIn(query));
    }
    return found;
}

std::vector<std::string> SignalLog::verdicts() const {
    // From one to the next along the index: DISTINCT would read every row.
    std::vector<std::string> found;
    for (std::string last;;) {
        QSqlQuery query =
            database_->run("SELECT verdict FROM signals WHERE verdict > ? ORDER BY verdict LIMIT 1", last);
        if (!query.next() || query.value(0).toString().toStdString() == last) {
            return found;
        }
        found.push_back(last = query.value(0).toString().toStdString());
    }
}

void SignalLog::exportCsv(const LogFilter& filter, const std::function<void(std::string_view)>& write) const {
    write("utc,duration_s,freq_lower_hz,freq_upper_hz,power_dbfs,snr_db,verdict,confidence,source,recording,sample_"
          "start\n");
    for (QSqlQuery query = runFiltered(*database_, entries, filter, "ORDER BY signals.id"); query.next();) {
        const LogEntry entry = entryIn(query);
        write(std::format("{:%FT%TZ},{:.7f},{:.1f},{:.1f},{:.2f},{:.2f},{},{:.4f},{},{},{}\n",
                          std::chrono::sys_time<std::chrono::milliseconds>(std::chrono::milliseconds(entry.utcMs)),
                          entry.durationS, entry.bandHz.low, entry.bandHz.high, entry.powerDbfs, entry.snrDb,
                          csvField(entry.verdict), entry.confidence, csvField(entry.source),
                          csvField(entry.recording.string()),
                          entry.recording.empty() ? "" : std::to_string(std::max<Index>(0, entry.inRecording.begin))));
    }
}

void SignalLog::remove(const LogFilter& filter, const Progress& progress) {
    constexpr Index atATime = 10000;
    const auto id = [&](const QString& which) {
        QSqlQuery query = database_->run("SELECT " + which + "(id) FROM signals");
        return query.next() ? Index{query.value(0).toLongLong()} : 0;
    };
    const Interval ids{id("min"), id("max") + 1};
    for (Index first = ids.begin; first < ids.end; first += atATime) {
        progress({}, static_cast<double>(first - ids.begin) / ids.length());
        if (runFiltered(*database_, "DELETE FROM signals", filter, "AND id >= ? AND id < ?", first,
                        std::min(first + atATime, ids.end))
                .numRowsAffected() > 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5)); // a live source's turn to write
        }
    }
}

} // namespace bw::evidence
