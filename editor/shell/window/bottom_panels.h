#pragma once

#include "editor/shell/window/editor.h"

namespace triptych {

/// The docks that share the space below the level with Problems. They take no room until one is asked for, by its
/// button beside the tabs. Problems opens by itself for a file that has some when it is opened, and closes when the
/// last is gone. It does not open in the middle of the work, which would move the level under the pointer.
class BottomPanels : public QObject {
    Q_OBJECT

public:
    /// The editor must have added all its panels.
    explicit BottomPanels(Editor& editor);

    const Document& document() const { return m_editor.document(); }
    /// Returns the docks, with Problems first.
    const QList<QDockWidget*>& docks() const { return m_docks; }
    /// Returns whether the user can see the dock: it is neither closed nor behind another.
    static bool isInFront(const QDockWidget& dock);
    /// Shows the dock in place of the others or, if it is in front, closes them all.
    void toggle(QDockWidget* dock);

    /// Closes them all, which is how a layout begins.
    void closeAll() { closeThoseWith(m_docks.front()); }
    /// Opens or closes Problems as this document needs, in a layout that may have come from another.
    void suitDocument();
    /// Call this before the layout is replaced. If Problems is open, suitDocument() will open it again.
    void noteProblemsShown() { m_owesProblems = m_owesProblems || isInFront(*m_docks.front()); }

signals:
    /// A dock has come to the front or has left it.
    void changed();

private:
    void followProblems();
    void closeThoseWith(QDockWidget* dock);

    Editor& m_editor;
    QList<QDockWidget*> m_docks;
    bool m_wasChecked = false;
    bool m_hadProblems = false;
    /// Problems is to open at the next chance, if there are any.
    bool m_owesProblems = false;
};

} // namespace triptych
