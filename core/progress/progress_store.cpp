#include "core/progress/progress_store.h"

#include "core/text/user_folders.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QThread>

namespace triptych {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds kWindowsPatience = 250ms;
constexpr std::chrono::milliseconds kBackgroundPatience = 5s;

bool isUnusable(const StoreFault& fault) {
    return fault.cause == StoreFault::Cause::Damaged || fault.cause == StoreFault::Cause::Newer;
}

void merge(Records& records, const QByteArray& key, const Record& record) {
    if (record.replaces(records.value(key)))
        records[key] = record;
}

} // namespace

ProgressStore& ProgressStore::instance() {
    static ProgressStore store(userDataFolder() + "/progress.sqlite");
    [[maybe_unused]] static const bool finishesInTime = [] {
        // Qt SQL does not work once the application object has gone.
        qAddPostRoutine([] { instance().finish(); });
        return true;
    }();
    return store;
}

Records ProgressStore::find(const QString& kind, const QList<QByteArray>& keys) {
    // These are taken first, so that a record on its way to the file is found in one place or the other.
    const Records waiting = [&] {
        const std::scoped_lock lock(m_mutex);
        return m_waiting.value(kind);
    }();
    Records found;
    if (QFileInfo::exists(m_path)) {
        const bool inWindow = QThread::currentThread() == QCoreApplication::instance()->thread();
        const StoreResult<Records> read =
            StoreFile(m_path, inWindow ? kWindowsPatience : kBackgroundPatience).read(kind, keys);
        if (read)
            found = *read;
        else if (isUnusable(read.error()))
            m_writes.add([this, fault = read.error()] { setAside(fault); });
    }
    for (const QByteArray& key : keys) {
        if (waiting.contains(key))
            merge(found, key, waiting[key]);
    }
    found.removeIf([](Records::iterator entry) { return *entry == Record(); });
    return found;
}

void ProgressStore::keep(const QString& kind, const QByteArray& key, const Record& record) {
    if (key.isEmpty() || record.value.size() > kLongestRecord)
        return;
    {
        const std::scoped_lock lock(m_mutex);
        merge(m_waiting[kind], key, record);
        if (std::exchange(m_writeIsQueued, true))
            return;
    }
    m_writes.add([this] { writeWaiting(); });
}

void ProgressStore::finish() {
    m_writes.finish();
    // What an earlier write could not store has one more try.
    m_writes.add([this] {
        writeWaiting();
        m_lastWrite.reset();
    });
    m_writes.finish();
}

void ProgressStore::writeWaiting() {
    const RecordsByKind batch = [this] {
        const std::scoped_lock lock(m_mutex);
        m_writeIsQueued = false;
        return m_waiting;
    }();
    if (batch.isEmpty())
        return;
    QDir().mkpath(QFileInfo(m_path).path());
    const auto write = [&] {
        auto file = std::make_unique<StoreFile>(m_path, kBackgroundPatience);
        return file->write(batch).map([&] { m_lastWrite = std::move(file); });
    };
    StoreResult<> written = write();
    if (!written && isUnusable(written.error()) && setAside(written.error()))
        written = write();
    if (!std::exchange(m_failing, !written) && !written)
        emit troubled(tr("Your progress cannot be written to %1 (%2). It is tried again as you play.")
                          .arg(QDir::toNativeSeparators(m_path), written.error().detail));
    if (!written)
        return;
    const std::scoped_lock lock(m_mutex);
    for (const auto& [kind, records] : batch.asKeyValueRange()) {
        Records& waiting = m_waiting[kind];
        for (const auto& [key, record] : records.asKeyValueRange()) {
            if (waiting.value(key) == record)
                waiting.remove(key);
        }
        if (waiting.isEmpty())
            m_waiting.remove(kind);
    }
}

bool ProgressStore::setAside(const StoreFault& fault) {
    m_lastWrite.reset();
    QLockFile lock(m_path + ".lock");
    if (!lock.tryLock(kBackgroundPatience))
        return false;
    // Another window may have found the same fault, and begun a new store already.
    if (!QFileInfo::exists(m_path))
        return true;
    if (const StoreResult<> sound = StoreFile(m_path, kBackgroundPatience).check(); sound || !isUnusable(sound.error()))
        return true;
    const bool newer = fault.cause == StoreFault::Cause::Newer;
    const QString aside =
        m_path + (newer ? ".newer-" : ".damaged-") + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmsszzz");
    if (!QFile::rename(m_path, aside))
        return false;
    for (const char* companion : {"-wal", "-shm"})
        QFile::rename(m_path + companion, aside + companion);
    emit troubled((newer ? tr("Your progress was stored by a newer Triptych. It has been set aside as %1, and a new "
                              "record has begun.")
                         : tr("The file of your progress is damaged. It has been set aside as %1, and a new record "
                              "has begun."))
                      .arg(QDir::toNativeSeparators(aside)));
    return true;
}

} // namespace triptych
