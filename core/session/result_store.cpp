#include "core/session/result_store.h"

#include "core/base/error.h"

#include <QDataStream>
#include <QFloat16>
#include <QIODevice>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace bw {
namespace {

/// No screen can show more, so no more are loaded.
constexpr int mostLoaded = 30000;

template <typename... Values>
void run(QSqlQuery& query, const Values&... values) {
    int position = 0;
    (query.bindValue(position++, values), ...);
    if (!query.exec()) {
        throw Error("the results cannot be stored: " + query.lastError().text().toStdString());
    }
}

qint64 sql(Index value) {
    return value;
}

QString sql(std::string_view text) {
    return QString::fromUtf8(text);
}

/// The parts of a verdict that are only ever read back whole. Half precision is plenty to draw them.
QByteArray pack(const Verdict& verdict) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << static_cast<quint8>(verdict.outcome) << sql(verdict.nearest) << verdict.rmse << sql(verdict.region.name)
        << verdict.region.low << verdict.region.high << static_cast<qint32>(verdict.scores.size());
    for (const ClassScore& score : verdict.scores) {
        out << sql(score.name) << score.probability;
    }
    out << QList<qfloat16>(verdict.input.begin(), verdict.input.end())
        << QList<qfloat16>(verdict.reconstruction.begin(), verdict.reconstruction.end());
    return bytes;
}

Verdict unpack(const QByteArray& bytes) {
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

Emission emissionIn(const QSqlQuery& row) {
    Emission found{
        row.value(0).toLongLong(),         timeIn(row), bandIn(row), row.value(5).toDouble(), row.value(6).toDouble(),
        unpack(row.value(7).toByteArray())};
    found.verdict.confidence = row.value(8).toDouble();
    return found;
}

} // namespace

ResultStore::ResultStore() : connection_(QUuid::createUuid().toString()) {
    // With no name, SQLite makes a file that nobody else can open and that goes even if the program is killed.
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_);
    if (!database.open()) {
        throw Error("the results cannot be stored: " + database.lastError().text().toStdString());
    }
    const char* const emissions = "CREATE TABLE emissions (id INTEGER PRIMARY KEY, start, stop, low, high, label, "
                                  "confidence, known, power, snr, detail)";
    for (const char* statement :
         {"PRAGMA journal_mode = OFF", emissions, "CREATE INDEX emissions_by_start ON emissions (start, label)",
          "CREATE TABLE frames (emission, start, stop, outcome, label, rmse, region)",
          "CREATE INDEX frames_by_start ON frames (start)"}) {
        QSqlQuery query = prepare(statement);
        run(query);
    }
}

ResultStore::~ResultStore() {
    QSqlDatabase::removeDatabase(connection_);
}

QSqlQuery ResultStore::prepare(const QString& statement) const {
    QSqlQuery query(QSqlDatabase::database(connection_));
    query.setForwardOnly(true);
    query.prepare(statement);
    return query;
}

void ResultStore::add(const Results& results) {
    ongoing_ = results.ongoing;
    if (results.emissions.empty() && results.frames.empty()) {
        return;
    }
    QSqlDatabase database = QSqlDatabase::database(connection_);
    database.transaction();
    QSqlQuery query = prepare("INSERT INTO emissions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const Emission& emission : results.emissions) {
        Mark mark = Mark::of(emission);
        run(query, sql(mark.id), sql(mark.time.begin), sql(mark.time.end), mark.bandHz.low, mark.bandHz.high,
            sql(mark.label), emission.verdict.confidence, mark.known, emission.powerDbfs, emission.snrDb,
            pack(emission.verdict));
        longest_ = std::max(longest_, mark.time.length());
        latest_ = std::max(latest_, mark.time.end);
        if (mark.time.overlap(cachedTime_) > 0 && cached_.marks.size() < mostLoaded) {
            cached_.marks.push_back(std::move(mark));
        }
    }
    query = prepare("INSERT INTO frames VALUES (?, ?, ?, ?, ?, ?, ?)");
    for (const FrameVerdict& frame : results.frames) {
        run(query, sql(frame.emission), sql(frame.time.begin), sql(frame.time.end), static_cast<int>(frame.outcome),
            sql(frame.label), frame.rmse, sql(frame.region));
        longest_ = std::max(longest_, frame.time.length());
        latest_ = std::max(latest_, frame.time.end);
        if (frame.time.overlap(cachedTime_) > 0 && cached_.frames.size() < mostLoaded) {
            cached_.frames.push_back(frame);
        }
    }
    database.commit();
    emissionCount_ += std::ssize(results.emissions);
    frameCount_ += std::ssize(results.frames);
}

