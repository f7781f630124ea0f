#include "core/project/move.h"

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

QString Move::applied(const QString& path) const {
    if (const QString clean = QDir::cleanPath(safeToClean(path)); isWithin(clean, from))
        return to + clean.sliced(from.size());
    const QString place = placeOf(path);
    const QString source = placeOf(from);
    return isWithin(place, source) ? QString(to + place.sliced(source.size())) : path;
}

bool isWithin(const QString& path, const QString& folder) {
    return path.startsWith(folder) &&
           (path.size() == folder.size() || folder.endsWith('/') || path[folder.size()] == '/');
}

} // namespace triptych
