// One SQLite database. Values are only ever bound, so that users' text stays text.
#pragma once

#include "core/base/error.h"
#include "core/base/samples.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace bw {

/// It belongs to the thread that made it. Its functions throw an Error that starts with its `title`.
class Database {
public:
    /// With no path, SQLite makes a file that nobody else can open and that goes even if the program is killed.
    Database(const std::filesystem::path& path, std::string title) : title_(std::move(title)) {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_.name);
        database.setDatabaseName(QString::fromStdString(path.string()));
        if (!database.open()) {
            fail(database.lastError());
        }
    }

    QSqlQuery prepare(const QString& statement) const {
        QSqlQuery query(QSqlDatabase::database(connection_.name));
        query.setForwardOnly(true);
        if (!query.prepare(statement)) {
            fail(query.lastError());
        }
        return query;
    }

    template <typename... Values>
    void run(QSqlQuery& query, const Values&... values) const {
        [[maybe_unused]] int position = 0;
        (query.bindValue(position++, toVariant(values)), ...);
        if (!query.exec()) {
            fail(query.lastError());
        }
    }

    template <typename... Values>
    QSqlQuery run(const QString& statement, const Values&... values) const {
        QSqlQuery query = prepare(statement);
        run(query, values...);
        return query;
    }

private:
    struct Connection {
        QString name = QUuid::createUuid().toString();
        Connection() = default;
        Connection(const Connection&) = delete;
        Connection& operator=(const Connection&) = delete;
        ~Connection() { QSqlDatabase::removeDatabase(name); }
    };

    template <typename Value>
    static QVariant toVariant(const Value& value) {
        if constexpr (std::is_same_v<Value, Index>) {
            return static_cast<qint64>(value);
        } else if constexpr (std::is_same_v<Value, std::string> || std::is_same_v<Value, std::string_view>) {
            return value.empty() ? QString("") : QString::fromUtf8(value); // a null string would be NULL
        } else {
            return value;
        }
    }

    [[noreturn]] void fail(const QSqlError& error) const {
        throw Error(title_ + ": " + error.databaseText().toStdString());
    }

    std::string title_;
    Connection connection_;
};

} // namespace bw
