#include "editor/shell/window/editor.h"

#include "editor/shell/look/actions.h"
#include "editor/shell/panels/problems_panel.h"
#include "editor/shell/panels/source_pane.h"

#include <QDockWidget>
#include <QKeyEvent>
#include <QMenu>
#include <QToolBar>

namespace triptych {

Editor::Editor(Document& document, Host& host, Syntax syntax)
    : m_document(document), m_host(host), m_problems(new ProblemsPanel(document)),
      m_source(new SourcePane(document, std::move(syntax))),
      m_problemsDock(addPanel("problems", tr("Problems"), m_problems, Qt::BottomDockWidgetArea)),
      m_sourceDock(addPanel("source", tr("Source"), m_source, Qt::BottomDockWidgetArea)) {
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    tabifyDockWidget(m_problemsDock, m_sourceDock);
    m_problemsDock->raise();

    connect(m_sourceDock, &QDockWidget::visibilityChanged, m_source, &SourcePane::setOnScreen);
    connect(m_source, &SourcePane::caretMoved, this, &Editor::followSource);
    connect(m_source, &SourcePane::refilled, this, &Editor::titlePanels);
    connect(&document, &Document::problemsChanged, this, &Editor::titlePanels);
    connect(m_problems, &ProblemsPanel::reopenRequested, this, &Editor::reopenRequested);
    connect(m_problems, &ProblemsPanel::chosen, this, &Editor::showProblem);
    addProblemActions();
}

void Editor::addProblemActions() {
    const auto stepper = [this](int by) {
        return [this, by] {
            bringUp(m_problems);
            m_problems->step(by);
        };
    };
    addToMenu(
        Shared::View,
        {makeAction(
             this,
             {"view.source", tr("Go to &Source"), "source", Qt::CTRL | Qt::Key_U, tr("Type in the file's own text.")},
             [this] { bringUp(m_source); }),
         makeAction(this, {"view.nextProblem", tr("&Next Problem"), {}, Qt::Key_F8}, stepper(1)),
         makeAction(this, {"view.previousProblem", tr("Previous Problem"), {}, Qt::SHIFT | Qt::Key_F8}, stepper(-1)),
         makeSeparator(this)});
}

void Editor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        centralWidget()->setFocus();
    else
        QMainWindow::keyPressEvent(event);
}

void Editor::titlePanels() {
    const size_t count = m_document.problems().size();
    m_problemsDock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    m_sourceDock->setWindowTitle(m_source->showsExcerpt() ? tr("Source (round the selection)") : tr("Source"));
}

QDockWidget* Editor::addPanel(const QString& id, const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName("dock." + id);
    dock->toggleViewAction()->setObjectName("panel." + id);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    // A floating dock is a window of its own, which the editor's keys would not reach.
    connect(dock, &QDockWidget::topLevelChanged, this, [this, dock] { dock->addActions(actions()); });
    return dock;
}

QList<QDockWidget*> Editor::panels() const {
    return findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly);
}

void Editor::bringUp(QWidget* widget) {
    for (QDockWidget* dock : panels()) {
        if (dock->isAncestorOf(widget)) {
            dock->show();
            dock->raise();
        }
    }
    widget->activateWindow();
    widget->setFocus();
}

QToolBar* Editor::toolBar() {
    if (!m_toolBar) {
        m_toolBar = makeToolBar(tr("Tools"), this);
        m_toolBar->setObjectName("tools");
        addToolBar(m_toolBar);
    }
    return m_toolBar;
}

QMenu* Editor::menu(const MenuName& name) {
    const QString id = "menu." + name.id;
    if (const auto known = std::ranges::find(m_menus, id, &QMenu::objectName); known != m_menus.end())
        return *known;
    QMenu* made = m_menus.emplace_back(new QMenu(name.title, this));
    made->setObjectName(id);
    return made;
}

void Editor::showInSource(Span span) {
    m_source->select(span);
}

void Editor::showProblem(const Problem& problem) {
    reveal(problem);
    showInSource(problem.span);
}

void Editor::setHint(const QString& hint) {
    if (std::exchange(m_hint, hint) != hint)
        emit statusChanged();
}

void Editor::setReadout(const QString& readout) {
    if (std::exchange(m_readout, readout) != readout)
        emit statusChanged();
}

void Editor::arrangePanels() {
    resizeDocks({m_problemsDock}, {std::max(120, height() / 5)}, Qt::Vertical);
}

} // namespace triptych
