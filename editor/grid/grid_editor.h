#pragma once

#include "editor/grid/grid_canvas.h"
#include "editor/shell/window/editor.h"

namespace triptych {

/// Puts the canvas and the tools into a game's editor: the tool bar, the Edit, View and Tools menus, their keys, and
/// the status bar's hints. The game makes canvas() its central widget, or a part of it, and adds a palette.
class GridEditor : public QObject {
    Q_OBJECT

public:
    /// Adds all this to the editor. `levelMenu` is the game's own menu, which gets flip, turn and resize.
    GridEditor(Editor& editor, GridSubject& subject, CellCode brush, const MenuName& levelMenu);

    GridSession& session() const { return *m_session; }
    GridCanvas& canvas() const { return *m_canvas; }

private:
    void addTools();
    void addSymmetries();
    void addClipboardActions();
    void addShapeActions(const MenuName& levelMenu);
    void addViewActions();
    void reframe(QRect frame);

    Editor& m_editor;
    GridSession* m_session;
    GridCanvas* m_canvas;
    QList<QAction*> m_needSelection;
};

} // namespace triptych
