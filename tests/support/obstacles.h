#pragma once

#include <QFile>
#include <sys/resource.h>

/// Ways to make a write really fail. Each holds for this process and for the programs that it starts.
namespace triptych::test {

/// While it lives, no file can grow beyond a few bytes.
class FullDisk {
public:
    FullDisk();
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_usual{};
    void (*m_handler)(int);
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
