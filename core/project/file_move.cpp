#include "core/project/file_move.h"

#include "core/text/paths.h"

#include <QDir>

namespace triptych {
namespace {

/// A link that is moved is moved itself, so only the links above the last name are followed.
QString placeOf(const QString& path) {
    const QFileInfo file(QDir::cleanPath(safeToClean(path)));
    return QDir(fileIdentity(file.absolutePath())).filePath(file.fileName());
}

} // namespace

QString FileMove::applied(const QString& path) const {
    const QString clean = QDir::cleanPath(safeToClean(path));
    for (const auto& [from, to] : steps) {
        if (isWithin(clean, from))
            return to + clean.sliced(from.size());
    }
    // Files that move together mostly share a folder, which is looked up once.
    const QString place = placeOf(path);
    std::pair<QString, QString> folder;
    for (const auto& [from, to] : steps) {
        const QFileInfo file(from);
        if (file.path() != folder.first)
            folder = {file.path(), fileIdentity(file.path())};
        if (const QString source = QDir(folder.second).filePath(file.fileName()); isWithin(place, source))
            return to + place.sliced(source.size());
    }
    return path;
}

bool isWithin(const QString& path, const QString& folder) {
    return path.startsWith(folder) &&
           (path.size() == folder.size() || folder.endsWith('/') || path[folder.size()] == '/');
}

} // namespace triptych
