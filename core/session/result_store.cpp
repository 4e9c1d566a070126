#include "core/session/result_store.h"

#include "core/base/sql.h"
#include "core/base/words.h"

#include <QDataStream>
#include <QFloat16>
#include <QIODevice>

namespace bw {
namespace {

/// No screen can show more, so about that many are loaded.
constexpr std::size_t mostLoaded = 30000;

QString text(std::string_view value) {
    return QString::fromUtf8(value);
}

/// The parts of a verdict that are only ever read back whole. Half precision is plenty to draw them.
QByteArray pack(const Verdict& verdict) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << static_cast<quint8>(verdict.outcome) << text(verdict.nearest) << verdict.rmse << text(verdict.region.name)
        << verdict.region.low << verdict.region.high << static_cast<qint32>(verdict.scores.size());
    for (const ClassScore& score : verdict.scores) {
        out << text(score.name) << score.probability;
    }
    out << QList<qfloat16>(verdict.input.begin(), verdict.input.end())
        << QList<qfloat16>(verdict.reconstruction.begin(), verdict.reconstruction.end());
    return bytes;
}

Verdict unpack(const QByteArray& bytes, bool whole) {
    QDataStream in(bytes);
    Verdict verdict;
    quint8 outcome = 0;
    QString name;
    QString region;
    qint32 scores = 0;
    in >> outcome >> name >> verdict.rmse >> region >> verdict.region.low >> verdict.region.high >> scores;
    verdict.outcome = static_cast<Outcome>(outcome);
    verdict.nearest = name.toStdString();
    verdict.region.name = region.toStdString();
    if (!whole) {
        return verdict;
    }
    verdict.scores.resize(scores);
    for (ClassScore& score : verdict.scores) {
        in >> name >> score.probability;
        score.name = name.toStdString();
    }
    for (std::vector<float>* values : {&verdict.input, &verdict.reconstruction}) {
        QList<qfloat16> halves;
        in >> halves;
        values->assign(halves.begin(), halves.end());
    }
    return verdict;
}

Interval timeIn(const QSqlQuery& row) {
    return {row.value(1).toLongLong(), row.value(2).toLongLong()};
}

Band bandIn(const QSqlQuery& row) {
    return {row.value(3).toDouble(), row.value(4).toDouble()};
}

const QString wholeEmissions =
    "SELECT id, start, stop, low, high, power, snr, detail, confidence FROM emissions WHERE ";

Emission emissionIn(const QSqlQuery& row, bool whole) {
    Emission found{row.value(0).toLongLong(),
                   timeIn(row),
                   bandIn(row),
                   row.value(5).toDouble(),
                   row.value(6).toDouble(),
                   unpack(row.value(7).toByteArray(), whole)};
    found.verdict.confidence = row.value(8).toDouble();
    return found;
}

} // namespace

ResultStore::ResultStore() : database_(std::make_unique<Database>("", user::say("the results cannot be stored"))) {
    const char* const emissions = "CREATE TABLE emissions (id INTEGER PRIMARY KEY, start, stop, low, high, label, "
                                  "confidence, known, power, snr, detail)";
    for (const char* statement :
         {"PRAGMA journal_mode = OFF", emissions, "CREATE INDEX emissions_by_start ON emissions (start, label)",
          "CREATE TABLE frames (emission, start, stop, outcome, label, rmse, region)",
          "CREATE INDEX frames_by_start ON frames (start)"}) {
        database_->run(statement);
    }
}

ResultStore::~ResultStore() = default;

void ResultStore::add(const Results& results) {
    ongoing_ = results.ongoing;
    if (results.emissions.empty() && results.frames.empty()) {
        return;
    }
    database_->run("BEGIN");
    QSqlQuery query = database_->prepare("INSERT INTO emissions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const Emission& emission : results.emissions) {
        Mark mark = Mark::of(emission);
        database_->run(query, mark.id, mark.time.begin, mark.time.end, mark.bandHz.low, mark.bandHz.high, mark.label,
                       emission.verdict.confidence, mark.known, emission.powerDbfs, emission.snrDb,
                       pack(emission.verdict));
        longest_ = std::max(longest_, mark.time.length());
        latest_ = std::max(latest_, mark.time.end);
        if (mark.time.overlap(cachedTime_) > 0 && mark.id % thinning_ == 0) {
            cached_.marks.push_back(std::move(mark));
        }
    }
    query = database_->prepare("INSERT INTO frames VALUES (?, ?, ?, ?, ?, ?, ?)");
    for (const FrameVerdict& frame : results.frames) {
        database_->run(query, frame.emission, frame.time.begin, frame.time.end, static_cast<int>(frame.outcome),
                       frame.label, frame.rmse, frame.region);
        longest_ = std::max(longest_, frame.time.length());
        latest_ = std::max(latest_, frame.time.end);
        if (frame.time.overlap(cachedTime_) > 0 && ++offered_ % thinning_ == 0) {
            cached_.frames.push_back(frame);
        }
    }
    database_->run("COMMIT");
    emissionCount_ += std::ssize(results.emissions);
    frameCount_ += std::ssize(results.frames);
}

