#pragma once

#include "editor/bowling/mesh/mesh_document.h"

class QFormLayout;
class QGridLayout;

namespace triptych {
class NumberField;
}

namespace triptych::bowling {

class ViewportEditor;

/// The actions that deal with what is near a mesh's selection, or like it: selecting what is connected, of its colour
/// or of its slope, soft selection, and welding.
class NearnessActions : public QObject {
    Q_OBJECT

public:
    /// Puts the actions in the editor's menus, and buttons with their measures in `form`. The editor owns this object.
    NearnessActions(ViewportEditor& editor, MeshDocument& document, QFormLayout* form);

private:
    void addSelecting();
    void addSoftSelection();
    void addWeld();
    /// Adds a row with a button for the action, and the field of its measure.
    void addRow(QAction* action, NumberField* measure, const QString& help);

    ViewportEditor& m_editor;
    MeshDocument& m_document;
    QGridLayout* m_grid;
};

} // namespace triptych::bowling
