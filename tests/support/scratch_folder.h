#pragma once

#include <QTemporaryDir>

namespace triptych::test {

/// A folder that lasts as long as one test.
class ScratchFolder {
public:
    QString path(const QString& name = {}) const;
    /// Makes the file, and the folders above it. Gives its path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

/// A path in the source tree, such as "resources/samples".
QString sourcePath(const QString& relative);
QByteArray contentsOf(const QString& path);

} // namespace triptych::test
