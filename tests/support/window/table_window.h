#pragma once

#include "editor/grid/grid_canvas.h"
#include "tests/support/window/dialog_answer.h"
#include "tests/support/window/editor_window.h"

namespace triptych::ultrapool {
Game game();
}

namespace triptych::test {

inline const QByteArray kSmallTable = "3 8 16\n**********\n*________*\n*1__2___P*\n*________*\n**********\n";

/// The window with a table open in it. The tests of the shell and of the grid editor use it too, as they need some
/// game.
class TableWindow : public EditorWindow {
public:
    explicit TableWindow(const QByteArray& bytes = kSmallTable) : EditorWindow({ultrapool::game()}) {
        tabs().preferences().setValue("ultrapool/judge", false);
        path = open("table.map", bytes);
    }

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

    /// The drawing's rows, parted by |.
    QString rows() {
        QStringList lines = QString::fromUtf8(text()).remove('*').split('\n', Qt::SkipEmptyParts);
        return lines.mid(1).join('|');
    }

    QString path;
};

} // namespace triptych::test
