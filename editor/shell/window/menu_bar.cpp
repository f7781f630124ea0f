#include "editor/shell/window/menu_bar.h"

#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/manual/manual_window.h"
#include "editor/shell/settings/general_page.h"
#include "editor/shell/window/help.h"
#include "editor/shell/window/preference_pages.h"
#include "editor/shell/window/project_dock.h"

#include <QDir>
#include <QDockWidget>
#include <QUndoView>
#include <QVBoxLayout>

namespace triptych {

MenuBar::MenuBar(Tabs& tabs, ProjectDock& project, QWidget* window)
    : QMenuBar(window), m_tabs(tabs), m_project(project), m_window(window) {
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addHelpMenu();
    connect(&tabs, &Tabs::stateChanged, this, &MenuBar::followCurrentTab);
    followCurrentTab();
}

QAction* MenuBar::windowAction(QMenu* menu, const ActionSpec& spec, std::function<void()> run) {
    QAction* action = makeAction(m_window, spec, std::move(run));
    menu->addAction(action);
    return action;
}

QAction* MenuBar::tabAction(QMenu* menu, const ActionSpec& spec, std::function<void(Tab&)> run) {
    return m_needTab.emplace_back(windowAction(menu, spec, [this, run = std::move(run)] { run(*m_tabs.current()); }));
}

void MenuBar::addFileMenu() {
    QMenu* file = addMenu(tr("&File"));
    QMenu* starters = file->addMenu(icon("new"), tr("&New"));
    for (const Game& game : m_tabs.games()) {
        starters->addSection(game.name);
        for (const Starter& starter : game.starters)
            windowAction(starters, {"new." + starter.id, starter.name, starter.icon},
                         [this, &starter] { starter.start(m_tabs); });
    }
    QAction* choose = makeAction(m_window, {"file.new", tr("New…"), "new", QKeySequence::New}, [this, starters] {
        starters->popup(m_window->mapToGlobal(QPoint(8, height())));
        starters->setActiveAction(starters->actions().value(1));
    });
    connect(file, &QMenu::aboutToShow, this, [starters, choose] {
        starters->setTitle(tr("&New") + '\t' + choose->shortcut().toString(QKeySequence::NativeText));
    });
    windowAction(file, {"file.open", tr("&Open…"), "open", QKeySequence::Open}, [this] { m_tabs.askToOpen(); });
    windowAction(file,
                 {"file.openFolder", tr("Open &Folder…"), "folder", Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                  tr("Show all levels of a folder in the project panel.")},
                 [this] { m_tabs.askToOpenFolder(); });
    QMenu* recent = file->addMenu(tr("Open &Recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(recent); });
    QMenu* samples = file->addMenu(tr("Open Sa&mple"));
    for (const Game& game : m_tabs.games()) {
        samples->addSection(game.name);
        for (const Sample& sample : game.samples)
            samples->addAction(sample.title, this, [this, &sample] { m_tabs.openSample(sample); });
    }
    file->addMenu(m_project.menu());
    file->addSeparator();
    tabAction(file, {"file.save", tr("&Save"), "save", QKeySequence::Save}, &Tab::save);
    tabAction(file, {"file.saveAs", tr("Save &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S}, &Tab::saveAs);
    tabAction(file, {"file.saveAll", tr("Save A&ll"), {}, Qt::CTRL | Qt::ALT | Qt::Key_S},
              [this](Tab&) { m_tabs.saveAll(); });
    m_needFile << windowAction(
        file, {"file.revert", tr("Re&vert"), {}, {}, tr("Go back to the saved file. This can be undone.")},
        [this] { m_tabs.current()->revert(); });
    m_needFile << windowAction(file, {"file.reopen", tr("Reopen with &Encoding…")},
                               [this] { m_tabs.current()->reopenWithEncoding(); });
    file->addSeparator();
    m_shared[Editor::Shared::File] = {file, file->addSeparator()};
    tabAction(file, {"file.close", tr("&Close"), {}, Qt::CTRL | Qt::Key_W},
              [this](Tab& tab) { m_tabs.closeTab(&tab); });
    windowAction(file, {"file.quit", tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q}, [this] { m_window->close(); });
}

void MenuBar::listRecentFiles(QMenu* menu) {
    menu->clear();
    for (const QString& path : m_tabs.recentFiles())
        menu->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this,
                        [this, path] { m_tabs.openFile(path); });
    menu->setEnabled(!menu->isEmpty());
}

void MenuBar::addEditMenu() {
    QMenu* edit = addMenu(tr("&Edit"));
    QAction* undo =
        windowAction(edit, {"edit.undo", tr("&Undo"), "undo", QKeySequence::Undo}, [this] { m_undoGroup.undo(); });
    QAction* redo = windowAction(edit, {"edit.redo", tr("&Redo"), "redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                                 [this] { m_undoGroup.redo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    const auto name = [this, undo, redo] {
        undo->setEnabled(m_undoGroup.canUndo());
        redo->setEnabled(m_undoGroup.canRedo());
        undo->setText(tr("&Undo %1").arg(withoutMnemonics(m_undoGroup.undoText())).trimmed());
        redo->setText(tr("&Redo %1").arg(withoutMnemonics(m_undoGroup.redoText())).trimmed());
    };
    connect(&m_undoGroup, &QUndoGroup::undoTextChanged, this, name);
    connect(&m_undoGroup, &QUndoGroup::redoTextChanged, this, name);
    name();
    tabAction(edit, {"edit.history", tr("&History…"), {}, {}, tr("List all steps, and go back to any.")},
              [this](Tab&) { showHistory(); });
    edit->addSeparator();
    m_shared[Editor::Shared::Edit] = {edit, edit->addSeparator()};
    windowAction(edit, {"edit.preferences", tr("Pre&ferences…"), "tune", Qt::CTRL | Qt::Key_Comma},
                 [this] { showPreferences(m_tabs, PreferencesPage::General); });
}

void MenuBar::showHistory() {
    auto* dialog = new QDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("History"));
    auto* steps = new QUndoView(&m_undoGroup);
    steps->setEmptyLabel(tr("As it was opened"));
    describe(steps, "history", tr("History"), tr("Choose a step to go back or forward to it."));
    (new QVBoxLayout(dialog))->addWidget(steps);
    dialog->show();
}

void MenuBar::addViewMenu() {
    QMenu* view = addMenu(tr("&View"));
    windowAction(view,
                 {"view.palette", tr("&Command Palette…"), "search", Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                  tr("Find any action or level.")},
                 [this] { (new CommandPalette(destinations(), m_window))->show(); });
    view->addSeparator();
    m_shared[Editor::Shared::View] = {view, view->addSeparator()};
    view->addAction(m_project.showAction());
    m_panels = view->addMenu(tr("&Panels"));
    m_needTab << m_panels->menuAction();
    tabAction(view, {"view.resetLayout", tr("&Reset Layout")}, &Tab::resetLayout);
    QAction* dark = windowAction(view, {"view.dark", tr("&Dark Theme"), "theme"}, [this] {
        m_tabs.preferences().setValue(kThemeKey, currentTheme() == Theme::Dark ? "light" : "dark");
    });
    dark->setCheckable(true);
    connect(view, &QMenu::aboutToShow, dark, [dark] { dark->setChecked(currentTheme() == Theme::Dark); });
}

void MenuBar::addHelpMenu() {
    m_help = addMenu(tr("&Help"));
    windowAction(m_help, {"help.manual", tr("&Manual"), {}, Qt::Key_F1},
                 [this] { ManualWindow::present(m_window, manualPageFor(m_tabs)); });
    windowAction(m_help, {"help.keys", tr("&Keys"), {}, Qt::SHIFT | Qt::Key_F1},
                 [this] { showKeys(m_tabs, actionsOfMenus(actions())); });
    windowAction(m_help, {"help.about", tr("&About Triptych")}, [this] { showAbout(m_window); });
}

void MenuBar::followCurrentTab() {
    Tab* tab = m_tabs.current();
    for (QAction* action : std::as_const(m_needTab))
        action->setEnabled(tab != nullptr);
    for (QAction* action : std::as_const(m_needFile))
        action->setEnabled(tab && !tab->document().path().isEmpty());

    Editor* editor = tab ? &tab->editor() : nullptr;
    if (editor && std::exchange(m_editor, editor) == editor)
        return;
    m_undoGroup.setActiveStack(tab ? &tab->document().undoStack() : nullptr);
    for (auto shared = m_shared.begin(); shared != m_shared.end(); ++shared) {
        for (const QPointer<QAction>& old : std::exchange(shared->editorActions, {}))
            shared->menu->removeAction(old);
        for (QAction* action : editor ? editor->actionsIn(shared.key()) : QList<QAction*>())
            shared->menu->insertAction(shared->before, shared->editorActions.emplace_back(action));
    }
    for (const QPointer<QAction>& old : std::exchange(m_editorMenus, {}))
        removeAction(old);
    m_panels->clear();
    if (!editor)
        return;
    for (QMenu* menu : editor->menus())
        m_editorMenus << insertMenu(m_help->menuAction(), menu);
    for (const QDockWidget* dock : editor->panels())
        m_panels->addAction(dock->toggleViewAction());
}

std::vector<Destination> MenuBar::destinations() {
    std::vector<Destination> found = actionsOfMenus(actions());
    for (Tab* tab : m_tabs.all())
        found.push_back({tab->document().name(), tr("Open tab"), {}, icon(tab->kind().icon), [this, tab] {
                             m_tabs.setCurrentWidget(tab);
                         }});
    for (const QString& path : m_tabs.recentFiles())
        found.push_back(
            {QFileInfo(path).fileName(), tr("Recent file"), {}, icon("file"), [this, path] { m_tabs.openFile(path); }});
    if (const Tab* tab = m_tabs.current())
        std::ranges::move(tab->editor().destinations(), std::back_inserter(found));
    std::ranges::move(m_project.destinations(), std::back_inserter(found));
    return found;
}

} // namespace triptych
