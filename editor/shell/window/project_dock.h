#pragma once

#include "editor/shell/look/actions.h"
#include "editor/shell/window/tabs.h"

#include <QDockWidget>

namespace triptych {

class Project;
class ProjectPanel;

/// The window's dock for the folder that is open. It ties the project panel to the tabs, has its actions, and
/// remembers how it was left. With no folder open it is hidden and empty.
class ProjectDock : public QDockWidget {
    Q_OBJECT

public:
    ProjectDock(Tabs& tabs, QMainWindow& window);
    ~ProjectDock() override;

    /// Returns the open project, or null.
    Project* project() const { return m_project.get(); }
    QMenu* menu() const { return m_menu; }
    /// Returns the action that shows the panel and hides it.
    QAction* showAction() const { return m_show; }
    /// Returns the project's files and levels, for the command palette.
    std::vector<Destination> destinations();
    /// Stores the panel's width and what is unfolded, for the next start.
    void remember() const;

private:
    /// What an action needs in the selection.
    enum class Needs { Nothing, AnyRow, OnePath, Paths, OnlyFiles };

    void followFolder(bool isResumed);
    void makePanel(const QString& folder);
    void fillMenu();
    void addNewMenu();
    void addFileActions();
    QAction* add(QMenu* menu, const ActionSpec& spec, Needs needs, std::function<void()> run);
    void enableActions();
    void open(const QString& path, int level);
    /// Lists the folder again, and selects what an action has made, if it has made anything.
    void showResult(const QString& path);
    QStringList selectedPaths() const;
    /// Returns the folder that is selected, or holds what is, or else the project's.
    QString selectedFolder() const;

    Tabs& m_tabs;
    QMainWindow& m_window;
    std::unique_ptr<Project> m_project;
    ProjectPanel* m_panel = nullptr;
    QMenu* m_menu;
    QAction* m_show;
    QAction* m_find;
    QList<std::pair<QAction*, Needs>> m_actions;
};

} // namespace triptych
