#pragma once

#include "editor/shell/window/host.h"

/// The commands that begin a course, and that write the game's files from one.
namespace triptych::bowling {

class SceneDocument;

/// Opens an empty course in a new tab.
void startCourse(Host& host);
/// Gives a scene's editor the action that asks where to put a course of its meshes and bodies, writes it and opens it.
void addMakeCourseAction(Editor& editor, const SceneDocument& scene);
/// Says which course a scene was built from, if any, since the next build would replace changes made to the scene.
void tellIfBuilt(Editor& editor, const SceneDocument& scene);
/// Builds the scene and the meshes of a course that has a file. It asks before it replaces any that it did not build
/// as they are. Returns whether they are now up to date; if not, the user has been told or has declined.
bool buildGameFiles(Host& host, const Document& course);

} // namespace triptych::bowling
