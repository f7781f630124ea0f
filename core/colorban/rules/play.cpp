#include "core/colorban/rules/play.h"

#include <algorithm>

namespace triptych::colorban {

bool Play::move(Move move) {
    if (!m_engine.move(move))
        return false;
    Turn turn = m_turns.empty() ? Turn() : m_turns.back();
    ++turn.counts.moves;
    if (const int met = m_engine.met(); met != Engine::kNobody) {
        ++turn.counts.interactions;
        turn.counts.changes += turn.lastMet != Engine::kNobody && turn.lastMet != met ? 1 : 0;
        turn.lastMet = met;
    }
    std::ranges::copy(m_engine.steps(), std::back_inserter(m_steps));
    turn.endStep = m_steps.size();
    m_turns.push_back(turn);
    m_moves.push_back(move);
    return true;
}

bool Play::replay(std::span<const Move> moves) {
    return std::ranges::all_of(moves, [this](Move next) { return move(next); });
}

bool Play::undo() {
    if (m_moves.empty())
        return false;
    const std::span<const Step> steps = stepsOfMove(m_moves.size() - 1);
    m_engine.undo(steps);
    m_steps.resize(m_steps.size() - steps.size());
    m_turns.pop_back();
    m_moves.pop_back();
    return true;
}

std::span<const Step> Play::stepsOfMove(size_t index) const {
    const size_t begin = index == 0 ? 0 : m_turns[index - 1].endStep;
    return std::span(m_steps).subspan(begin, m_turns[index].endStep - begin);
}

int Play::heroAfter(int hero) const {
    std::vector<int> firsts;
    const auto breedOf = [this](int mover) { return m_engine.breedOf(mover); };
    for (const int candidate : m_engine.heroes()) {
        if (std::ranges::count(firsts, breedOf(candidate), breedOf) == 0)
            firsts.push_back(candidate);
    }
    const size_t turn = std::ranges::find(firsts, breedOf(hero), breedOf) - firsts.begin();
    return firsts.size() < 2 ? hero : firsts[(turn + 1) % firsts.size()];
}

} // namespace triptych::colorban
