#include "editor/commands/open_file.h"

#include "core/text/paths.h"
#include "core/text/recognise.h"
#include "core/text/tr.h"

#include <QDirIterator>

namespace triptych::cli {
namespace {

QStringList candidatesIn(const QString& folder, const GameCommands& formats) {
    QStringList patterns;
    for (const FormatCommands& entry : formats)
        patterns << entry.format.patterns;
    QStringList paths;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QFileInfo file = entries.nextFileInfo();
        if (file.suffix().isEmpty() || QDir::match(patterns, file.fileName()))
            paths << file.filePath();
    }
    paths.sort();
    return paths;
}

/// Whether the name alone shows the file to be a level, so that a search must say if it cannot be read.
bool isNamedAsLevel(const QString& path, const GameCommands& formats) {
    return std::ranges::any_of(formats, [&](const FormatCommands& entry) {
        return entry.format.recognise(QFileInfo(path).fileName(), {}) >= Likeness::ByName;
    });
}

} // namespace

const FormatCommands* importerOf(const QString& path, const GameCommands& formats, const Request& options) {
    for (const FormatCommands& entry : formats) {
        if (!options.has("format") && QDir::match(entry.importPatterns, QFileInfo(path).fileName()))
            return &entry;
    }
    return nullptr;
}

Result<OpenFile> openFile(const QString& path, const GameCommands& formats, const Request& options) {
    std::vector<const FormatCommands*> candidates;
    std::vector<Format> offered;
    QStringList ids;
    for (const FormatCommands& entry : formats) {
        ids << entry.format.id;
        if (!options.has("format") || options.value("format") == entry.format.id) {
            candidates.push_back(&entry);
            offered.push_back(entry.format);
        }
    }
    if (candidates.empty())
        return failure(Tr::tr("There is no format “%1”. There are: %2.").arg(options.value("format"), ids.join(", ")));

    const Result<Recognised> file = readAndRecognise(path, offered, options.value("encoding").toUtf8());
    if (!file)
        return failure(file.error());
    if (file->likeness <= Likeness::Fallback && importerOf(path, formats, options))
        return failure(Tr::tr("%1 is another program's file. Import it first, with “convert”.").arg(path));
    OpenFile opened{candidates[file->format], file->likeness, options};
    opened.request.path = safeToClean(path);
    opened.pathAsGiven = path;
    opened.request.source = file->source;
    return opened;
}

QStringList forEachFile(const QStringList& paths, const GameCommands& formats, const Request& options,
                        const std::function<Result<>(const OpenFile&)>& visit) {
    QStringList failures;
    for (const QString& path : paths) {
        const bool searching = QFileInfo(path).isDir();
        for (const QString& candidate : searching ? candidatesIn(safeToClean(path), formats) : QStringList{path}) {
            Result<OpenFile> file = openFile(candidate, formats, options);
            const bool foreign = file ? file->likeness <= Likeness::Fallback
                                      : QFileInfo(candidate).isReadable() && !isNamedAsLevel(candidate, formats);
            if (searching && foreign)
                continue;
            if (file)
                file->wasFound = searching;
            if (const Result<> done = file.and_then(visit); !done)
                failures << done.error();
        }
    }
    return failures;
}

} // namespace triptych::cli
