#include "core/bowling/course/building/game_files.h"

#include "core/bowling/course/building/course_checks.h"
#include "core/bowling/level_set/formats.h"
#include "core/bowling/level_set/level_files.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "core/bowling/scene/scene_edits.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace triptych::bowling {
namespace {

constexpr int kRecordVersion = 1;

QString homeOf(const LevelFile& level) {
    return level.path.isEmpty() ? QString() : QFileInfo(level.path).absolutePath();
}

QString checksumOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QString recordNameOf(const QFileInfo& sceneFile) {
    return '.' + sceneFile.fileName() + ".built";
}

/// Returns the checksums of the last build. A record that is missing, faulty or newer has none, so the user is asked.
QJsonObject readRecord(const QString& path) {
    const QJsonObject record =
        QJsonDocument::fromJson(readBytes(path, kMostCourseBytes).value_or(QByteArray())).object();
    return record["version"] == kRecordVersion ? record["files"].toObject() : QJsonObject();
}

/// Returns the meshes and then the scene. No mesh gets the name of a file that the course itself is made from.
NamedFiles gameFiles(const LoadedCourse& course, const LevelFile& level, const QFileInfo& sceneFile) {
    QStringList sources;
    for (const Part& part : course.file.course.parts) {
        if (const QString path = pathOfFile(part, homeOf(level), level.files); !path.isEmpty())
            sources << fileIdentity(path);
    }
    const LoadedScene& loaded = course.built.loaded;
    QHash<QString, QString> names;
    NamedFiles files;
    for (const QString& mesh : meshNames(loaded.scene)) {
        QString stem = usableFileName(sceneFile.completeBaseName()) + '_' + mesh;
        while (sources.contains(fileIdentity(sceneFile.dir().filePath(stem + ".trx")), Qt::CaseInsensitive))
            stem += "_built";
        names[mesh] = stem + ".trx";
        files.push_back({names[mesh], writeMesh(facesOf(*loaded.mesh(mesh)))});
    }
    Scene scene = loaded.scene;
    scene.worldMesh = names[scene.worldMesh];
    scene.collisionMesh = names[scene.collisionMesh];
    for (Body& body : scene.bodies)
        body.mesh = names[body.mesh];
    files.push_back({sceneFile.fileName(), writeScene(scene)});
    return files;
}

} // namespace

LoadedCourse LoadedCourse::of(const LevelFile& level, const std::stop_token& stop) {
    LoadedCourse loaded{CourseFile::parse(level.source.text)};
    MeshCache cache;
    loaded.models = Models::load(loaded.file.course, homeOf(level), level.files, cache, {}, stop);
    loaded.built = BuiltCourse::of(loaded.file.course, loaded.models);
    return loaded;
}

Result<LoadedCourse> LoadedCourse::ofSound(const LevelFile& level) {
    LoadedCourse loaded = of(level);
    const Problems faults = faultsOf(loaded.file, loaded.models, loaded.built);
    if (faults.empty())
        return loaded;
    const QString line = QString::number(level.source.text.positionOf(faults.front().span.begin).line);
    return failure(Tr::tr("The course cannot be built. Line %1: %2").arg(line, faults.front().message));
}

QString scenePathOf(const QString& coursePath) {
    const QFileInfo file(coursePath);
    const QString stem = file.suffix().toLower() == "course" ? file.completeBaseName() : file.fileName();
    return file.dir().filePath(usableFileName(stem) + ".scene");
}

QString sourceOfScene(const QString& scenePath) {
    const QFileInfo scene(scenePath);
    if (!scene.dir().exists(recordNameOf(scene)))
        return scenePath;
    for (const QFileInfo& course : scene.dir().entryInfoList({"*.course"}, QDir::Files)) {
        if (QFileInfo(scenePathOf(course.filePath())).fileName() == scene.fileName())
            return course.filePath();
    }
    return scenePath;
}

Result<PreparedExport> prepareGameFiles(const LevelFile& course, const QString& scenePath) {
    const Result<LoadedCourse> loaded = LoadedCourse::ofSound(course);
    if (!loaded)
        return failure(loaded.error());
    const QFileInfo sceneFile(scenePath);
    const QDir folder = sceneFile.dir();
    const QString recordName = recordNameOf(sceneFile);
    const QJsonObject lastBuilt = readRecord(folder.filePath(recordName));

    PreparedExport prepared;
    NamedFiles differing;
    QJsonObject checksums;
    QStringList names;
    QJsonArray changed;
    for (NamedFile& file : gameFiles(*loaded, course, sceneFile)) {
        names << file.name;
        checksums[file.name] = checksumOf(file.bytes);
        const Result<QByteArray> old = readBytes(folder.filePath(file.name), limits::kMeshBytes);
        if (old == file.bytes)
            continue;
        if (folder.exists(file.name) && (!old || lastBuilt[file.name] != checksumOf(*old))) {
            prepared.replaced << file.name;
            if (lastBuilt.contains(file.name))
                changed << file.name;
        }
        differing.push_back(std::move(file));
    }
    const QJsonObject record{{"format", "triptych-built"}, {"version", kRecordVersion}, {"files", checksums}};
    differing.push_back({recordName, QJsonDocument(record).toJson()});
    prepared.write = [path = folder.path(), differing] { return writeInto(path, differing); };
    prepared.facts = {{"files", QJsonArray::fromStringList(names)}, {"changed_by_hand", changed}};
    prepared.note = Tr::tr("Its meshes are beside it.");
    return prepared;
}

} // namespace triptych::bowling
