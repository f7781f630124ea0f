#include "tests/support/scratch_folder.h"

#include <QDir>
#include <QFile>

namespace triptych::test {

QString ScratchFolder::path(const QString& name) const {
    return name.isEmpty() ? m_folder.path() : m_folder.filePath(name);
}

QString ScratchFolder::write(const QString& name, const QByteArray& bytes) const {
    QFile file(path(name));
    QFileInfo(file).dir().mkpath(".");
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qUtf8Printable(file.fileName()));
    return file.fileName();
}

QByteArray ScratchFolder::read(const QString& name) const {
    return contentsOf(path(name));
}

QString sourcePath(const QString& relative) {
    return QDir(TRIPTYCH_SOURCE).filePath(relative);
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace triptych::test
