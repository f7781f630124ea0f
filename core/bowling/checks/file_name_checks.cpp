#include "core/bowling/checks/file_name_checks.h"

#include "core/bowling/checks/checks.h"
#include "core/bowling/level_set/formats.h"
#include "core/text/tr.h"

#include <QFileInfo>
#include <QSet>

namespace triptych::bowling {
namespace {

Fix renameTo(const QString& name, const std::vector<Span>& spans) {
    Edits edits;
    for (const Span span : spans)
        edits.push_back({span, name.toUtf8()});
    return Fix::of(Tr::tr("Write %1").arg(name), edits);
}

Fix removalFrom(const std::shared_ptr<const SceneList>& list, int index) {
    return {Tr::tr("Take it out of the list"), [list, index] {
                QStringList names = list->names();
                names.removeAt(index);
                return changeSceneList(*list, names);
            }};
}

bool isFaultyScene(const QString& path, const Files& files, MeshCache& meshes) {
    const Result<Text> text = files.read(path);
    if (!text)
        return true;
    const SceneFile file = SceneFile::parse(*text);
    // Letting the pins stand for a while would only give warnings.
    Constants timeless;
    timeless.throwSeconds = 0;
    return hasErrors(checkScene(file, LoadedScene::load(file.scene, QFileInfo(path).path(), files, meshes), timeless));
}

} // namespace

Problems checkFileName(const QString& name, const QString& path, const std::vector<Span>& spans, Place place,
                       const QString& missingCode) {
    if (const QString fault = faultOfFileName(name); !fault.isEmpty()) {
        Problem problem =
            error("bad-file-name", Tr::tr("%1: %2 Rename the file, or export the level set.").arg(name, fault),
                  spans.front(), place);
        // While the file is found under its bad name, writing another would only lose it.
        if (path.isEmpty() && !usableFileName(name).isEmpty())
            problem.fixes = {renameTo(usableFileName(name), spans)};
        return {problem};
    }
    if (path.isEmpty())
        return {error(missingCode,
                      Tr::tr("There is no file %1 in this folder. Put it there, or name another.").arg(name),
                      spans.front(), place)};
    if (const QString real = QFileInfo(path).fileName(); real != name) {
        return {warning("file-name-case",
                        Tr::tr("The file is called %1. Only on Windows will the game find it as %2.").arg(real, name),
                        spans.front(), place, {renameTo(real, spans)})};
    }
    return {};
}

Problems checkSceneList(const SceneList& list, const QString& folder, const Files& files, const std::stop_token& stop) {
    Problems problems = list.problems;
    if (list.lines.empty())
        problems.push_back(warning("no-scenes", Tr::tr("The list has no scenes. Add one."), {}));
    const auto shared = std::make_shared<const SceneList>(list);
    MeshCache meshes;
    QSet<QString> checked;
    const size_t most = problems.size() + limits::kProblemsOfAKind;
    for (int index = 0; index < std::ssize(list.lines) && problems.size() < most && !stop.stop_requested(); ++index) {
        const SceneList::Line& line = list.lines[index];
        const QString path = findNamedFile(files, folder, line.name);
        Problems found = checkFileName(line.name, path, {line.nameSpan}, {index}, "missing-scene");
        if (!found.empty() && found.front().code == "missing-scene")
            found.front().fixes = {removalFrom(shared, index)};
        if (!path.isEmpty() && !checked.contains(path) && isFaultyScene(path, files, meshes))
            found.push_back(warning(kFaultySceneCode, Tr::tr("%1 has errors. Open it to see them.").arg(line.name),
                                    line.nameSpan, {index}));
        checked.insert(path);
        append(problems, std::move(found));
    }
    return problems;
}

} // namespace triptych::bowling
