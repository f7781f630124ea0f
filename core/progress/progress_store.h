#pragma once

#include "core/progress/store_file.h"
#include "core/work/serial_queue.h"

#include <QObject>
#include <memory>
#include <mutex>

namespace triptych {

/// A longer value is not stored.
inline constexpr qsizetype kLongestRecord = qsizetype{16} * 1024 * 1024;

/// Remembers what is known of levels, by keys that are made from what the levels are: wins, games in progress, and
/// results that took long to work out. Each user of it has kinds of record of its own, and puts a version into a kind's
/// name, as in "verdict-1", if the meaning of its values may change.
///
/// It may be used from any thread, and by several processes at once. Its file is not touched until it is needed. Writes
/// go to the disk at once, in the background, and reads see them even before that.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    /// Returns the user's store, which is in userDataFolder().
    static ProgressStore& instance();

    explicit ProgressStore(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }

    /// Returns the records that these keys have. It waits only briefly for another process that is writing, and then
    /// does without the file. Each call opens the file, so ask for many keys at once, and for thousands in a Job.
    Records find(const QString& kind, const QList<QByteArray>& keys);
    /// Returns one level's record, which is empty if it has none.
    Record find(const QString& kind, const QByteArray& key) { return find(kind, QList{key}).value(key); }

    /// Stores the record, unless it has a score and the stored one is as good. An empty record removes the stored one.
    void keep(const QString& kind, const QByteArray& key, const Record& record);
    /// Returns when all that was kept is on the disk, or has failed to get there.
    void finish();

signals:
    /// Tells the user that the store was set aside, or cannot be written.
    void troubled(const QString& message);

private:
    void writeWaiting();
    bool setAside(const StoreFault& fault);

    const QString m_path;
    std::mutex m_mutex;
    /// These are not known to be on the disk yet.
    RecordsByKind m_waiting;
    bool m_writeIsQueued = false;
    bool m_failing = false;
    /// The connection of the last write stays open, since closing a file's last one locks it until the disk has caught
    /// up.
    std::unique_ptr<StoreFile> m_lastWrite;
    SerialQueue m_writes;
};

} // namespace triptych
