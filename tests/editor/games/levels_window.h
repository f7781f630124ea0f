#pragma once

#include "editor/bowling/game.h"
#include "tests/support/levels.h"
#include "tests/support/window/table_window.h"

namespace triptych::test {

/// The window with all the games, and a level of each format in the folder "levels".
class LevelsWindow : public EditorWindow {
public:
    LevelsWindow() : EditorWindow({ultrapool::game(), bowling::game()}) { writeLevels(folder(), "levels"); }

    static QStringList names() { return {"pool.map", "config", "alley.scene", "scenelist.txt", "lane.trx"}; }
    QString pathOf(const QString& name) const { return folder().path("levels/" + name); }
    void openLevel(const QString& name) {
        if (!tabs().openFile(pathOf(name)))
            qFatal("%s did not open.", qUtf8Printable(name));
        QCoreApplication::processEvents();
    }
    void addBlankLine() { document().apply("Type", {{Span::at(document().text().size()), "\n"}}); }
};

} // namespace triptych::test
