#pragma once

#include "tests/support/window/canvas_window.h"
#include "tests/support/window/dialog_answer.h"

namespace triptych::ultrapool {
Game game();
}

namespace triptych::test {

inline const QByteArray kSmallTable = "3 8 16\n**********\n*________*\n*1__2___P*\n*________*\n**********\n";

/// The window with a table open in it. The tests of the shell and of the grid editor use it too, as they need some
/// game.
class TableWindow : public CanvasWindow {
public:
    explicit TableWindow(const QByteArray& bytes = kSmallTable) : CanvasWindow({ultrapool::game()}) {
        tabs().preferences().setValue("ultrapool/judge", false);
        path = open("table.map", bytes);
    }

    /// The drawing's rows, parted by |.
    QString rows() {
        QStringList lines = QString::fromUtf8(text()).remove('*').split('\n', Qt::SkipEmptyParts);
        return lines.mid(1).join('|');
    }

    QString path;
};

} // namespace triptych::test
