#pragma once

#include "core/colorban/generator/breeding/room_mutator.h"
#include "core/colorban/generator/breeding/room_search.h"

#include <unordered_map>

namespace triptych::colorban::generator {

/// Breeds one room by simulated annealing. A room's merit is the runs of its hardest good start, less a little for each
/// cell of floor.
class Breeder {
public:
    /// The game and the budget must outlive the breeder. The same seed and amount of work give the same level.
    Breeder(const Game& game, const PieceSet& pieces, RoomPlan plan, std::array<quint32, 2> seed,
            BackwardSearch::Breadth breadth, Budget& budget);

    /// Breeds until that part of the budget is used, or soon after a start takes `wantedRuns`. It then walls up each
    /// cell that the level is as deep without. A further call goes on from that room. It returns nothing if no room had
    /// a good start.
    std::optional<Start> breed(int wantedRuns, double untilUsed);
    /// Returns the games in which the bred levels cannot be won. They become fewer if no room needs every rule.
    const std::vector<Game>& gamesThatLose() const { return m_plainerGames; }

private:
    struct Candidate {
        Room room;
        double merit = 0;
        /// These are the runs of its good start, or 0 if it has none.
        int runs = 0;
        /// This is only worked out for a room that is the best so far.
        std::optional<Start> start;
    };

    std::optional<Candidate> judged(const Room& room, double leastMerit, int leastRunsForStart);
    void consider(const std::optional<Room>& room, double leastMerit);
    void askForFewerRules();
    void trim();

    const Game& m_game;
    PieceSet m_pieces;
    std::vector<Game> m_plainerGames;
    Budget& m_budget;
    QRandomGenerator m_random;
    RoomMutator m_mutator;
    BackwardSearch::Breadth m_breadth;
    size_t m_mostPositions;

    bool m_asksForEveryRule = true;
    int m_wantedRuns = 0;
    std::optional<Candidate> m_current;
    std::optional<Candidate> m_best;
    /// The most merit that a room can have, by its hash. Annealing comes back to the same rooms often.
    std::unordered_map<size_t, double> m_mostMerits;
};

} // namespace triptych::colorban::generator
