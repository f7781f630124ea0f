#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/bowling/level_set/scene_list.h"

namespace triptych::bowling {

struct NamedFile {
    QString name;
    QByteArray bytes;
};
using NamedFiles = std::vector<NamedFile>;

/// `stem` and `ending`, made usable by the game, with a number between them if the folder has that name already.
QString freeFileName(const QString& folder, const QString& stem, const QString& ending);
Result<> writeInto(const QString& folder, const NamedFiles& files);

/// The path of the scene that follows this one in its folder's list; empty if there is none.
QString sceneAfter(const QString& scenePath, const Files& files);
/// The paths of the scenes in a folder, and those of them that name this mesh.
QStringList scenesIn(const QString& folder);
QStringList scenesUsing(const QString& meshPath, const Files& files);

/// A list with all its scenes and meshes, for one flat folder, as the game wants it. A name with a folder, a space or
/// the wrong letter case is mended in the copies; all else keeps its bytes. Fails if a file is missing.
Result<NamedFiles> collectLevelSet(const SceneList& list, const QString& folder, const Files& files);

} // namespace triptych::bowling
