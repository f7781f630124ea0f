#include "editor/shell/window/bottom_panels.h"

#include <QDockWidget>
#include <QGuiApplication>

namespace triptych {

BottomPanels::BottomPanels(Editor& editor) : QObject(&editor), m_editor(editor) {
    auto* problems = editor.findChild<QDockWidget*>("dock.problems");
    m_docks << problems << editor.tabifiedDockWidgets(problems);
    for (const QDockWidget* dock : std::as_const(m_docks))
        connect(dock, &QDockWidget::visibilityChanged, this, &BottomPanels::changed);
    connect(&editor.document(), &Document::problemsChanged, this, &BottomPanels::followProblems);
}

bool BottomPanels::isInFront(const QDockWidget& dock) {
    // Qt keeps a dock that is behind another shown, and moves it out of the window.
    return !dock.isHidden() && (dock.isFloating() || dock.geometry().right() >= 0);
}

void BottomPanels::closeThoseWith(QDockWidget* dock) {
    // One that the user has moved elsewhere is on its own.
    for (QDockWidget* other : std::as_const(m_docks)) {
        const auto isBelow = [this](QDockWidget* each) {
            return !each->isFloating() && m_editor.dockWidgetArea(each) == Qt::BottomDockWidgetArea;
        };
        if (other == dock || (isBelow(dock) && isBelow(other)))
            other->hide();
    }
}

void BottomPanels::toggle(QDockWidget* dock) {
    const bool wasInFront = isInFront(*dock);
    closeThoseWith(dock);
    if (!wasInFront) {
        dock->show();
        dock->raise();
    }
    emit changed();
}

void BottomPanels::suitDocument() {
    QDockWidget* problems = m_docks.front();
    if (document().problems().empty()) {
        if (isInFront(*problems))
            closeThoseWith(problems);
    } else if (std::exchange(m_owesProblems, false) && std::ranges::all_of(m_docks, &QWidget::isHidden)) {
        problems->show();
    }
}

void BottomPanels::followProblems() {
    const bool hasProblems = !document().problems().empty();
    const bool isFirst = !std::exchange(m_wasChecked, true);
    const bool areGone = std::exchange(m_hadProblems, hasProblems) && !hasProblems;
    m_owesProblems = m_owesProblems || (isFirst && hasProblems);
    if ((isFirst || areGone) && m_editor.isVisible() && QGuiApplication::mouseButtons() == Qt::NoButton)
        suitDocument();
}

} // namespace triptych
