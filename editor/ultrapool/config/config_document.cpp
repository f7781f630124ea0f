#include "editor/ultrapool/config/config_document.h"

#include "core/ultrapool/config/config_checks.h"
#include "core/ultrapool/config/config_edits.h"
#include "editor/shell/look/dialogs.h"
#include "editor/ultrapool/render/skin.h"

#include <QApplication>
#include <QDir>

namespace triptych::ultrapool {
namespace {

QString convertOrTell(const QString& path) {
    const Result<QString> name = convertToSprite(path);
    // A fix is being applied, which must not wait for a dialog.
    if (!name)
        QMetaObject::invokeMethod(
            qApp, [why = name.error()] { showError(QApplication::activeWindow(), why); }, Qt::QueuedConnection);
    return name.value_or(QString());
}

} // namespace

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
        return checkConfig(config, files, folder, convertOrTell);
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
