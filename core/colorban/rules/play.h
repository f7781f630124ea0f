#pragma once

#include "core/colorban/rules/engine.h"

namespace triptych::colorban {

/// A game in progress: the moves so far, their counts, and the way back.
class Play {
public:
    Play(const Board& board, const Game& game) : m_engine(board, game) {}

    /// Makes the move and records it. Returns false if it is refused; the engine's `refusal` then says why.
    bool move(Move move);
    /// Makes the moves up to the first that is refused. Returns whether all were made.
    bool replay(std::span<const Move> moves);
    /// Takes back the last move. Returns false if there is none.
    bool undo();

    const Engine& engine() const { return m_engine; }
    bool isWon() const { return m_engine.isWon(); }
    Counts counts() const { return m_turns.empty() ? Counts() : m_turns.back().counts; }
    const std::vector<Move>& moves() const { return m_moves; }
    /// Returns the steps of all pieces that moved in the move with that index.
    std::span<const Step> stepsOfMove(size_t index) const;

    /// Returns the hero whose turn follows `hero`'s in a multiplayer map: the first one of the next breed.
    int heroAfter(int hero) const;

private:
    struct Turn {
        size_t endStep = 0;
        Counts counts;
        int lastMet = Engine::kNobody;
    };

    Engine m_engine;
    std::vector<Move> m_moves;
    std::vector<Turn> m_turns;
    std::vector<Step> m_steps;
};

} // namespace triptych::colorban
