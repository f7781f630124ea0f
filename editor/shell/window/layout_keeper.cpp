#include "editor/shell/window/layout_keeper.h"

#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QScopedValueRollback>

namespace triptych {

LayoutKeeper::LayoutKeeper(Editor& editor, QString key)
    : QObject(&editor), m_editor(editor), m_key(std::move(key)), m_bottom(new BottomPanels(editor)) {
    // An action may bring a panel up, which counts as the user's doing. Problems comes and goes by itself.
    for (const QDockWidget* dock : editor.panels()) {
        if (dock != m_bottom->docks().front())
            connect(dock, &QDockWidget::visibilityChanged, this, [this] { setSettling(m_isSettling && m_isApplying); });
    }
}

void LayoutKeeper::restore() {
    if (m_standard.isEmpty())
        m_standard = m_editor.saveState();
    m_remembered = m_editor.host().preferences().value(m_key).toByteArray();
    // A layout that another tab of this kind has not changed is in place already.
    if (m_remembered.isEmpty() || m_remembered != m_editor.saveState())
        apply(m_remembered);
    m_bottom->suitDocument();
    m_isShown = true;
    setSettling(true);
}

void LayoutKeeper::followSize() {
    if (!m_isSettling || m_isApplying)
        return;
    m_bottom->noteProblemsShown();
    apply(m_remembered);
}

void LayoutKeeper::apply(const QByteArray& layout) {
    const QScopedValueRollback applying(m_isApplying, true);
    if (layout.isEmpty() || !m_editor.restoreState(layout)) {
        m_editor.restoreState(m_standard);
        m_editor.layout()->activate();
        m_editor.arrangePanels();
        m_editor.layout()->activate();
        m_bottom->closeAll();
    }
    m_editor.layout()->activate();
    m_bottom->suitDocument();
    m_editor.layout()->activate();
}

void LayoutKeeper::store() {
    if (!std::exchange(m_isShown, false))
        return;
    m_bottom->noteProblemsShown();
    // Until the user has done anything, the layout is the remembered one, perhaps in a window of the wrong size.
    if (!m_isSettling)
        m_editor.host().preferences().setValue(m_key, m_editor.saveState());
    setSettling(false);
    // A floating dock is a window of its own, and would stay on screen over another tab.
    for (QDockWidget* dock : m_editor.panels()) {
        if (dock->isFloating())
            dock->hide();
    }
}

void LayoutKeeper::reset() {
    setSettling(false);
    apply({});
    m_bottom->docks().front()->setVisible(!m_editor.document().problems().empty());
}

void LayoutKeeper::setSettling(bool isSettling) {
    if (std::exchange(m_isSettling, isSettling) == isSettling)
        return;
    if (isSettling)
        qApp->installEventFilter(this);
    else
        qApp->removeEventFilter(this);
}

bool LayoutKeeper::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::ShortcutOverride)
        setSettling(false);
    return false;
}

} // namespace triptych
