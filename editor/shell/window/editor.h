#pragma once

#include "editor/shell/panels/command_palette.h"
#include "editor/shell/panels/highlighter.h"
#include "editor/shell/window/host.h"

#include <QMainWindow>

namespace triptych {

class ProblemsPanel;
class SourcePane;

/// One of an editor's own menus.
struct MenuName {
    QString id; ///< The menu is found by this, and its object name is "menu.ID". It is never translated.
    QString title;
};

/// What one tab shows: a game's views of one document, in docks round a central widget. Problems and Source are here
/// already. A game's constructor sets the central widget, adds its panels, and puts its actions in menus.
class Editor : public QMainWindow {
    Q_OBJECT

public:
    /// The window's own menus, which an editor may add to.
    enum class Shared { File, Edit, View };

    Editor(Document& document, Host& host, Syntax syntax);

    Document& document() const { return m_document; }
    Host& host() const { return m_host; }

    /// Puts the widget into a new dock. The dock's object name is "dock.ID", by which layouts and tests find it.
    QDockWidget* addPanel(const QString& id, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    /// Shows the dock that holds the widget, brings it to the front, and gives the widget the focus.
    void bringUp(QWidget* widget);
    /// Returns the bar above the central widget, which is made when it is first asked for.
    QToolBar* toolBar();
    /// Adds actions to one of the window's menus, where they show while this editor's tab is the current one.
    void addToMenu(Shared menu, const QList<QAction*>& actions) { m_shared[menu] << actions; }
    /// Returns the editor's own menu with this id. It is made, after View, when it is first asked for.
    QMenu* menu(const MenuName& name);

    /// Selects this part of the text in the Source pane.
    void showInSource(Span span);
    /// Shows the problem's place in the level, and its line in the Source pane.
    void showProblem(const Problem& problem);
    /// Says in the status bar how the current tool is used.
    void setHint(const QString& hint);
    /// Says in the status bar what is under the pointer.
    void setReadout(const QString& readout);

    /// Returns what the command palette finds here besides actions, such as a collection's maps.
    virtual std::vector<Destination> destinations() { return {}; }
    /// Sizes the docks for someone who has never moved them. The editor has its real size by then.
    virtual void arrangePanels();
    /// Shows the level with this index, in a file that holds several. One that is not there is ignored.
    virtual void showLevel(int /*index*/) {}
    /// Returns where the user is in the document, such as the level and the zoom, to be kept until the next start.
    virtual QVariantMap saveView() const { return {}; }
    /// Goes back to what saveView() gave. The editor has its real size by then. The file may have changed since, and
    /// any value may be missing or absurd.
    virtual void restoreView(const QVariantMap& /*view*/) {}
    /// Is called after each save, even of a document with no changes.
    virtual void afterSave() {}

    // For the window.
    QList<QAction*> actionsIn(Shared menu) const { return m_shared.value(menu); }
    const QList<QMenu*>& menus() const { return m_menus; }
    const QString& hint() const { return m_hint; }
    const QString& readout() const { return m_readout; }
    /// Returns all of the editor's panels, whether shown or not.
    QList<QDockWidget*> panels() const;

signals:
    void statusChanged();
    void reopenRequested();

protected:
    /// Shows the problem's place in the level; the Source pane shows its line by itself.
    virtual void reveal(const Problem& /*problem*/) {}
    /// The user has put the Source pane's caret here.
    virtual void followSource(qsizetype /*offset*/) {}

    /// An Esc that no panel has a use for goes back to the level.
    void keyPressEvent(QKeyEvent* event) override;

    QDockWidget* problemsDock() const { return m_problemsDock; }

private:
    void addProblemActions();
    void titlePanels();

    Document& m_document;
    Host& m_host;
    ProblemsPanel* m_problems;
    SourcePane* m_source;
    QDockWidget* m_problemsDock;
    QDockWidget* m_sourceDock;
    QToolBar* m_toolBar = nullptr;
    QMap<Shared, QList<QAction*>> m_shared;
    QList<QMenu*> m_menus;
    QString m_hint;
    QString m_readout;
};

} // namespace triptych
