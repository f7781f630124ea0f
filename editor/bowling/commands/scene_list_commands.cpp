#include "core/bowling/checks/checks.h"
#include "core/bowling/level_set/formats.h"
#include "core/bowling/level_set/level_files.h"
#include "core/bowling/play/scene_rating.h"
#include "core/text/tr.h"
#include "core/work/machine.h"
#include "editor/bowling/commands/commands.h"
#include "editor/bowling/export/exporters.h"
#include "editor/commands/standard_commands.h"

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
    return LoadedScene::read(path, {}, cache).and_then([&](const LoadedScene& loaded) {
        return renderTo(request, [&](QSize size) { return overviewFrame(loaded, size); });
    });
}

Result<cli::Answer> analyzeList(const cli::Request& request) {
    const Result<Constants> constants = constantsOf(request);
    const Result<int> threads = request.wholeNumber("threads", coreCount(), 1, 256);
    if (!constants || !threads)
        return failure(constants ? threads.error() : constants.error());
    std::vector<SceneRating> ratings;
    QJsonArray scenes;
    QString text;
    MeshCache cache;
    for (const QString& name : SceneList::parse(request.source.text).names()) {
        const auto& [difficulty, sentence] = ratings.emplace_back(rateScene(
            LoadedScene::read(findNamedFile({}, folderOf(request), name), {}, cache), *constants, nullptr, *threads));
        scenes << QJsonObject{{"scene", name},
                              {"difficulty", difficulty ? QJsonValue(*difficulty) : QJsonValue()},
                              {"verdict", sentence}};
        text += QString("%1  %2: %3\n")
                    .arg((difficulty ? QString::number(*difficulty, 'f', 0) : "-").rightJustified(3), name, sentence);
    }
    return cli::Answer{{{"scenes", scenes}}, text + verdictOnOrder(ratings) + '\n'};
}

} // namespace

cli::FormatCommands sceneListCommands() {
    const cli::Option scene{"map", "N", Tr::tr("Draw this scene of the list, counted from 1.")};
    return {sceneListFormat(),
            {checkListFile},
            {
                cli::infoCommand({}, listInfo),
                cli::convertCommand(levelSetExporters()),
                cli::renderCommand({cli::imageSizeOption(), scene}, renderListed),
                {"analyze",
                 Tr::tr("Say how hard each scene of the list is."),
                 {cli::threadsOption(), cli::physicsOption()},
                 analyzeList},
            }};
}

} // namespace triptych::bowling
