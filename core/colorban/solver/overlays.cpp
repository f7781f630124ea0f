#include "core/colorban/solver/overlays.h"

#include "core/colorban/solver/general/step_distances.h"

namespace triptych::colorban {
namespace {

// The cells in play that hang together with some hero's.
std::vector<bool> insideCells(const Engine& engine) {
    std::vector<bool> inside(engine.cellCount());
    std::vector<int> open;
    for (const int hero : engine.heroes())
        open.push_back(engine.positions()[hero]);
    while (!open.empty()) {
        const int cell = open.back();
        open.pop_back();
        for (const Direction direction : kDirections) {
            const int next = cell + engine.offset(direction);
            if (engine.isInPlay(next) && !inside[next]) {
                inside[next] = true;
                open.push_back(next);
            }
        }
    }
    return inside;
}

} // namespace

std::vector<QPoint> deadCells(const Engine& position, Breed breed) {
    if (breed.layer() != Layer::Mover)
        return {};
    std::vector<int> homes;
    for (int cell = 0; cell < position.cellCount(); ++cell) {
        if (position.isHome(cell, breed))
            homes.push_back(cell);
    }
    solver::WorkMeter meter;
    const solver::Mobility mobility(position, breed);
    const auto distances = solver::StepDistances(position, mobility, breed, meter).distancesTo(homes, meter);
    const std::vector<bool> inside = insideCells(position);
    std::vector<QPoint> dead;
    for (int cell = 0; cell < position.cellCount(); ++cell) {
        if (inside[cell] && position.admits(cell, breed) && distances[cell] == solver::StepDistances::kUnreachable)
            dead.push_back(position.pointOf(cell));
    }
    return dead;
}

std::vector<QPoint> unusedFloor(const Engine& position, std::span<const Move> moves) {
    std::vector<bool> unused = insideCells(position);
    for (const int cell : position.positions())
        unused[cell] = false;
    Engine engine = position;
    for (std::size_t i = 0; i < moves.size() && engine.move(moves[i]); ++i) {
        for (const Step& step : engine.steps()) {
            for (int cell = step.to; cell != step.from; cell -= engine.offset(step.direction))
                unused[cell] = false;
        }
    }
    std::vector<QPoint> floor;
    for (int cell = 0; cell < engine.cellCount(); ++cell) {
        if (unused[cell] && !engine.isHome(cell, Breed{Race::Box}) && !engine.isHome(cell, Breed{Race::Hero}))
            floor.push_back(engine.pointOf(cell));
    }
    return floor;
}

} // namespace triptych::colorban
