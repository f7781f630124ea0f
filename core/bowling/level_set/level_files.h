#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/bowling/level_set/scene_list.h"

namespace triptych::bowling {

struct NamedFile {
    QString name;
    QByteArray bytes;
};
using NamedFiles = std::vector<NamedFile>;

/// Returns `stem` and `ending` as a name that the game can use, with a number between them if the folder has that name.
QString freeFileName(const QString& folder, const QString& stem, const QString& ending);
/// Writes the files into the folder, over any of the same names. Fails at the first that cannot be written.
Result<> writeInto(const QString& folder, const NamedFiles& files);

/// Returns the paths of a list's scenes, in order. One that is missing has the path where it should be.
QStringList pathsOfScenes(const SceneList& list, const QString& folder, const Files& files);
/// Returns the paths of the scenes on the list in this scene's folder, or none if the scene is not on it.
QStringList scenesListedWith(const QString& scenePath, const Files& files);
/// Returns the path of the scene that follows this one in its folder's list, or an empty string.
QString sceneAfter(const QString& scenePath, const Files& files);
/// Returns the paths of the scenes in a folder.
QStringList scenesIn(const QString& folder);
/// Returns the paths of those scenes in a mesh's folder that name it.
QStringList scenesUsing(const QString& meshPath, const Files& files);

/// Returns a list with all its scenes and meshes, for one flat folder, as the game wants it. A name with a folder, a
/// space or the wrong letter case is mended in the copies, and all else keeps its bytes. Fails if a file is missing.
Result<NamedFiles> collectLevelSet(const SceneList& list, const QString& folder, const Files& files);

} // namespace triptych::bowling
