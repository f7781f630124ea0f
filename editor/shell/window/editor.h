#pragma once

#include "editor/shell/panels/command_palette.h"
#include "editor/shell/panels/highlighter.h"
#include "editor/shell/window/host.h"

#include <QMainWindow>

namespace triptych {

class ProblemsPanel;
class SourcePane;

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

    /// The id names the dock in the remembered layout.
    QDockWidget* addPanel(const QString& id, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    /// Shows the dock that holds the widget, brings it to the front, and gives the widget the focus.
    void bringUp(QWidget* widget);
    /// The bar above the central widget; made when it is first asked for.
    QToolBar* toolBar();
    void addToMenu(Shared menu, const QList<QAction*>& actions) { m_shared[menu] << actions; }
    /// A menu of the editor's own, after View. Asking for the same title gives the same menu.
    QMenu* menu(const QString& title);

    /// Selects this part of the text in the Source pane.
    void showInSource(Span span);
    /// How the current tool is used, and what is under the pointer: both for the status bar.
    void setHint(const QString& hint);
    void setReadout(const QString& readout);

    /// What the command palette finds here besides actions, such as a collection's maps.
    virtual std::vector<Destination> destinations() { return {}; }
    /// Sizes the docks for someone who has never moved them. The editor has its real size by then.
    virtual void arrangePanels();

    // For the window.
    QList<QAction*> actionsIn(Shared menu) const { return m_shared.value(menu); }
    const QList<QMenu*>& menus() const { return m_menus; }
    const QString& hint() const { return m_hint; }
    const QString& readout() const { return m_readout; }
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
