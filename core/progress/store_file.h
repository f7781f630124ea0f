#pragma once

#include "core/progress/record.h"

#include <QList>
#include <chrono>
#include <tl/expected.hpp>

namespace triptych {

/// The version of the store's format, which the file holds as SQLite's user_version.
inline constexpr int kStoreVersion = 1;

/// Why the store's file could not be read or written.
struct StoreFault {
    enum class Cause { Busy, Damaged, Newer, Other };

    Cause cause = Cause::Other;
    QString detail;
};

template <typename T = void>
using StoreResult = tl::expected<T, StoreFault>;

/// One connection to the store's SQLite file. It does one task, on the thread that made it.
class StoreFile {
public:
    /// `patience` is how long it waits for a lock that another connection holds.
    StoreFile(const QString& path, std::chrono::milliseconds patience);
    ~StoreFile();
    Q_DISABLE_COPY_MOVE(StoreFile)

    /// Returns the records that these keys have.
    StoreResult<Records> read(const QString& kind, const QList<QByteArray>& keys);
    /// Writes all of the records or none. Each replaces the stored one as `Record::replaces` says, and one with neither
    /// a value nor a score removes it.
    StoreResult<> write(const RecordsByKind& records);
    /// Reads the whole file, and fails if it is damaged or newer.
    StoreResult<> check();

private:
    StoreResult<int> begin(const QString& statement);
    StoreResult<> run(const QString& statement);

    QString m_connection;
};

} // namespace triptych
