#pragma once

#include "editor/bowling/mesh/mesh_document.h"
#include "editor/bowling/playtest/match_pane.h"
#include "editor/bowling/scene/scene_document.h"
#include "editor/bowling/viewport/viewport.h"
#include "tests/support/window/editor_window.h"

namespace triptych::bowling {

/// The real window, with a.scene in its folder: a ball, and two pins near the end of the short lane a.trx.
class BowlingWindow : public test::EditorWindow {
public:
    BowlingWindow();

    /// These wait until the scene is loaded and drawn.
    void openScene();
    void openMesh();

    SceneDocument& sceneDocument() { return dynamic_cast<SceneDocument&>(document()); }
    const Scene& scene() { return sceneDocument().scene(); }
    MeshDocument& meshDocument() { return dynamic_cast<MeshDocument&>(document()); }
    const Mesh& mesh() { return *meshDocument().mesh(); }
    Viewport& viewport() { return *find<Viewport>(); }
    MatchPane& play() { return *find<MatchPane>(); }

    QPoint pixelOf(const Vec3& point) { return viewport().view().project(point)->toPoint(); }
    void click(const Vec3& point, Qt::KeyboardModifiers keys = {});
    /// Takes the selection's gizmo by a handle, and moves the pointer as far as `by` is on the screen.
    void dragHandle(Gizmo::Mode mode, Gizmo::Handle handle, const Vec3& by, bool release = true);
    void type(const QString& fieldId, const QString& text);
    /// The controls of the current tab that lack a tooltip or an accessible name.
    QStringList undescribedControls();

private:
    void openAndWait(const QString& name);
};

} // namespace triptych::bowling
