#pragma once

#include "editor/colorban/play/play_driver.h"
#include "editor/colorban/solving/live_solver.h"

namespace triptych::colorban {

/// Follows the play-test with the solver: it tells the player once the position is lost and why, and gives hints.
class Adviser : public QObject {
    Q_OBJECT

public:
    Adviser(PlayDriver& driver, const LiveSolver& solver);

    /// Shows the next move of a way to win, as soon as one is found.
    void hint();

private:
    void search(Job& job, bool asked);
    void tellLoss();
    Moves expectedRest() const;
    void advise(const Solution& solution, bool asked);

    PlayDriver& m_driver;
    const LiveSolver& m_solver;
    Moves m_winning; ///< from the start, through a position that the player was in
    LiveJob m_following;
    Job m_hinting;
    Job m_explaining;
};

} // namespace triptych::colorban
