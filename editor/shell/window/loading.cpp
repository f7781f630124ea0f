#include "editor/shell/window/loading.h"

#include "core/text/file_io.h"
#include "core/text/recognise.h"
#include "core/text/tr.h"
#include "core/text/user_folders.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/progress.h"

#include <QDirIterator>

namespace triptych {
namespace {

constexpr qint64 kLargestThumbnailFile = 4 << 20;

} // namespace

std::vector<const DocumentKind*> kindsOf(const Games& games) {
    std::vector<const DocumentKind*> kinds;
    for (const Game& game : games) {
        for (const DocumentKind& kind : game.kinds)
            kinds.push_back(&kind);
    }
    return kinds;
}

const DocumentKind* kindWithId(const Games& games, const QString& formatId) {
    for (const DocumentKind* kind : kindsOf(games)) {
        if (kind->format.id == formatId)
            return kind;
    }
    return nullptr;
}

const Importer* importerFor(const Games& games, const QString& path) {
    QFile file(path);
    const QByteArray start = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(4096) : "";
    for (const Game& game : games) {
        for (const Importer& importer : game.importers) {
            if (QDir::match(importer.patterns, QFileInfo(path).fileName()) ||
                (importer.recognises && importer.recognises(start)))
                return &importer;
        }
    }
    return nullptr;
}

QStringList openFilters(const Games& games) {
    QStringList filters;
    QStringList all;
    const auto add = [&](const QString& name, const QStringList& patterns) {
        filters << fileFilter(name, patterns);
        all << patterns;
    };
    for (const Game& game : games) {
        for (const DocumentKind& kind : game.kinds)
            add(kind.format.name, kind.format.patterns);
        for (const Importer& importer : game.importers)
            add(importer.name, importer.patterns);
    }
    add(Tr::tr("Zip"), {"*.zip"});
    all.removeDuplicates();
    return QStringList{fileFilter(Tr::tr("All levels"), all)} << filters << fileFilter(Tr::tr("All files"), {"*"});
}

std::optional<Result<LoadedFile>> loadFile(QWidget* parent, const Games& games, const QString& path) {
    const std::vector<const DocumentKind*> kinds = kindsOf(games);
    std::vector<Format> formats;
    std::vector<decltype(DocumentKind::prepare)> parsers;
    for (const DocumentKind* kind : kinds) {
        formats.push_back(kind->format);
        parsers.push_back(kind->prepare);
    }

    return withProgress(parent, Tr::tr("Opening %1…").arg(QFileInfo(path).fileName()), [=] {
        return readAndRecognise(path, formats).map([&](const Recognised& file) {
            return LoadedFile{kinds[file.format], file.source, parsers[file.format](file.source.text)};
        });
    });
}

QImage thumbnailOf(const std::vector<DocumentKind>& kinds, const QString& path, QSize size) {
    if (QFileInfo(path).size() > kLargestThumbnailFile)
        return {};
    std::vector<Format> formats;
    std::ranges::transform(kinds, std::back_inserter(formats), &DocumentKind::format);
    const Result<Recognised> file = readAndRecognise(path, formats);
    if (!file || !kinds[file->format].thumbnail)
        return {};
    return kinds[file->format].thumbnail(path, file->source.text, size);
}

Result<QString> unpackSample(const Sample& sample) {
    const QDir from = QFileInfo(sample.path).dir();
    const QDir to(userDocumentsFolder() + '/' + QDir(":/samples").relativeFilePath(from.path()));
    for (QDirIterator files(from.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo target(to, from.relativeFilePath(files.next()));
        if (target.exists())
            continue;
        target.dir().mkpath(".");
        const Result<> copied = readBytes(files.filePath()).and_then([&](const QByteArray& bytes) {
            return writeBytes(target.filePath(), bytes);
        });
        if (!copied)
            return failure(copied.error());
    }
    return to.filePath(QFileInfo(sample.path).fileName());
}

} // namespace triptych
