#pragma once

#include "editor/bowling/mesh/mesh_document.h"
#include "editor/bowling/viewport/viewport_editor.h"

class QFormLayout;

namespace triptych::bowling {

class ColourButton;
class MatchPane;
class MeshInspector;
class SceneContext;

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
    // In mesh_actions.cpp.
    void addSelectionKinds();
    void addEditActions();
    void addOperations(QFormLayout* form);
    void addFileActions();
    void removeSelection(const QString& stepName);
    void pasteFaces(const QString& stepName, Faces faces);
    /// Does an operation on the whole faces of the selection, or says that there are none.
    void withFaces(const std::function<void(const Mesh&, const Items&)>& operation);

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
    mutable std::shared_ptr<const Sketch> m_marks;
    bool m_followingSource = false;
};

} // namespace triptych::bowling
