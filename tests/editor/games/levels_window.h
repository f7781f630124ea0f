#pragma once

#include "editor/app/games.h"
#include "tests/support/levels.h"
#include "tests/support/window/table_window.h"

namespace triptych::test {

/// The window with all the games, and a level of each format in the folder "levels".
class LevelsWindow : public EditorWindow {
public:
    LevelsWindow() : EditorWindow(allGames()) { writeLevels(folder(), "levels"); }

    QString pathOf(const QString& name) const { return folder().path("levels/" + name); }
    void openLevel(const QString& name) {
        if (!tabs().openFile(pathOf(name)))
            qFatal("%s did not open.", qUtf8Printable(name));
        QCoreApplication::processEvents();
    }
    void addBlankLine() { document().apply("Type", {{Span::at(document().text().size()), "\n"}}); }
};

} // namespace triptych::test
