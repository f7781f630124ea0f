#pragma once

namespace triptych {
class Host;
}

/// The scene editor's commands that reach beyond the scene's own text.
namespace triptych::bowling {

class SceneDocument;

/// Puts the selected bodies on the clipboard as a scene's text, so that any scene or text editor can take them.
void copyPins(const SceneDocument& document);
/// Adds the clipboard's pins, beside their originals if those are in this scene, or says that there are none.
void pastePins(SceneDocument& document, Host& host);

/// Writes a copy of each selected body's mesh at the body's own size, and gives it to the body.
void useScaledMeshes(SceneDocument& document, Host& host);
/// Brings the scene's own collision mesh up to date, or else writes one and names it in the scene.
void makeCollisionMesh(SceneDocument& document, Host& host);

} // namespace triptych::bowling
