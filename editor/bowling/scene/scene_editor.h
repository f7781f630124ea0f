#pragma once

#include "editor/bowling/scene/scene_document.h"
#include "editor/bowling/scene/scene_inspector.h"
#include "editor/bowling/viewport/viewport_editor.h"

namespace triptych::bowling {

class Outliner;
class SceneTrial;

/// The tab of a .scene file: its viewport, outliner, inspector, play-test and map of throws.
class SceneEditor : public ViewportEditor {
    Q_OBJECT

public:
    SceneEditor(SceneDocument& document, Host& host);

    Box bounds() const override;
    std::vector<Vec3> outline() const override;
    MeshPtr surface() const override { return m_document.loaded().world(); }
    void compose(Frame& frame) const override;
    std::vector<Destination> destinations() override;
    void arrangePanels() override;

protected:
    void reveal(const Problem& problem) override;
    void followSource(qsizetype offset) override;

private:
    SceneInspector::Actions addEditActions();
    QList<QAction*> sceneViewActions();
    void addPanels(const SceneInspector::Actions& actions);
    void followScene();
    void publishFindings();
    void lookThroughCamera();
    void drawBodies(Frame& frame) const;

    SceneDocument& m_document;
    Outliner* m_outliner;
    SceneTrial* m_trial;
    QDockWidget* m_outlinerDock = nullptr;
    QDockWidget* m_inspectorDock = nullptr;
    QAction* m_collision = nullptr;
    QAction* m_spheres = nullptr;
    QAction* m_lowerBound = nullptr;
    QAction* m_throughCamera = nullptr;
    std::optional<Camera> m_cameraBefore; ///< to go back to from the game's
    bool m_framed = false;
    bool m_followingSource = false;
};

} // namespace triptych::bowling
