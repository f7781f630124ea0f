#include "core/bowling/course/parts/models.h"

#include "core/bowling/geometry/transformation.h"
#include "core/bowling/importing/import_model.h"
#include "core/bowling/level_set/loaded_scene.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QDir>

namespace triptych::bowling {
namespace {

LoadedModel loadMesh(const QString& path, const Files& files, MeshCache& cache, const LoadedModel* before) {
    const Result<MeshPtr> mesh = cache.load(files, path);
    if (!mesh)
        return {.error = mesh.error()};
    if (before && before->mesh == *mesh)
        return *before;
    if (hasErrors((*mesh)->problems()))
        return {.error = Tr::tr("%1 has errors. Open it to see them.").arg(QFileInfo(path).fileName())};
    return {.faces = std::make_shared<const Faces>(facesOf(**mesh)), .mesh = *mesh};
}

QString stampOf(const QStringList& paths) {
    QString stamp;
    for (const QString& path : paths)
        stamp += fileStamp(path) + ' ';
    return stamp;
}

LoadedModel loadImport(const QString& path, Part::Up up, const LoadedModel* before, const std::stop_token& stop) {
    if (before && before->paths.value(0) == path && before->stamp == stampOf(before->paths))
        return *before;
    const QString stamp = stampOf({path});
    ExchangeOptions options;
    if (up != Part::Up::Usual)
        options.up = up == Part::Up::Y ? UpAxis::Y : UpAxis::Z;
    Result<ImportedModel> imported = importModel(path, options, stop);
    if (!imported)
        return {.error = imported.error()};
    return {.faces = std::make_shared<const Faces>(std::move(imported->faces)),
            .paths = QStringList{path} + imported->namedFiles,
            .stamp = stamp + stampOf(imported->namedFiles)};
}

} // namespace

Models Models::load(const Course& course, const QString& folder, const Files& files, MeshCache& cache,
                    const Models& before, const std::stop_token& stop) {
    Models models;
    for (const Part& part : course.parts) {
        if (!namesAFile(part) || models.of(part) || stop.stop_requested())
            continue;
        const QString path = pathOfFile(part, folder, files);
        LoadedModel& model = models.m_models[{part.file, part.up}];
        if (part.file.isEmpty())
            model.error = Tr::tr("This model has no file. Choose one.");
        else if (path.isEmpty() || !files.exists(path))
            model.error = Tr::tr("There is no file %1 beside the course.").arg(part.file);
        else if (modelFormatFor(QFileInfo(path).suffix()))
            model = loadImport(path, part.up, before.of(part), stop);
        else
            model = loadMesh(path, files, cache, before.of(part));
    }
    return models;
}

const LoadedModel* Models::of(const Part& part) const {
    const auto found = m_models.find({part.file, part.up});
    return found == m_models.end() || !namesAFile(part) ? nullptr : &found->second;
}

std::shared_ptr<const Faces> Models::facesOf(const Part& part) const {
    const LoadedModel* model = of(part);
    return model ? model->faces : nullptr;
}

bool Models::cover(const Course& course) const {
    return std::ranges::all_of(course.parts, [this](const Part& part) { return !namesAFile(part) || of(part); });
}

bool namesAFile(const Part& part) {
    return part.kind == PartKind::Model || !part.file.isEmpty();
}

QString pathOfFile(const Part& part, const QString& folder, const Files& files) {
    if (part.file.isEmpty() || QDir::isAbsolutePath(part.file))
        return safeToClean(part.file);
    if (folder.isEmpty())
        return {};
    const QString found = findNamedFile(files, folder, part.file);
    return found.isEmpty() ? safeToClean(QDir(folder).filePath(part.file)) : found;
}

void addModel(const Part& part, const Faces& faces, FaceSink& sink) {
    const Transformation scaling{.factor = Vec3(part.scale)};
    for (const Face& original : faces) {
        const Face face = part.scale == 1 ? original : scaling.apply(original);
        const auto corner = [&](int index) {
            return FaceSink::Corner{face.points[index], face.winding(), face.colours[index]};
        };
        if (part.daylight)
            sink.triangle({corner(0), corner(1), corner(2)});
        else
            sink.unlit(face);
    }
}

} // namespace triptych::bowling
