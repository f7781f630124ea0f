#pragma once

#include "editor/bowling/mesh/mesh_document.h"
#include "editor/bowling/viewport/viewport_editor.h"

namespace triptych::bowling {

class ColourButton;
class MatchPane;
class MeshInspector;
class SceneContext;

/// The tab of a .trx file: its viewport, tools and inspector, and the play-test of a scene that uses it.
class MeshEditor : public ViewportEditor {
    Q_OBJECT

public:
    MeshEditor(MeshDocument& document, Host& host);

    Box bounds() const override { return m_document.mesh()->bounds(); }
    std::vector<Vec3> outline() const override { return outlineOf(*m_document.mesh()); }
    MeshPtr surface() const override { return m_document.mesh(); }
    void compose(Frame& frame) const override;
    void arrangePanels() override;

protected:
    void reveal(const Problem& problem) override;
    void followSource(qsizetype offset) override;
    void showEvent(QShowEvent* event) override;

private:
    void addPanels(QWidget* shapePanel, QAction* shapeTool);
    void followMesh();
    void forgetMarks();

    MeshDocument& m_document;
    ColourButton* m_colour;
    MeshInspector* m_inspector;
    SceneContext* m_context;
    MatchPane* m_play = nullptr;
    QDockWidget* m_inspectorDock = nullptr;
    QWidget* m_newScene = nullptr;
    QAction* m_edges = nullptr;
    QAction* m_updateCollision = nullptr;
    mutable std::shared_ptr<const Overlay> m_marks;
    bool m_followingSource = false;
};

} // namespace triptych::bowling
