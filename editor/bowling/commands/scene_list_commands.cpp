#include "core/bowling/checks/checks.h"
#include "core/bowling/formats.h"
#include "core/bowling/modelling/level_files.h"
#include "core/text/tr.h"
#include "editor/bowling/commands/commands.h"

namespace triptych::bowling {
namespace {

Result<Problems> checkListFile(const cli::Request& request) {
    return checkSceneList(SceneList::parse(request.source.text), folderOf(request), {});
}

Result<cli::Answer> listInfo(const cli::Request& request) {
    const QStringList names = SceneList::parse(request.source.text).names();
    QString text =
        Tr::tr("An almostBowling level set with %n scene(s).", nullptr, static_cast<int>(names.size())) + '\n';
    for (const QString& name : names)
        text += "  " + name + '\n';
    return cli::Answer{{{"format", "scenelist"}, {"scenes", QJsonArray::fromStringList(names)}}, text};
}

Result<cli::Answer> convertList(const cli::Request& request) {
    if (request.target() != "folder")
        return convertToItself(request, sceneListFormat());
    return gatherLevelSet(SceneList::parse(request.source.text), folderOf(request), {})
        .and_then([&](const NamedFiles& files) { return writeInto(request.output, files); })
        .map([&] { return cli::Answer{{{"output", request.output}}}; });
}

Result<cli::Answer> renderListed(const cli::Request& request) {
    const QStringList names = SceneList::parse(request.source.text).names();
    if (names.isEmpty())
        return failure(Tr::tr("The list has no scenes to draw."));
    const Result<int> number = request.wholeNumber("map", 1, 1, static_cast<int>(names.size()));
    if (!number)
        return failure(number.error());
    const QString path = findNamedFile({}, folderOf(request), names[*number - 1]);
    if (path.isEmpty())
        return failure(Tr::tr("There is no file %1 beside the list.").arg(names[*number - 1]));
    MeshCache cache;
    return Stage::read(path, {}, cache).and_then([&](const Stage& stage) {
        return renderTo(request, [&](QSize size) { return overviewFrame(stage, size); });
    });
}

} // namespace

cli::FormatCommands sceneListCommands() {
    return {sceneListFormat(),
            checkListFile,
            {{"info", {}, listInfo},
             {"convert", {"to", "lossy"}, convertList},
             {"render", {"output", "size", "map"}, renderListed}}};
}

} // namespace triptych::bowling
