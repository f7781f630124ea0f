#pragma once

#include "editor/bowling/mesh/mesh_document.h"
#include "editor/shell/look/actions.h"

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
    /// Returns the whole faces of the selection. If there are none, it tells the user.
    Indices selectedFaces();
    /// Returns an action that does the operation which `make` gives for the selected faces.
    QAction* faceAction(const ActionSpec& spec, const std::function<MeshOperation(const Indices&)>& make);
    bool copyFaces(const Indices& faces);
    void pasteFaces();
    void removeSelection(const QString& stepName);
    void fillSelection();
    void importFaces();

    ViewportEditor& m_editor;
    MeshDocument& m_document;
    const ColourButton& m_colour;
};

} // namespace triptych::bowling
