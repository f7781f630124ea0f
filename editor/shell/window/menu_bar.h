#pragma once

#include "editor/shell/look/actions.h"
#include "editor/shell/window/tabs.h"

#include <QMenuBar>
#include <QPointer>
#include <QUndoGroup>

namespace triptych {

class ProjectDock;

/// The window's menus, with those of the current editor worked in.
class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar(Tabs& tabs, ProjectDock& project, QWidget* window);

private:
    /// A menu of the window's own, with a place for an editor's actions.
    struct SharedMenu {
        QMenu* menu = nullptr;
        QAction* before = nullptr;
        QList<QPointer<QAction>> editorActions;
    };

    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addHelpMenu();
    QAction* windowAction(QMenu* menu, const ActionSpec& spec, std::function<void()> run);
    QAction* tabAction(QMenu* menu, const ActionSpec& spec, std::function<void(Tab&)> run);
    void listRecentFiles(QMenu* menu);
    void showHistory();
    void followCurrentTab();
    std::vector<Destination> destinations();

    Tabs& m_tabs;
    ProjectDock& m_project;
    QWidget* m_window;
    QUndoGroup m_undoGroup;
    QMap<Editor::Shared, SharedMenu> m_shared;
    QList<QPointer<QAction>> m_editorMenus;
    QPointer<Editor> m_editor;
    QMenu* m_panels = nullptr;
    QMenu* m_help = nullptr;
    QList<QAction*> m_needTab;
    QList<QAction*> m_needFile;
};

} // namespace triptych
