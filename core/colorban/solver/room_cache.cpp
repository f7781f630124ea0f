#include "core/colorban/solver/room_cache.h"

#include "core/colorban/solver/general/step_table_cache.h"
#include "core/colorban/solver/pushes/box_reach_cache.h"

namespace triptych::colorban {

namespace {

// Describes all that a step table depends on, but for the rules: the width, the number of pieces of each breed, and
// what each cell is to those breeds.
std::vector<std::uint64_t> describeRoom(const Engine& position) {
    std::vector<std::uint64_t> room(kMoverBreeds);
    for (int mover = 0; mover < position.moverCount(); ++mover)
        ++room[position.breedOf(mover).index()];
    std::vector<Breed> breeds;
    for (int index = 0; index < kMoverBreeds; ++index) {
        // The solver finds the targets of all colours by asking where a black piece is home.
        if (room[index] > 0 || Breed::fromIndex(index).colour == kBlack)
            breeds.push_back(Breed::fromIndex(index));
    }
    room.push_back(position.offset(Direction::Down));
    for (int cell = 0; cell < position.cellCount(); ++cell) {
        // A piece may start on a cell that it could not enter, and then has steps from there.
        const int mover = position.moverAt(cell);
        const bool startsForbidden = mover != Engine::kNobody && !position.admits(cell, position.breedOf(mover));
        std::uint64_t bits = startsForbidden ? position.breedOf(mover).index() + 1 : 0;
        bits = 2 * bits + position.isInPlay(cell);
        for (const Breed breed : breeds)
            bits = 2 * (2 * bits + position.admits(cell, breed)) + position.isHome(cell, breed);
        room.push_back(bits);
    }
    return room;
}

} // namespace

std::shared_ptr<solver::BoxReachCache> RoomCache::boxReachFor(const solver::SokobanLevel& level) {
    if (level.size() > solver::BoxReachCache::kMostFloorCells)
        return nullptr;
    const std::lock_guard lock(m_mutex);
    if (!m_boxReach || !m_boxReach->fits(level))
        m_boxReach = std::make_shared<solver::BoxReachCache>(level);
    return m_boxReach;
}

std::shared_ptr<solver::StepTableCache> RoomCache::stepTablesFor(const Engine& position) {
    std::vector<std::uint64_t> room = describeRoom(position);
    const std::lock_guard lock(m_mutex);
    if (room != m_room || position.game() != m_game) {
        m_stepTables = std::make_shared<solver::StepTableCache>();
        m_game = position.game();
        m_room = std::move(room);
    }
    return m_stepTables;
}

} // namespace triptych::colorban
