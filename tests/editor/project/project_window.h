#pragma once

#include "editor/app/games.h"
#include "editor/shell/project/project_panel.h"
#include "editor/shell/window/project_dock.h"
#include "tests/support/levels.h"
#include "tests/support/window/editor_window.h"

#include <QDir>

namespace triptych::test {

/// The window with all the games, and with a folder open that has a level of each format.
class ProjectWindow : public EditorWindow {
public:
    ProjectWindow() : EditorWindow(allGames()) {
        writeLevels(folder(), "levels");
        tabs().openFile(pathOf({}));
        waitForRow("rooms.txt");
    }

    QString pathOf(const QString& name) const { return QDir::cleanPath(folder().path("levels/" + name)); }
    QByteArray read(const QString& name) const { return folder().read("levels/" + name); }
    Project& project() { return *window().findChild<ProjectDock*>()->project(); }
    ProjectPanel& panel() { return *find<ProjectPanel>(); }

    void waitForRow(const QString& name) {
        if (!QTest::qWaitFor([&] { return panel().model().indexOf({pathOf(name)}).isValid(); }, 30'000))
            qFatal("%s never came into the tree.", qUtf8Printable(name));
    }
    /// Selects these files in the tree.
    void select(const QStringList& names) {
        panel().view().clearSelection();
        for (const QString& name : names) {
            waitForRow(name);
            panel().view().selectionModel()->select(panel().model().indexOf({pathOf(name)}),
                                                    QItemSelectionModel::Select);
        }
    }
};

} // namespace triptych::test