bool ResultStore::trimTo(Index most) {
    const auto trim = [&](const QString& table, Index& count) {
        if (count <= most) {
            return false;
        }
        QSqlQuery query = database_->prepare(
            QString("DELETE FROM %1 WHERE rowid IN (SELECT rowid FROM %1 ORDER BY start LIMIT ?)").arg(table));
        database_->run(query, count / 2);
        count -= count / 2;
        return true;
    };
    trim("frames", frameCount_);
    return trim("emissions", emissionCount_);
}

std::optional<Emission> ResultStore::emission(Index id) const {
    if (const auto open = std::ranges::find(ongoing_, id, &Emission::id); open != ongoing_.end()) {
        return *open;
    }
    QSqlQuery query = database_->prepare(wholeEmissions + "id = ?");
    database_->run(query, id);
    return query.next() ? std::optional(emissionIn(query, true)) : std::nullopt;
}

std::optional<Index> ResultStore::next(Index start, Index id, int direction, std::string_view label) const {
    QSqlQuery query =
        database_->prepare(QString("SELECT id FROM emissions WHERE (? OR label = ?) AND start %1= ? AND (start, id) "
                                   "%1 (?, ?) ORDER BY start %2, id %2 LIMIT 1")
                               .arg(direction > 0 ? ">" : "<", direction > 0 ? "ASC" : "DESC"));
    database_->run(query, label.empty(), label, start, start, id);
    return query.next() ? std::optional<Index>(query.value(0).toLongLong()) : std::nullopt;
}

std::vector<Emission> ResultStore::all(std::string_view label) const {
    std::vector<Emission> found;
    QSqlQuery query = database_->prepare(wholeEmissions + "? OR label = ? ORDER BY start, id");
    for (database_->run(query, label.empty(), label); query.next();) {
        found.push_back(emissionIn(query, false));
    }
    return found;
}

std::vector<Index> ResultStore::ids(std::string_view label) const {
    QSqlQuery query = database_->prepare("SELECT id FROM emissions WHERE ? OR label = ? ORDER BY start, id");
    database_->run(query, label.empty(), label);
    std::vector<Index> found;
    while (query.next()) {
        found.push_back(query.value(0).toLongLong());
    }
    return found;
}

const Findings& ResultStore::around(const Interval& time) {
    const Interval wanted{time.begin, time.end + time.length()};
    if (time.begin < cachedTime_.begin || (time.end > cachedTime_.end && latest_ > cachedTime_.end) ||
        cachedTime_.length() > (thinning_ > 1 ? 1.5 : 4) * wanted.length() ||
        std::max(cached_.marks.size(), cached_.frames.size()) > 2 * mostLoaded) {
        load(wanted);
    } else if (latest_ <= cachedTime_.end) { // nothing lies beyond the cache, so it can move on without a search
        cachedTime_ = {time.begin, std::max(cachedTime_.end, wanted.end)};
        std::erase_if(cached_.marks, [&](const Mark& mark) { return mark.time.end <= time.begin; });
        std::erase_if(cached_.frames, [&](const FrameVerdict& frame) { return frame.time.end <= time.begin; });
    }
    return cached_;
}

void ResultStore::load(const Interval& time) {
    cachedTime_ = time;
    cached_ = {};
    Index most = 0;
    for (const QString table : {"emissions", "frames"}) {
        QSqlQuery count =
            database_->run("SELECT count(*) FROM " + table + " WHERE start >= ? AND start < ?", time.begin, time.end);
        most = std::max<Index>(most, count.next() ? count.value(0).toLongLong() : 0);
    }
    thinning_ = most / mostLoaded + 1;
    const QString during = " WHERE start >= ? AND start < ? AND rowid % ? = 0 AND stop > ?";
    QSqlQuery query =
        database_->prepare("SELECT id, start, stop, low, high, label, confidence, known FROM emissions" + during);
    database_->run(query, time.begin - longest_, time.end, thinning_, time.begin);
    while (query.next()) {
        cached_.marks.push_back({query.value(0).toLongLong(), timeIn(query), bandIn(query),
                                 query.value(5).toString().toStdString(), query.value(6).toFloat(),
                                 query.value(7).toBool()});
    }
    query = database_->prepare("SELECT * FROM frames" + during);
    database_->run(query, time.begin - longest_, time.end, thinning_, time.begin);
    while (query.next()) {
        cached_.frames.push_back({query.value(0).toLongLong(), timeIn(query),
                                  static_cast<Outcome>(query.value(3).toInt()), query.value(4).toString().toStdString(),
                                  query.value(5).toFloat(), query.value(6).toString().toStdString()});
    }
}

} // namespace bw
