#pragma once

#include "core/ultrapool/balance/balance.h"
#include "core/ultrapool/balance/proposer.h"
#include "core/ultrapool/balance/trial_games.h"

namespace triptych::ultrapool {

/// One search for fair arrangements of a table's balls. It goes in passes. Each thinks up many arrangements, thins them
/// out by short games, plays whole games on the best two, and confirms on fresh games any that looks fair. It moves one
/// more ball only when the passes with fewer have not come close.
class BalanceSearch {
public:
    BalanceSearch(const SelfPlay& request, GamePosition opening, const std::stop_token& stop, BalanceProgress progress);

    /// Searches for `count` candidates that move some of the opening's balls. Call it once, or placeBalls() once.
    Balance moveBalls(int count);
    /// Searches for `count` candidates that give a cell to each of the opening's balls, which have none.
    Balance placeBalls(int count);

private:
    /// Runs one pass over what `propose` thinks up, and makes the best of them `m_best` if it is better.
    void runPass(const std::function<Changes()>& propose, int count);
    std::vector<Arrangement> race(std::vector<Arrangement> field);
    /// Plays fresh games until they show the arrangement's bias to be within `limit`, or make that unlikely.
    bool confirm(Arrangement& arrangement, double limit, WinCounts& fresh);
    bool wantsPass(int count);
    double costOf(const Arrangement& arrangement) const;
    Candidate candidateOf(const Arrangement& arrangement, const WinCounts& games) const;
    Balance finish();
    void report() const;

    SharedTableLayout m_layout;
    TrialGames m_trials;
    Proposer m_proposer;
    BalanceProgress m_progress;
    Balance m_result;
    /// These are the best arrangement that moves as many balls as the search is trying, and the best of any.
    std::optional<Arrangement> m_best;
    std::optional<Arrangement> m_nearest;
    std::vector<Changes> m_tried;
    int m_passes = 0;
    int m_passesSinceFair = 0;
    /// The share of games with no winner that a candidate may have.
    double m_mostUndecided;
};

} // namespace triptych::ultrapool
