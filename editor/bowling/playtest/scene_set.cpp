#include "editor/bowling/playtest/scene_set.h"

#include "core/bowling/course/building/game_files.h"
#include "core/bowling/play/scene_progress.h"
#include "core/text/tr.h"
#include "editor/bowling/viewport/shared_meshes.h"
#include "editor/play/file_set.h"

namespace triptych::bowling {

void playInOrder(Editor& editor, std::function<QStringList()> paths) {
    const auto key = [cache = meshCacheOf(editor.document().workspace())](const QString& path, const Files& files) {
        const QString scene = path.endsWith(".course", Qt::CaseInsensitive) ? scenePathOf(path) : path;
        return LoadedScene::read(scene, files, *cache)
            .and_then([](const LoadedScene& loaded) { return PlayableScene::of(loaded, {}); })
            .map(progressKey)
            .value_or(QByteArray());
    };
    const auto inWords = [](const Record& best) {
        return Tr::tr("%n throw(s)", nullptr, static_cast<int>(best.score.value_or(0)));
    };
    new FileSet(editor, {std::move(paths), key, inWords});
}

} // namespace triptych::bowling
