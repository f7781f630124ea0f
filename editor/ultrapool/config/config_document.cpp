#include "editor/ultrapool/config/config_document.h"

#include "core/ultrapool/config/config_checks.h"
#include "core/ultrapool/config/config_edits.h"

#include <QDir>

namespace triptych::ultrapool {

Result<> ConfigDocument::listTables(const QStringList& paths) {
    QStringList names;
    for (const QString& path : paths) {
        const Result<QString> name = nameInConfig(folder(), path);
        if (!name)
            return failure(name.error());
        if (std::ranges::count(config().tables(), *name, &Word::text) == 0 && !names.contains(*name))
            names << *name;
    }
    if (names.isEmpty())
        return {};
    return addTables(config(), names).map([this](const Edits& edits) { apply(tr("Add Table"), edits); });
}

Document::Checker ConfigDocument::checker() const {
    return [config = m_config, files = files(), folder = folder()](const std::stop_token&) {
        return checkConfig(config, files, folder);
    };
}

QStringList ConfigDocument::dependencies() const {
    QStringList paths;
    for (const Entry& entry : config().entries) {
        for (const Word& file : entry.files) {
            if (folder().isEmpty() || paths.size() >= limits::kFilesFollowed)
                return paths;
            const QString found = pathOf(file);
            paths << (found.isEmpty() ? QDir(folder()).filePath(file.text) : found);
        }
    }
    return paths;
}

} // namespace triptych::ultrapool
