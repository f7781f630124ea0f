#include "core/ultrapool/references/references.h"

#include "core/text/tr.h"
#include "core/ultrapool/config/config_edits.h"

namespace triptych::ultrapool {
namespace {

Result<QByteArray> nameOfFile(const QString& folder, const QString& path) {
    return nameInConfig(folder, path).and_then([](const QString& name) -> Result<QByteArray> {
        if (!name.contains('.'))
            return failure(Tr::tr("“%1” has no ending, so it would be read as a keyword. Rename it.").arg(name));
        return name.toUtf8();
    });
}

Result<QByteArray> nameOfTable(const QString& folder, const QString& path) {
    return nameInConfig(folder, path).map([](const QString& name) { return name.toUtf8(); });
}

} // namespace

References configReferences(const LevelFile& file) {
    References references;
    if (file.path.isEmpty())
        return references;
    const SharedConfig config = parseConfig(file.source.text);
    for (const Entry& entry : config->entries) {
        for (const Word& word : entry.files)
            references.push_back(referenceFromFolder(file.path, file.files, word.text, word.span,
                                                     entry.keyword.text == kMapKeyword ? nameOfTable : nameOfFile));
    }
    return references;
}

} // namespace triptych::ultrapool
