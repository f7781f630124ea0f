#include "core/colorban/solver/general/team_search.h"

#include <algorithm>

namespace triptych::colorban::solver {

bool TeamSearch::fits(const Engine& engine) {
    if (engine.game().deepnessLimit != 1 || !TeamWalks::fits(engine) ||
        std::ssize(engine.heroes()) == engine.moverCount())
        return false;
    for (const int hero : engine.heroes()) {
        for (int cell = 0; cell < engine.cellCount(); ++cell) {
            if (engine.isHome(cell, engine.breedOf(hero)))
                return false;
        }
    }
    return true;
}

TeamSearch::TeamSearch(const Engine& start, StepTableCache& cache, const WorkMeter& limits)
    : Search(limits), m_engine(start), m_codec(start), m_mobility(start),
      m_matching(start, m_mobility, Race::Box, cache, meter()), m_walks(start, meter()), m_table(m_codec.words()),
      m_boxSpots(start.moverCount() - start.heroes().size()), m_effects(m_walks.count() * m_walks.heroCount() * kSides),
      m_scratch(m_walks.count() / 64 + 1), m_cells(start.moverCount()), m_key(m_codec.words()) {
    Placement placement{};
    for (int hero = 0; hero < m_walks.heroCount(); ++hero) {
        placement[hero] = m_walks.spotOf(start.positions()[start.heroes()[hero]]);
        m_actorsOnHero[hero] = actorsOn(start.breedOf(start.heroes()[hero]));
    }
    for (int mover = 0; mover < start.moverCount(); ++mover) {
        if (start.breedOf(mover).race != Race::Hero)
            m_boxes.push_back(mover);
    }
    offer({kNoNode, addArrangement(), {}, placement, 0});
}

Outcome TeamSearch::advance() {
    if (m_open.empty())
        return Outcome::Exhausted;
    const NodeId id = m_open.pop();
    const Node node = m_nodes[id];
    markBoxes(node.arrangement);
    m_walks.setBoxes(boxesOf(node.arrangement));
    std::ranges::fill(m_scratch, 0);
    const std::span<const Placement> placements = m_walks.explore(node.arrival, m_scratch);
    m_placements.assign(placements.begin(), placements.end());
    for (std::size_t i = 0; i < m_placements.size() && !m_won && !meter().mustStop(); ++i)
        addActions(id, m_placements[i]);
    return m_won ? Outcome::Solved : Outcome::Searching;
}

std::vector<CellMove> TeamSearch::solution() {
    std::vector<Node> way{*m_won};
    while (way.back().parent != kNoNode)
        way.push_back(m_nodes[way.back().parent]);
    std::vector<CellMove> moves;
    for (std::size_t at = way.size() - 1; at > 0; --at) {
        const Action& action = way[at - 1].action;
        m_walks.setBoxes(boxesOf(way[at].arrangement));
        m_walks.addMoves(way[at].arrival, action.placement, moves);
        moves.push_back({m_walks.cellOf(action.placement[action.hero]), action.side});
    }
    return moves;
}

std::size_t TeamSearch::bytes() const {
    // Each set is a block of its own, which costs about this much beside its words.
    constexpr std::size_t kBytesPerBlock = 64;
    return m_matching.bytes() + m_table.bytes() + m_arrangements.bytes() + m_boxSpots.bytes() + m_nodes.bytes() +
           m_open.bytes() + m_effects.size() * sizeof(Effect) +
           m_reached.size() * (m_scratch.size() * sizeof(Word) + kBytesPerBlock);
}

void TeamSearch::markBoxes(NodeId arrangement) {
    m_marks.assign(m_walks.wall() + 1, {});
    for (std::size_t box = 0; box < m_boxes.size(); ++box) {
        const Spot spot = boxesOf(arrangement)[box];
        const Breed breed = m_engine.breedOf(m_boxes[box]);
        m_marks[spot].breed = 1U << breed.index();
        m_marks[spot].actors = actorsOn(breed);
        for (int side = 0; side < kSides && m_engine.game().herdSense > 0; ++side)
            m_marks[m_walks.next(spot, side)].breedsBeside[side / 2] |= m_marks[spot].breed;
    }
}

void TeamSearch::addActions(NodeId id, const Placement& placement) {
    const int heroes = m_walks.heroCount();
    for (int hero = 0; hero < heroes; ++hero)
        m_marks[placement[hero]].actors = m_actorsOnHero[hero];
    for (int hero = 0; hero < heroes; ++hero) {
        for (int side = 0; side < kSides && !m_won; ++side) {
            if ((m_marks[m_walks.next(placement[hero], side)].actors >> hero & 1) == 0)
                continue;
            const Action action{placement, std::uint8_t(hero), std::uint8_t(side)};
            const Effect& effect = effectOf(id, action);
            Placement arrival = placement;
            for (int each = 0; each < heroes; ++each)
                arrival[each] = effect.moved[each] == m_walks.wall() ? placement[each] : effect.moved[each];
            if (effect.arrangement != kNoNode)
                offer({id, effect.arrangement, action, arrival, m_nodes[id].depth + 1});
        }
    }
    for (int hero = 0; hero < heroes; ++hero)
        m_marks[placement[hero]].actors = 0;
    meter().spend(2 * std::int64_t(heroes));
}

// Returns one bit for each hero that can do something to a piece of this breed.
std::uint8_t TeamSearch::actorsOn(Breed breed) const {
    std::uint8_t actors = 0;
    for (int hero = 0; hero < m_walks.heroCount(); ++hero)
        actors |= int(m_engine.game().outcome(m_engine.breedOf(m_engine.heroes()[hero]), breed) != Interaction::Block)
                  << hero;
    return actors;
}

// Another hero matters to an action on a box only just behind the hero, just beyond the box, or in line with a box that
// might follow. So the rules engine is asked once for all placements that agree on those spots.
const TeamSearch::Effect& TeamSearch::effectOf(NodeId id, const Action& action) {
    const Spot from = action.placement[action.hero];
    const Spot met = m_walks.next(from, action.side);
    Placement relevant = action.placement;
    for (int other = 0; other < m_walks.heroCount(); ++other) {
        const Spot spot = relevant[other];
        const bool matters = m_marks[met].breed == 0 || spot == from ||
                             spot == m_walks.next(from, opposite(action.side)) ||
                             spot == m_walks.next(met, action.side) ||
                             (m_marks[spot].breedsBeside[action.side / 2] & m_marks[met].breed) != 0;
        relevant[other] = matters ? spot : m_walks.wall();
    }
    Effect& effect = m_effects[(m_walks.numberOf(relevant) * m_walks.heroCount() + action.hero) * kSides + action.side];
    if (effect.node == id)
        return effect;

    effect = {id};
    for (std::size_t box = 0; box < m_boxes.size(); ++box)
        m_cells[m_boxes[box]] = m_walks.cellOf(boxesOf(m_nodes[id].arrangement)[box]);
    for (int hero = 0; hero < m_walks.heroCount(); ++hero)
        m_cells[m_engine.heroes()[hero]] = m_walks.cellOf(action.placement[hero]);
    m_engine.setPositions(m_cells);
    meter().spend(PositionTable::kWorkPerNewKey + m_engine.moverCount());
    const int mover = m_engine.heroes()[action.hero];
    if (!m_engine.move({mover, kDirections[action.side]}))
        return effect;
    if (m_engine.isWon())
        m_won = {id, kNoNode, action};
    effect.arrangement = addArrangement();
    for (int hero = 0; hero < m_walks.heroCount(); ++hero) {
        const Spot spot = m_walks.spotOf(m_engine.positions()[m_engine.heroes()[hero]]);
        effect.moved[hero] = spot == action.placement[hero] ? m_walks.wall() : spot;
    }
    return effect;
}

// Returns the number of the arrangement of the engine's boxes.
NodeId TeamSearch::addArrangement() {
    m_codec.encode(m_engine.positions(), m_key);
    const auto entry = m_table.insert(m_codec.boxesOf(m_key));
    if (entry.isNew) {
        std::ranges::transform(m_boxes, &m_boxSpots.append(),
                               [this](int box) { return m_walks.spotOf(m_engine.positions()[box]); });
        const std::optional<int> distance = m_matching.distance(m_engine);
        m_arrangements.append() = {distance.value_or(0), distance ? NodeId(m_reached.size()) : kNoNode};
        if (distance)
            m_reached.emplace_back(m_scratch.size());
    }
    return entry.id;
}

void TeamSearch::offer(const Node& node) {
    const Arrangement& arrangement = m_arrangements[node.arrangement];
    const int number = m_walks.numberOf(node.arrival);
    if (arrangement.reached == kNoNode || (m_reached[arrangement.reached][number / 64] >> (number % 64) & 1) != 0)
        return;
    m_walks.setBoxes(boxesOf(node.arrangement));
    m_walks.explore(node.arrival, m_reached[arrangement.reached]);
    m_nodes.append() = node;
    // A step that is still to go counts as three that were made.
    constexpr int kDistanceWeight = 3;
    m_open.push(kDistanceWeight * arrangement.distance + node.depth, m_nodes.size() - 1);
}

} // namespace triptych::colorban::solver
