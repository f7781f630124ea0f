#include "editor/bowling/list/list_document.h"

#include "core/bowling/checks/checks.h"

#include <QDir>

namespace triptych::bowling {

Document::Checker ListDocument::checker() const {
    return [list = m_list, in = folder(), snapshot = files()](const std::stop_token& stop) {
        return checkSceneList(list, in, snapshot, stop);
    };
}

QStringList ListDocument::dependencies() const {
    QStringList paths;
    for (const QString& name : folder().isEmpty() ? QStringList() : m_list.names().mid(0, limits::kFilesFollowed))
        paths << QDir(folder()).filePath(name);
    return paths;
}

} // namespace triptych::bowling