bool ResultStore::trimTo(Index most) {
    const auto trim = [&](const QString& table, Index& count) {
        if (count <= most) {
            return false;
        }
        QSqlQuery query =
            prepare(QString("DELETE FROM %1 WHERE rowid IN (SELECT rowid FROM %1 ORDER BY start LIMIT ?)").arg(table));
        run(query, sql(count / 2));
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
    QSqlQuery query = prepare(wholeEmissions + "id = ?");
    run(query, sql(id));
    return query.next() ? std::optional(emissionIn(query)) : std::nullopt;
}

std::optional<Index> ResultStore::next(Index start, Index id, int direction, std::string_view label) const {
    QSqlQuery query = prepare(QString("SELECT id FROM emissions WHERE (? OR label = ?) AND start %1= ? AND (start, id) "
                                      "%1 (?, ?) ORDER BY start %2, id %2 LIMIT 1")
                                  .arg(direction > 0 ? ">" : "<", direction > 0 ? "ASC" : "DESC"));
    run(query, label.empty(), sql(label), sql(start), sql(start), sql(id));
    return query.next() ? std::optional<Index>(query.value(0).toLongLong()) : std::nullopt;
}

void ResultStore::forEach(std::string_view label, const std::function<void(const Emission&)>& visit) const {
    QSqlQuery query = prepare(wholeEmissions + "? OR label = ? ORDER BY start, id");
    for (run(query, label.empty(), sql(label)); query.next();) {
        visit(emissionIn(query));
    }
}

std::vector<Index> ResultStore::ids(std::string_view label) const {
    QSqlQuery query = prepare("SELECT id FROM emissions WHERE ? OR label = ? ORDER BY start, id");
    run(query, label.empty(), sql(label));
    std::vector<Index> found;
    while (query.next()) {
        found.push_back(query.value(0).toLongLong());
    }
    return found;
}

const Findings& ResultStore::around(const Interval& time) {
    const Interval wanted{time.begin, time.end + time.length()};
    if (time.begin < cachedTime_.begin || (time.end > cachedTime_.end && latest_ > cachedTime_.end) ||
        cachedTime_.length() > 4 * wanted.length()) {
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
    const QString during = " WHERE start >= ? AND start < ? AND stop > ? LIMIT ?";
    QSqlQuery query = prepare("SELECT id, start, stop, low, high, label, confidence, known FROM emissions" + during);
    run(query, sql(time.begin - longest_), sql(time.end), sql(time.begin), mostLoaded);
    while (query.next()) {
        cached_.marks.push_back({query.value(0).toLongLong(), timeIn(query), bandIn(query),
                                 query.value(5).toString().toStdString(), query.value(6).toFloat(),
                                 query.value(7).toBool()});
    }
    query = prepare("SELECT * FROM frames" + during);
    run(query, sql(time.begin - longest_), sql(time.end), sql(time.begin), mostLoaded);
    while (query.next()) {
        cached_.frames.push_back({query.value(0).toLongLong(), timeIn(query),
                                  static_cast<Outcome>(query.value(3).toInt()), query.value(4).toString().toStdString(),
                                  query.value(5).toFloat(), query.value(6).toString().toStdString()});
    }
}

} // namespace bw
