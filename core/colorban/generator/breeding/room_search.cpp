#include "core/colorban/generator/breeding/room_search.h"

#include "core/colorban/generator/starts/hardest_starts.h"
#include "core/colorban/identity/areas.h"

#include <ranges>

namespace triptych::colorban::generator {

RoomSearch::RoomSearch(Board board, const Game& game, const std::vector<Game>& plainerGames, size_t mostPositions,
                       BackwardSearch::Breadth breadth, Budget& budget)
    : m_board(std::move(board)), m_engine(m_board, game), m_plainerGames(plainerGames), m_mostPositions(mostPositions),
      m_breadth(breadth), m_budget(budget), m_search(searched(m_engine)) {}

std::unique_ptr<BackwardSearch> RoomSearch::searched(const Engine& engine) {
    auto search = BackwardSearch::of(engine, m_mostPositions, [this] { return m_budget.mustStop(); }, m_breadth);
    m_budget.spend(search ? search->work() : 1);
    return search;
}

int RoomSearch::lastWithin(int runs) const {
    const auto positions = std::views::iota(0, size());
    const auto end = std::ranges::partition_point(positions, [&](int position) { return runsOf(position) <= runs; });
    return static_cast<int>(end - positions.begin()) - 1;
}

// A level that starts with most boxes at home looks won. In a short one, none is worth moving away and back.
bool RoomSearch::hasManyBoxesHome(std::span<const int> cells, int runs) const {
    constexpr int kShortLevelRuns = 10;
    int boxes = 0;
    int home = 0;
    for (int mover = 0; mover < m_engine.moverCount(); ++mover) {
        const Breed breed = m_engine.breedOf(mover);
        boxes += breed.race == Race::Box ? 1 : 0;
        home += breed.race == Race::Box && m_engine.isHome(cells[mover], breed) ? 1 : 0;
    }
    return home > (runs < std::min(2 * boxes, kShortLevelRuns) ? 0 : boxes / 2);
}

// Without this test, most rooms grow a niche from which the hero has one push. That adds a run, and no thought.
bool RoomSearch::hasForcedOpening(std::span<const int> cells, int runs) {
    // The shortest levels have no room for a choice.
    constexpr int kFewestRuns = 6;
    if (runs < kFewestRuns || m_engine.heroes().size() > 1)
        return false;
    const int hero = m_engine.heroes().front();
    std::vector<int> walked(cells.begin(), cells.end());
    m_engine.setPositions(walked);
    int choices = 0;
    for (const int cell : walkingArea(m_engine, hero)) {
        walked[hero] = cell;
        m_engine.setPositions(walked);
        for (const Direction direction : kDirections)
            choices += m_engine.plan({hero, direction}) && m_engine.met() != Engine::kNobody ? 1 : 0;
    }
    return choices < 2;
}

bool RoomSearch::winsInPlainerGame(std::span<const int> cells) {
    for (size_t game = 0; game < m_plainerGames.size(); ++game) {
        if (game == m_plainerSearches.size())
            m_plainerSearches.push_back(searched(Engine(m_board, m_plainerGames[game])));
        if (m_plainerSearches[game]->find(cells))
            return true;
    }
    return false;
}

std::optional<int> RoomSearch::goodStartFrom(int position) {
    // If so many are all poor, the room is.
    constexpr int kMostLookedAt = 400;
    for (const int first = std::max(position - kMostLookedAt, 0); position > first && runsOf(position) > 0;
         --position) {
        m_budget.spend(1);
        const std::vector<int> cells = m_search->cellsOf(position);
        if (!hasManyBoxesHome(cells, runsOf(position)) && !hasForcedOpening(cells, runsOf(position)) &&
            !winsInPlainerGame(cells))
            return position;
    }
    return std::nullopt;
}

std::optional<Start> RoomSearch::startAt(int position) const {
    std::optional<Start> start = replayedStart(m_engine, *m_search, position);
    if (!start)
        return std::nullopt;
    // Each walk of a solution is a small search.
    constexpr size_t kWorkPerMove = 10;
    m_budget.spend(kWorkPerMove * start->solution.size());
    Engine engine(start->board, m_engine.game());
    std::vector<bool> hasMoved(engine.moverCount());
    for (const Move move : start->solution) {
        engine.move(move);
        for (const Step& step : engine.steps())
            hasMoved[step.mover] = true;
    }
    for (int mover = 0; mover < engine.moverCount(); ++mover) {
        if (!hasMoved[mover] && engine.breedOf(mover).race == Race::Box)
            return std::nullopt;
    }
    return start;
}

} // namespace triptych::colorban::generator
