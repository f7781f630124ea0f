#include "core/project/file_names.h"

#include "core/project/file_move.h"
#include "core/text/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace triptych {

QString freePath(const QString& path, const std::function<bool(const QString&)>& isTaken) {
    // The ending is all that follows the first dot before a letter, as in "album.jwon.txt".
    static const QRegularExpression parts(R"(^(.+?)(?:-\d{1,3})?((?:\.[A-Za-z]\w*)*)$)");
    const QFileInfo file(path);
    const QRegularExpressionMatch name = parts.match(file.fileName());
    QString free = path;
    for (int number = 2; isTaken(free); ++number)
        free = file.dir().filePath(name.captured(1) + '-' + QString::number(number) + name.captured(2));
    return free;
}

QString freePath(const QString& path) {
    return freePath(path, [](const QString& each) { return QFileInfo::exists(each) || QFileInfo(each).isSymLink(); });
}

Result<QString> typedPath(const QString& name, const QString& folder, const QString& project) {
    const QString typed = QDir::fromNativeSeparators(name.trimmed());
    QString path = QDir::cleanPath(QDir(folder).absoluteFilePath(typed));
    if (typed.isEmpty() || typed.endsWith('/') || path == QDir::cleanPath(folder) || path == project)
        return failure(Tr::tr("Type a name."));
    if (!isWithin(path, project))
        return failure(Tr::tr("That place is outside the project's folder."));
    if (path.sliced(project.size()).contains("/."))
        return failure(Tr::tr("A name that begins with a dot would be hidden."));
    return path;
}

} // namespace triptych
