#pragma once

#include "editor/colorban/board/board_view.h"
#include "editor/colorban/play/board_play_pane.h"
#include "editor/colorban/solving/live_solver.h"

namespace triptych::colorban {

/// Puts the solver into the editor: its badge, its menu, its marks on the canvas and its hints in the play-test.
class SolverTools : public QObject {
    Q_OBJECT

public:
    SolverTools(Editor& editor, CollectionDocument& document, BoardView& board, BoardPlayPane& play);

    /// Adds the panels Solutions and Solve All, as tabs beside that dock.
    void addPanels(QDockWidget* beside);

private:
    QList<QAction*> makeVerdictActions();
    QList<QAction*> makeOverlayActions();
    void store();
    void markCells();

    Editor& m_editor;
    CollectionDocument& m_document;
    BoardView& m_board;
    BoardPlayPane& m_play;
    LiveSolver* m_solver;
    QAction* m_live = nullptr;
    QAction* m_deadCells = nullptr;
    QAction* m_unusedFloor = nullptr;
    Job m_marking{Priority::Display, m_document.jobs()};
};

} // namespace triptych::colorban
