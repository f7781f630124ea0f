#include "core/colorban/solver/general/mobility.h"

#include <algorithm>

namespace triptych::colorban::solver {
namespace {

/// Beyond this sense it is quicker to assume that there is a leader than to look for one.
constexpr int kFarthestLeader = 2;

} // namespace

Mobility::Mobility(const Engine& engine, std::optional<Breed> extra) : m_engine(engine) {
    std::array<bool, kMoverBreeds> present{};
    for (int mover = 0; mover < engine.moverCount(); ++mover)
        present[engine.breedOf(mover).index()] = true;
    for (int index = 0; index < kMoverBreeds; ++index) {
        const Breed breed = Breed::fromIndex(index);
        if (!present[index] && breed != extra)
            continue;
        m_breeds.push_back(breed);
        m_herdsThrough |= engine.game().herdSense > 0 && engine.game().outcome(breed, breed) == Interaction::Pass;
        if (breed.race == Race::Hero || hasChains())
            m_actors.push_back(breed);
    }
    for (const Breed actor : m_actors) {
        for (const Breed met : m_breeds) {
            using enum Interaction;
            const Interaction outcome = engine.game().outcome(actor, met);
            m_reachesAnywhere |= hasChains() && outcome != Push && outcome != Pass && outcome != Block;
        }
    }
}

std::vector<PossibleStep> Mobility::steps(Breed breed, int cell) const {
    std::vector<PossibleStep> steps;
    if (!mayStand(cell, breed))
        return steps;
    const auto isJumped = [&](Breed met) { return m_engine.game().outcome(breed, met) == Interaction::Jump; };
    const bool isHero = breed.race == Race::Hero;
    for (const Direction direction : kDirections) {
        const int next = cell + m_engine.offset(direction);
        const int beyond = next + m_engine.offset(direction);
        addLedSteps(breed, cell, direction, steps);
        if (!admits(next, breed))
            continue;
        if (isHero || m_reachesAnywhere)
            steps.push_back({next, {next, next}});
        else if (mayFollow(breed, cell, direction))
            steps.push_back({next, {next, next}, true});
        if (isHero && admits(beyond, breed) && std::ranges::any_of(m_breeds, isJumped))
            steps.push_back({beyond, {beyond, beyond}});
    }
    return steps;
}

// The steps toward `direction` that come of being met by another piece.
void Mobility::addLedSteps(Breed breed, int cell, Direction direction, std::vector<PossibleStep>& steps) const {
    const int offset = m_engine.offset(direction);
    const int behind = cell - offset;
    const int next = cell + offset;
    const int beyond = next + offset;
    for (const Breed actor : m_actors) {
        if (!admits(cell, actor))
            continue;
        const Interaction outcome = m_engine.game().outcome(actor, breed);
        const bool faces = mayStand(next, actor);
        if (outcome == Interaction::Push && mayStand(behind, actor) && admits(next, breed))
            steps.push_back({next, {behind, behind}});
        else if (outcome == Interaction::Pull && faces && admits(beyond, actor) && admits(next, breed))
            steps.push_back({next, {beyond, beyond}});
        else if (outcome == Interaction::Swap && faces && admits(next, breed))
            steps.push_back({next, {next, next}});
        else if (outcome == Interaction::Leap && faces && admits(beyond, breed))
            steps.push_back({beyond, {next, next}});
    }
}

bool Mobility::mayFollow(Breed breed, int cell, Direction direction) const {
    const int sense = m_engine.game().herdSense;
    if (sense <= 0 || !m_engine.isInPlay(cell))
        return false;
    if (sense > kFarthestLeader)
        return true;
    std::vector<PossibleStep> leads;
    for (int y = -sense; y <= sense; ++y) {
        for (int x = -sense; x <= sense; ++x) {
            const int leader = cell + x + y * m_engine.offset(Direction::Down);
            if (leader != cell && mayStand(leader, breed))
                addLedSteps(breed, leader, direction, leads);
        }
    }
    return !leads.empty();
}

bool Mobility::admits(int cell, Breed breed) const {
    return cell >= 0 && cell < m_engine.cellCount() && m_engine.admits(cell, breed);
}

// A piece may start where it could not go.
bool Mobility::mayStand(int cell, Breed breed) const {
    if (cell < 0 || cell >= m_engine.cellCount())
        return false;
    const int mover = m_engine.moverAt(cell);
    return m_engine.admits(cell, breed) || (mover != Engine::kNobody && m_engine.breedOf(mover) == breed);
}

} // namespace triptych::colorban::solver
