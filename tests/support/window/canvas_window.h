#pragma once

#include "editor/grid/grid_canvas.h"
#include "tests/support/window/editor_window.h"

namespace triptych::test {

/// The window, for a game that is drawn on the grid canvas.
class CanvasWindow : public EditorWindow {
public:
    using EditorWindow::EditorWindow;

    GridCanvas* canvas() { return find<GridCanvas>(); }
    QPoint pixelOf(QPoint cell) { return canvas()->view().rectOf(QRect(cell, cell)).center().toPoint(); }

    void drag(const QList<QPoint>& cells, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {},
              bool release = true) {
        QList<QPoint> pixels;
        for (const QPoint cell : cells)
            pixels << pixelOf(cell);
        dragMouse(canvas(), pixels, button, modifiers, release);
    }

    void click(QPoint cell) { drag({cell}); }
};

} // namespace triptych::test
