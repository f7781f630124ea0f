#pragma once

#include "core/bowling/level_set/loaded_scene.h"

#include <QImage>

/// Small pictures in the game's look. They are drawn without OpenGL, whose driver would cost the welcome page 55 MiB.
/// Safe on any thread.
namespace triptych::bowling {

QImage sceneThumbnail(const QString& path, const Text& text, QSize size);
QImage meshThumbnail(const QString& path, const Text& text, QSize size);
/// That of its first scene.
QImage sceneListThumbnail(const QString& path, const Text& text, QSize size);
QImage loadedSceneThumbnail(const LoadedScene& loaded, QSize size);

} // namespace triptych::bowling
