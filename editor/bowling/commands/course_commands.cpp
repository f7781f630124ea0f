#include "core/bowling/course/building/course_checks.h"
#include "core/bowling/course/building/game_files.h"
#include "core/text/tr.h"
#include "editor/bowling/commands/commands.h"
#include "editor/bowling/export/exporters.h"
#include "editor/commands/standard_commands.h"

namespace triptych::bowling {
namespace {

Result<Problems> checkCourseFile(const cli::Request& request) {
    const LoadedCourse course = LoadedCourse::of(request.levelFile());
    return constantsOf(request).map(
        [&](const Constants& constants) { return checkCourse(course.file, course.models, course.built, constants); });
}

Result<cli::Answer> courseInfo(const cli::Request& request) {
    const LoadedCourse course = LoadedCourse::of(request.levelFile());
    const Problems faults = faultsOf(course.file, course.models, course.built);
    if (const auto past = std::ranges::find_if(faults, &Problem::isPastLimit); past != faults.end())
        return failure(past->message);
    QString text = Tr::tr("An almostBowling course with %n part(s).", nullptr, course.file.course.partCount()) + '\n';
    QJsonArray parts;
    for (const BuiltPart& built : course.built.parts) {
        parts << QJsonObject{{"kind", wordOf(built.part.kind)},
                             {"name", built.part.name.isEmpty() ? QJsonValue() : built.part.name},
                             {"faces", built.mesh->faceCount()},
                             {"bodies", static_cast<int>(built.bodies.size())}};
        text += "  " + Tr::tr("%1: %2").arg(nameOf(built.part.kind), built.part.title()) + '\n';
    }
    const LoadedScene& loaded = course.built.loaded;
    QJsonArray bodies;
    for (const Body& body : loaded.scene.bodies)
        bodies << QJsonObject{{"location", toJson(body.location)}, {"radius", body.radius}, {"mass", body.mass}};
    const QJsonValue ball = bodies.takeAt(kBall);
    return cli::Answer{{{"format", "course"},
                        {"parts", parts},
                        {"world_faces", loaded.world()->faceCount()},
                        {"collision_faces", loaded.collision()->faceCount()},
                        {"ball", course.file.isReadable ? ball : QJsonValue()},
                        {"pins", bodies}},
                       text};
}

/// No one can be asked here, so a file that was built and then changed by hand is replaced only with --replace.
Result<cli::Answer> convertCourse(const cli::Request& request) {
    Result<PreparedExport> prepared =
        exporterWithId(courseExporters(), request.target).prepare(request.levelFile(), request.output);
    if (!prepared)
        return failure(prepared.error());
    if (const QStringList changed = prepared->facts.value("changed_by_hand").toVariant().toStringList();
        !changed.isEmpty() && !request.has("replace"))
        prepared->refusal = Tr::tr("Changed by hand since the last build: %1. Give --replace to build over that.")
                                .arg(changed.join(", "));
    return cli::finishExport(request, *prepared);
}

Result<LoadedScene> sceneOfCourse(const cli::Request& request) {
    return LoadedCourse::ofSound(request.levelFile()).map([](const LoadedCourse& course) {
        return course.built.loaded;
    });
}

} // namespace

cli::FormatCommands courseCommands() {
    const cli::Option replace{"replace", {}, Tr::tr("Build over files that were changed by hand."), true};
    std::vector<cli::Command> all{cli::infoCommand({}, courseInfo),
                                  cli::convertCommand({replace}, convertCourse, formatsOf(courseExporters()))};
    std::ranges::move(playingCommands(sceneOfCourse), std::back_inserter(all));
    return {courseFormat(), {checkCourseFile, {cli::physicsOption()}}, all};
}

} // namespace triptych::bowling
