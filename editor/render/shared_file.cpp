#include "editor/render/shared_file.h"

#include "core/text/file_io.h"

#include <QJsonArray>

namespace triptych {

PreparedExport prepareSharedFile(const QByteArray& bytes, const QStringList& contents, const QString& path) {
    return {.write = [bytes, path] { return writeBytes(path, bytes); },
            .facts = {{"bytes", bytes.size()}, {"contents", QJsonArray::fromStringList(contents)}}};
}

QStringList contentsOf(const PreparedExport& prepared) {
    return prepared.facts["contents"].toVariant().toStringList();
}

} // namespace triptych
