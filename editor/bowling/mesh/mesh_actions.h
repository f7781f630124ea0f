#pragma once

#include "editor/bowling/mesh/mesh_document.h"

class QFormLayout;

namespace triptych::bowling {

class ColourButton;
class ViewportEditor;

/// The actions that change, copy, import and export a mesh's faces.
class MeshActions : public QObject {
    Q_OBJECT

public:
    /// Puts the actions in the editor's menus and tool bar, and buttons for the operations in `form`. Fill takes its
    /// colour from `colour`. The editor owns this object.
    MeshActions(ViewportEditor& editor, MeshDocument& document, const ColourButton& colour, QFormLayout* form);

private:
    void addSelectionKinds();
    void addEditActions();
    void addOperations(QFormLayout* form);
    void addFileActions();
    void removeSelection(const QString& stepName);
    void pasteFaces(const QString& stepName, Faces faces);
    /// Does an operation on the whole faces of the selection, or says that there are none.
    void withFaces(const std::function<void(const Mesh&, const Indices&)>& operation);

    ViewportEditor& m_editor;
    MeshDocument& m_document;
    const ColourButton& m_colour;
};

} // namespace triptych::bowling
