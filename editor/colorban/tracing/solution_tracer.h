#pragma once

#include "core/work/live_job.h"
#include "editor/colorban/board/board_view.h"
#include "editor/shell/look/actions.h"

class QLabel;

namespace triptych::colorban {

class LiveSolver;
class PlayDriver;

/// The switches under the canvas that draw a solution on the level. The solution is the play-test's line if that wins,
/// else the shortest stored one, else the one that the solver has found.
class SolutionTracer : public QWidget {
    Q_OBJECT

public:
    SolutionTracer(Editor& editor, CollectionDocument& document, BoardView& board, const PlayDriver& driver,
                   const LiveSolver& solver);

    /// Returns the switches, for a menu.
    const QList<QAction*>& switches() const { return m_switches; }

private:
    void addSwitch(Editor& editor, TraceLayer layer, const ActionSpec& spec, const QString& shortName);
    void trace(Job& job);
    void outdate();
    void take(std::shared_ptr<const SolutionTrace> trace, const QString& note);
    void draw();

    CollectionDocument& m_document;
    BoardView& m_board;
    const PlayDriver& m_driver;
    const LiveSolver& m_solver;
    QList<QAction*> m_switches;
    QLabel* m_note;
    ShownTrace m_shown;
    LiveJob m_job;
};

} // namespace triptych::colorban
