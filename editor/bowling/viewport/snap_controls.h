#pragma once

#include "core/bowling/view/snapping.h"

#include <QObject>

class QAction;

namespace triptych {
class NumberField;
}

namespace triptych::bowling {

class ViewportEditor;

/// The switches for snapping to the grid, to vertices and to surfaces, and the grid's step.
class SnapControls : public QObject {
    Q_OBJECT

public:
    /// Puts the controls in the editor's tool bar and Tools menu. The editor owns this object.
    explicit SnapControls(ViewportEditor& editor);

    /// Returns what the user has chosen, with no mesh. Ctrl switches the grid the other way, and the rest off.
    Snapping snapping(Qt::KeyboardModifiers keys) const;

private:
    QAction* m_grid;
    QAction* m_vertices;
    QAction* m_surfaces;
    NumberField* m_step;
};

} // namespace triptych::bowling
