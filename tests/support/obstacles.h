#pragma once

#include <QFile>

/// Ways to make a write really fail. Each holds for this process and for the programs that it starts.
namespace triptych::test {

/// While it lives, no file can grow beyond a few bytes.
class FullDisk {
public:
    /// Only Unix can set this limit. Elsewhere a test that needs it is skipped.
    static bool isPossible();

    FullDisk();
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    quint64 m_usualLimit = 0;
    void (*m_usualHandler)(int) = nullptr;
};

/// While it lives, the file or folder is read-only. Root gives up its right to write anyway, for the rest of the run.
class ReadOnly {
public:
    explicit ReadOnly(QString path);
    ~ReadOnly();
    Q_DISABLE_COPY_MOVE(ReadOnly)

private:
    QString m_path;
    QFile::Permissions m_usual;
};

} // namespace triptych::test
