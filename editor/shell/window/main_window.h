#pragma once

#include "editor/shell/window/tabs.h"

#include <QPointer>

class QLabel;
class QStackedWidget;

namespace triptych {

class ProjectDock;

/// Wires the tabs, the menus, the welcome page and the status bar together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Games games);
    ~MainWindow() override;

    Tabs& tabs() const { return *m_tabs; }
    /// Shows the window with these files and the last run's, or else with the welcome page.
    void start(const QStringList& paths);
    /// Gives the whole window to this page, with no menus, docks or status bar. Only saving, quitting and the manual
    /// keep their keys. Null brings all back.
    void showAlone(QWidget* page);
    /// Returns whether the window was closed so that the program would start again.
    bool wantsRestart() const { return m_wantsRestart; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void followCurrentTab();
    void showStatus();

    Tabs* m_tabs;
    ProjectDock* m_project;
    QStackedWidget* m_pages;
    QWidget* m_welcome;
    QLabel* m_hint;
    QLabel* m_readout;
    QMetaObject::Connection m_statusLink;
    QWidget* m_alone = nullptr;
    QList<QPointer<QWidget>> m_hiddenParts;
    QList<QAction*> m_silencedActions;
    bool m_wantsRestart = false;
};

} // namespace triptych
