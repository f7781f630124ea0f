#pragma once

#include "core/bowling/level_set/loaded_scene.h"

#include <QImage>

/// Small pictures in the game's look. They are drawn without OpenGL, whose driver would cost the welcome page 55 MiB.
/// Safe on any thread.
namespace triptych::bowling {

/// These return small pictures in the game's look, and may run on any thread. They use no OpenGL, whose driver would
/// cost the welcome page 55 MiB.
QImage sceneThumbnail(const QString& path, const Text& text, QSize size);
QImage meshThumbnail(const QString& path, const Text& text, QSize size);
/// Returns the picture of the list's first scene.
QImage sceneListThumbnail(const QString& path, const Text& text, QSize size);
QImage loadedSceneThumbnail(const LoadedScene& loaded, QSize size);

} // namespace triptych::bowling
