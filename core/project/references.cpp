#include "core/project/references.h"

#include "core/text/paths.h"

#include <QDir>
#include <QSet>

namespace triptych {
namespace {

References referencesOf(const LevelFile& file, std::span<const ReferringFormat> formats) {
    const auto likeness = [&](const ReferringFormat& each) {
        return each.format.recognise(QFileInfo(file.path).fileName(), file.source.text);
    };
    const auto surest = std::ranges::max_element(formats, {}, likeness);
    return surest == formats.end() || likeness(*surest) == Likeness::No ? References() : surest->references(file);
}

} // namespace

Reference referenceFromFolder(const QString& ownPath, const Files& files, const QString& name, Span span,
                              FileNamer namer) {
    const QString folder = QFileInfo(ownPath).absolutePath();
    const QString slashed = QString(name).replace('\\', '/');
    const QString found = findIgnoringCase(files, folder, slashed);
    const QString path = QDir::cleanPath(found.isEmpty() ? safeToClean(QDir(folder).filePath(slashed)) : found);
    return {name, path, [=, namer = std::move(namer)](const FileMove& move) -> Result<Edits> {
                const QString newFolder = QFileInfo(move.applied(ownPath)).absolutePath();
                const QString newPath = move.applied(path);
                const bool holds = QDir::isAbsolutePath(slashed) ? newPath == path
                                                                 : QDir(newFolder).relativeFilePath(newPath) ==
                                                                       QDir(folder).relativeFilePath(path);
                if (holds)
                    return Edits();
                return namer(newFolder, newPath).map([&](const QByteArray& bytes) { return Edits{{span, bytes}}; });
            }};
}

References allReferredTo(const LevelFile& file, std::span<const ReferringFormat> formats) {
    References all;
    QSet<QString> seen{fileIdentity(file.path)};
    const auto take = [&](References found) {
        for (Reference& reference : found) {
            if (const QString identity = fileIdentity(reference.path); !seen.contains(identity)) {
                seen.insert(identity);
                all.push_back(std::move(reference));
            }
        }
    };
    take(referencesOf(file, formats));
    // The list grows as it is gone through.
    size_t next = 0;
    while (next < all.size()) {
        const QString path = all[next++].path;
        const bool mayRefer = std::ranges::any_of(formats, [&](const ReferringFormat& each) {
            return QDir::match(each.format.patterns, QFileInfo(path).fileName());
        });
        if (const Result<Text> text = mayRefer ? file.files.read(path) : failure({}))
            take(referencesOf({path, {*text, {}}, file.files}, formats));
    }
    return all;
}

} // namespace triptych
