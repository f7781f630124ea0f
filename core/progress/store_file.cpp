#include "core/progress/store_file.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QVariant>

namespace triptych {
namespace {

constexpr const char* kCreate = "CREATE TABLE records (kind TEXT NOT NULL, level BLOB NOT NULL, value BLOB, "
                                "score INTEGER, tie_break INTEGER NOT NULL, PRIMARY KEY (kind, level))";
constexpr const char* kSelect = "SELECT value, score, tie_break FROM records WHERE kind = ? AND level = ?";
constexpr const char* kDelete = "DELETE FROM records WHERE kind = ? AND level = ?";
/// The comparison is made here, under the lock, so that one window never replaces another's better result.
constexpr const char* kUpsert =
    "INSERT INTO records VALUES (?, ?, ?, ?, ?) ON CONFLICT (kind, level) DO UPDATE "
    "SET value = excluded.value, score = excluded.score, tie_break = excluded.tie_break "
    "WHERE score IS NULL OR excluded.score IS NULL OR (excluded.score, excluded.tie_break) < (score, tie_break)";

tl::unexpected<StoreFault> faultOf(const QSqlError& error) {
    // These are SQLite's primary result codes. The statements are fixed, so the generic error means other tables.
    enum Code { Generic = 1, Busy = 5, Corrupt = 11, NotADatabase = 26 };
    const int code = error.nativeErrorCode().toInt() & 0xff;
    const StoreFault::Cause cause = code == Busy ? StoreFault::Cause::Busy
                                    : code == Generic || code == Corrupt || code == NotADatabase
                                        ? StoreFault::Cause::Damaged
                                        : StoreFault::Cause::Other;
    return tl::unexpected(StoreFault{cause, error.databaseText().isEmpty() ? error.text() : error.databaseText()});
}

bool runWith(QSqlQuery& query, std::initializer_list<QVariant> values) {
    for (int place = 0; const QVariant& value : values)
        query.bindValue(place++, value);
    return query.exec();
}

} // namespace

StoreFile::StoreFile(const QString& path, std::chrono::milliseconds patience)
    : m_connection("progress-" + QString::number(reinterpret_cast<quintptr>(this))) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    database.setDatabaseName(path);
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=" + QString::number(patience.count()));
}

StoreFile::~StoreFile() {
    // Closing rolls back a transaction that was not committed.
    QSqlDatabase::removeDatabase(m_connection);
}

StoreResult<> StoreFile::run(const QString& statement) {
    QSqlQuery query(QSqlDatabase::database(m_connection));
    if (!query.exec(statement))
        return faultOf(query.lastError());
    return {};
}

StoreResult<int> StoreFile::begin(const QString& statement) {
    const QSqlDatabase database = QSqlDatabase::database(m_connection);
    if (!database.isOpen())
        return faultOf(database.lastError());
    QSqlQuery query(database);
    if (!query.exec(statement) || !query.exec("PRAGMA user_version") || !query.next())
        return faultOf(query.lastError());
    const int version = query.value(0).toInt();
    if (version > kStoreVersion)
        return tl::unexpected(StoreFault{StoreFault::Cause::Newer});
    return version;
}

StoreResult<Records> StoreFile::read(const QString& kind, const QList<QByteArray>& keys) {
    const StoreResult<int> version = begin("BEGIN");
    if (!version || *version == 0)
        return version.map([](int) { return Records(); });
    QSqlQuery query(QSqlDatabase::database(m_connection));
    query.setForwardOnly(true);
    if (!query.prepare(kSelect))
        return faultOf(query.lastError());
    Records found;
    for (const QByteArray& key : keys) {
        if (!runWith(query, {kind, key}))
            return faultOf(query.lastError());
        if (query.next())
            found[key] = {query.value(0).toByteArray(),
                          query.isNull(1) ? std::nullopt : std::optional(query.value(1).toLongLong()),
                          query.value(2).toLongLong()};
    }
    return found;
}

StoreResult<> StoreFile::write(const RecordsByKind& records) {
    // With a write-ahead log, reading never waits for writing. If another process is in the way, the next write sets
    // it.
    QSqlQuery(QSqlDatabase::database(m_connection)).exec("PRAGMA journal_mode = WAL");
    StoreResult<> ready = begin("BEGIN IMMEDIATE").and_then([this](int version) {
        if (version != 0)
            return StoreResult<>();
        return run(kCreate).and_then([this] { return run("PRAGMA user_version = " + QString::number(kStoreVersion)); });
    });
    if (!ready)
        return ready;
    QSqlQuery upsert(QSqlDatabase::database(m_connection));
    QSqlQuery remove(QSqlDatabase::database(m_connection));
    if (!upsert.prepare(kUpsert) || !remove.prepare(kDelete))
        return faultOf(upsert.lastError().isValid() ? upsert.lastError() : remove.lastError());
    for (const auto& [kind, ofKind] : records.asKeyValueRange()) {
        for (const auto& [key, record] : ofKind.asKeyValueRange()) {
            const QVariant score = record.score ? QVariant(*record.score) : QVariant();
            if (record.value.isEmpty() && !record.score) {
                if (!runWith(remove, {kind, key}))
                    return faultOf(remove.lastError());
            } else if (!runWith(upsert, {kind, key, record.value, score, record.tieBreak})) {
                return faultOf(upsert.lastError());
            }
        }
    }
    return run("COMMIT");
}

StoreResult<> StoreFile::check() {
    const StoreResult<int> version = begin("BEGIN");
    if (!version)
        return tl::unexpected(version.error());
    QSqlQuery query(QSqlDatabase::database(m_connection));
    if (!query.exec("PRAGMA integrity_check(1)") || !query.next())
        return faultOf(query.lastError());
    if (query.value(0).toString() != "ok")
        return tl::unexpected(StoreFault{StoreFault::Cause::Damaged, query.value(0).toString()});
    if (!query.prepare(*version == 0 ? kCreate : kUpsert))
        return faultOf(query.lastError());
    return {};
}

} // namespace triptych
