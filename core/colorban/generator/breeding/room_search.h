#pragma once

#include "core/colorban/generator/breeding/budget.h"
#include "core/colorban/generator/starts/backward_search.h"
#include "core/colorban/generator/starts/start.h"

namespace triptych::colorban::generator {

/// Finds the starts of one room that would make a good level.
class RoomSearch {
public:
    /// Searches the room backward. The board's movers may stand anywhere. The plainer games and the budget must outlive
    /// this object.
    RoomSearch(Board board, const Game& game, const std::vector<Game>& plainerGames, size_t mostPositions,
               BackwardSearch::Breadth breadth, Budget& budget);

    /// Returns the number of positions that can be won.
    int size() const { return m_search ? m_search->size() : 0; }
    /// Returns the most runs that any start takes.
    int mostRuns() const { return size() == 0 ? 0 : runsOf(size() - 1); }
    int runsOf(int position) const { return m_search->runsOf(position); }
    /// Returns how many pieces can never leave their place in the won position.
    int fixedPieces() const { return m_search ? m_search->fixedPieces() : 0; }

    /// Returns the last position that takes at most that many runs, or -1.
    int lastWithin(int runs) const;
    /// Returns the position itself or one shortly before it that is a good start: few boxes are at home, the first
    /// interaction is a choice, and it cannot be won in any plainer game.
    std::optional<int> goodStartFrom(int position);
    /// Returns the position with its solution, unless a box never moves in that.
    std::optional<Start> startAt(int position) const;

private:
    bool hasManyBoxesHome(std::span<const int> cells, int runs) const;
    bool hasForcedOpening(std::span<const int> cells, int runs);
    bool winsInPlainerGame(std::span<const int> cells);
    std::unique_ptr<BackwardSearch> searched(const Engine& engine);

    Board m_board;
    Engine m_engine;
    const std::vector<Game>& m_plainerGames;
    size_t m_mostPositions;
    BackwardSearch::Breadth m_breadth;
    Budget& m_budget;
    std::unique_ptr<BackwardSearch> m_search;
    /// One for each plainer game that has been needed so far.
    std::vector<std::unique_ptr<BackwardSearch>> m_plainerSearches;
};

} // namespace triptych::colorban::generator
