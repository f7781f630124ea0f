#include "core/bowling/level_set/level_files.h"

#include "core/bowling/level_set/formats.h"
#include "core/bowling/scene/scene_edits.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QDir>
#include <filesystem>
#include <ranges>

namespace triptych::bowling {
namespace {

QString numberedName(const QString& stem, const QString& ending, const QStringList& taken) {
    QString name = usableFileName(stem + ending);
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = usableFileName(stem + '_' + QString::number(number) + ending);
    return name;
}

class LevelSetCollector {
public:
    explicit LevelSetCollector(const Files& files) : m_files(files) {}

    /// Gives the name that the file has in the flat folder.
    Result<QString> take(const QString& folder, const QString& name, bool isScene) {
        const QString path = findNamedFile(m_files, folder, name);
        if (path.isEmpty())
            return failure(
                Tr::tr("The level set needs %1, which is not in %2.").arg(name, QDir::toNativeSeparators(folder)));
        const QString identity = fileIdentity(path);
        if (m_nameOf.contains(identity))
            return m_nameOf.value(identity);
        Result<Text> text = m_files.read(path, isScene ? limits::kTextBytes : limits::kMeshBytes);
        if (const Format format = isScene ? sceneFormat() : meshFormat();
            text && format.recognise(QFileInfo(path).fileName(), *text) == Likeness::No)
            return failure(Tr::tr("The level set names %1, which is not of the kind “%2”.").arg(name, format.name));
        if (text && isScene)
            text = withMeshesTaken(*text, QFileInfo(path).absolutePath());
        if (!text)
            return failure(text.error());
        const QFileInfo wanted(usableFileName(name));
        QString flat =
            numberedName(wanted.completeBaseName(), wanted.fileName().mid(wanted.completeBaseName().size()), m_taken);
        m_taken << flat;
        m_nameOf.insert(identity, flat);
        m_gathered.push_back({flat, text->bytes()});
        return flat;
    }

    NamedFiles gathered() && { return std::move(m_gathered); }

private:
    Result<Text> withMeshesTaken(const Text& text, const QString& folder) {
        const SceneFile file = SceneFile::parse(text);
        QHash<QString, QString> flatNames;
        for (const QString& name : meshNames(file.scene)) {
            const Result<QString> flat = take(folder, name, false);
            if (!flat)
                return failure(flat.error());
            flatNames.insert(name, *flat);
        }
        Scene scene = file.scene;
        scene.worldMesh = flatNames.value(scene.worldMesh);
        scene.collisionMesh = flatNames.value(scene.collisionMesh);
        for (Body& body : scene.bodies)
            body.mesh = flatNames.value(body.mesh);
        return text.edited(changeScene(file, scene));
    }

    const Files& m_files;
    QHash<QString, QString> m_nameOf;
    QStringList m_taken{kSceneListName};
    NamedFiles m_gathered;
};

} // namespace

QString freeFileName(const QString& folder, const QString& stem, const QString& ending) {
    return numberedName(stem, ending, QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::System));
}

Result<> writeInto(const QString& folder, const NamedFiles& files) {
    std::error_code why;
    std::filesystem::create_directories(QDir(folder).filesystemAbsolutePath(), why);
    if (why)
        return failure(Tr::tr("Cannot make the folder %1: %2")
                           .arg(QDir::toNativeSeparators(folder), QString::fromStdString(why.message())));
    // The scene or the list comes first and is written last, so that a failure leaves none that lacks its files.
    for (const NamedFile& file : std::views::reverse(files)) {
        if (Result<> written = writeBytes(QDir(folder).filePath(file.name), file.bytes); !written)
            return written;
    }
    return {};
}

QStringList pathsOfScenes(const SceneList& list, const QString& folder, const Files& files) {
    QStringList paths;
    for (const QString& name : list.names().mid(0, limits::kFilesFollowed)) {
        const QString found = findNamedFile(files, folder, name);
        paths << (found.isEmpty() ? QDir(folder).filePath(name) : found);
    }
    return paths;
}

QStringList scenesListedWith(const QString& scenePath, const Files& files) {
    const QString folder = scenePath.isEmpty() ? QString() : QFileInfo(scenePath).absolutePath();
    const QString listPath = findNamedFile(files, folder, kSceneListName);
    const Result<Text> list = listPath.isEmpty() ? Text() : files.read(listPath);
    const QStringList paths = list ? pathsOfScenes(SceneList::parse(*list), folder, files) : QStringList();
    const auto isOwn = [own = fileIdentity(scenePath)](const QString& path) { return fileIdentity(path) == own; };
    return std::ranges::any_of(paths, isOwn) ? paths : QStringList();
}

QString sceneAfter(const QString& scenePath, const Files& files) {
    const QStringList paths = scenesListedWith(scenePath, files);
    for (qsizetype index = 1; index < paths.size(); ++index) {
        if (fileIdentity(paths[index - 1]) == fileIdentity(scenePath))
            return findIgnoringCase(files, QFileInfo(paths[index]).path(), QFileInfo(paths[index]).fileName());
    }
    return {};
}

QStringList scenesIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& file :
         folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList({"*.scene"}, QDir::Files))
        paths << file.filePath();
    return paths;
}

QStringList scenesUsing(const QString& meshPath, const Files& files) {
    const QFileInfo mesh(meshPath);
    QStringList paths = scenesIn(meshPath.isEmpty() ? QString() : mesh.absolutePath());
    paths.removeIf([&](const QString& path) {
        const Result<Text> text = files.read(path);
        return !text || !meshNames(SceneFile::parse(*text).scene).contains(mesh.fileName(), Qt::CaseInsensitive);
    });
    return paths;
}

Result<NamedFiles> collectLevelSet(const SceneList& list, const QString& folder, const Files& files) {
    LevelSetCollector gatherer(files);
    Edits renames;
    for (const SceneList::Line& line : list.lines) {
        const Result<QString> flat = gatherer.take(folder, line.name, true);
        if (!flat)
            return failure(flat.error());
        if (*flat != line.name)
            renames.push_back({line.nameSpan, flat->toUtf8()});
    }
    NamedFiles gathered = std::move(gatherer).gathered();
    gathered.insert(gathered.begin(), {kSceneListName, list.text.edited(renames).bytes()});
    return gathered;
}

} // namespace triptych::bowling
