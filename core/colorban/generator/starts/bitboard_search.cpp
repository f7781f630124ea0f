#include "core/colorban/generator/starts/bitboard_search.h"

#include "core/colorban/generator/starts/won_positions.h"
#include "core/colorban/playtest/routes.h"

#include <algorithm>

namespace triptych::colorban::generator {
namespace {

/// The positions of one search may take this much, whatever its limit.
constexpr size_t kMostSearchBytes = 200 << 20;
/// A small room has about this many positions, and the table grows for a larger one.
constexpr size_t kFirstBuckets = 4096;
/// Each subset of the possible followers is a guess, so only this many are considered.
constexpr int kMostFollowers = 6;
/// A sampled search goes on from this many positions of each depth, since some of them lead nowhere.
constexpr int kSamples = 8;

/// The finaliser of SplitMix64. Sums of its values clash too rarely to matter, and every solution is replayed.
quint64 scrambled(quint64 value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

} // namespace

template <int Words>
BitboardSearch<Words>::BitboardSearch(const Engine& engine, SearchRoom room, size_t mostPositions)
    : m_engine(engine), m_givenCells(engine.positions().begin(), engine.positions().end()), m_room(std::move(room)),
      m_hasOnlySinglePushes(hasOnlySinglePushes(engine, m_room)), m_pieces(m_room.pieces.size()),
      m_buckets(kFirstBuckets, kNone), m_after(m_pieces.size()), m_before(m_pieces.size()), m_cells(m_givenCells) {
    const size_t bytesEach = sizeof(Node) + 2 * sizeof(Link) + m_pieces.size() * sizeof(quint16);
    m_mostPositions = std::min(mostPositions, kMostSearchBytes / bytesEach);
    if (m_room.walker != kNone)
        m_walkable = admittedPlaces(m_room.walker);
    // The pieces point into the keys, which therefore must not move.
    m_keys.reserve(std::min<size_t>(m_pieces.size(), kMoverBreeds) * m_room.placeCount());
    for (int index = 0; index < std::ssize(m_pieces); ++index) {
        Piece& piece = m_pieces[index];
        const int mover = m_room.pieces[index];
        if (index > 0 && engine.breedOf(mover) == engine.breedOf(m_room.pieces[index - 1])) {
            piece = m_pieces[index - 1];
        } else {
            piece = {admittedPlaces(mover), m_keys.data() + m_keys.size()};
            for (int place = 0; place < m_room.placeCount(); ++place)
                m_keys.push_back(scrambled((m_keys.size() + 1) * 0x9E3779B97F4A7C15));
        }
        piece.moves = reverseMovesOf(engine, m_room, index);
    }
    m_nodes.reserve(kFirstBuckets / 2);
    m_links.reserve(kFirstBuckets);
    m_places.reserve(kFirstBuckets / 2 * m_pieces.size());
}

template <int Words>
void BitboardSearch<Words>::run(const std::function<bool()>& mustStop, Breadth breadth) {
    addWonPositions();
    if (m_room.walker == kNone)
        addWalksToWonPositions();
    for (int begin = 0, end = size(); begin < end; begin = std::exchange(end, size())) {
        ++m_runs;
        // A new run ends in a position of the last round, with a piece that no best solution there begins with.
        size_t link = m_links.size();
        const int step = breadth == Breadth::Full ? 1 : 1 + (end - begin) / kSamples;
        m_isComplete = m_isComplete && step == 1;
        for (int node = begin + step / 2; node < end; node += step) {
            if (!mayGoOn(mustStop))
                return;
            const Successor after = load(node, m_nodes[node].link);
            for (int piece = 0; piece < std::ssize(m_pieces); ++piece) {
                if (!m_nodes[node].firstPieces.has(m_after[piece]))
                    addPredecessors(after, piece);
            }
        }
        // Each run then grows backward for as long as it finds new positions.
        for (; link < m_links.size(); ++link) {
            if (!mayGoOn(mustStop))
                return;
            const Successor after = load(m_links[link].node, static_cast<int>(link));
            const auto piece = static_cast<int>(std::ranges::find(m_after, m_links[link].piece) - m_after.begin());
            addPredecessors(after, piece);
            if (m_room.walker == kNone)
                addWalks(after, piece);
        }
    }
}

template <int Words>
bool BitboardSearch<Words>::mayGoOn(const std::function<bool()>& mustStop) {
    constexpr size_t kStepsBetweenQuestions = 2048 / Words;
    const bool stops = m_nodes.size() >= m_mostPositions || (++m_steps % kStepsBetweenQuestions == 0 && mustStop());
    m_isComplete = m_isComplete && !stops;
    return !stops;
}

template <int Words>
size_t BitboardSearch<Words>::work() const {
    // Setting a search up takes as long as this many positions of Sokoban, and two guesses as long as one.
    constexpr size_t kSetUp = 150;
    return kSetUp + m_nodes.size() + m_guesses / 2;
}

template <int Words>
auto BitboardSearch<Words>::admittedPlaces(int mover) const -> Bits {
    Bits places;
    for (int place = 0; place < m_room.placeCount(); ++place) {
        const int cell = m_room.cellOfPlace[place];
        if (cell != kNone && m_engine.admits(cell, m_engine.breedOf(mover)))
            places.add(place);
    }
    return places;
}

template <int Words>
std::span<const quint16> BitboardSearch<Words>::placesOf(int node) const {
    return {m_places.data() + node * m_pieces.size(), m_pieces.size()};
}

template <int Words>
quint64 BitboardSearch<Words>::keyOf(std::span<const quint16> places) const {
    quint64 key = 0;
    for (size_t piece = 0; piece < places.size(); ++piece)
        key += m_pieces[piece].keys[places[piece]];
    return key;
}

template <int Words>
auto BitboardSearch<Words>::occupiedBy(std::span<const quint16> places) const -> Bits {
    Bits occupied;
    for (const int place : places)
        occupied.add(place);
    return occupied;
}

template <int Words>
inline int BitboardSearch<Words>::nodeWith(quint64 key, int heroPlace) const {
    int node = m_buckets[key & (m_buckets.size() - 1)];
    while (node != kNone &&
           (m_nodes[node].key != key || (m_room.walker != kNone && !m_nodes[node].area.has(heroPlace))))
        node = m_nodes[node].nextInBucket;
    return node;
}

template <int Words>
int BitboardSearch<Words>::addNode(quint64 key, std::span<const quint16> places, const Bits& occupied, int heroPlace) {
    const auto enter = [this](int node) {
        m_nodes[node].nextInBucket = std::exchange(m_buckets[m_nodes[node].key & (m_buckets.size() - 1)], node);
    };
    if (2 * m_nodes.size() > m_buckets.size()) {
        m_buckets.assign(4 * m_buckets.size(), kNone);
        for (int node = 0; node < size(); ++node)
            enter(node);
    }
    const Bits area = m_room.walker == kNone ? Bits() : m_walkable.without(occupied).areaOf(heroPlace, m_room.stride);
    m_nodes.push_back({.key = key, .area = area, .link = static_cast<int>(m_links.size()), .runs = m_runs});
    for (const quint16 place : places)
        m_places.push_back(place);
    enter(size() - 1);
    return size() - 1;
}

template <int Words>
void BitboardSearch<Words>::addWonPositions() {
    const auto add = [&](std::span<const quint16> places, bool walkerIsHome) {
        const quint64 key = keyOf(places);
        const Bits occupied = occupiedBy(places);
        const auto fitsWalker = [&](int place) {
            return m_walkable.has(place) && !occupied.has(place) &&
                   (!walkerIsHome || m_engine.isHome(m_room.cellOfPlace[place], m_engine.breedOf(m_room.walker)));
        };
        for (int place = 0; place < (m_room.walker == kNone ? 1 : m_room.placeCount()); ++place) {
            if ((m_room.walker == kNone || fitsWalker(place)) && nodeWith(key, place) == kNone)
                m_links.push_back({.node = addNode(key, places, occupied, place), .hero = static_cast<quint16>(place)});
        }
        // The other half is for the positions that are not won.
        return m_nodes.size() < m_mostPositions / 2;
    };
    constexpr size_t kPlacingsForPosition = 8;
    m_isComplete =
        m_room.homesToWin <= 0 || forEachWonPosition(m_engine, m_room, kPlacingsForPosition * m_mostPositions, add);
}

// Heroes who only have to walk to their targets need no run.
template <int Words>
void BitboardSearch<Words>::addWalksToWonPositions() {
    for (int node = 0; node < size() && m_nodes.size() < m_mostPositions; ++node)
        addWalks(load(node, m_nodes[node].link), 0);
    for (Node& node : m_nodes)
        node.firstPieces = {};
}

template <int Words>
inline auto BitboardSearch<Words>::load(int node, int link) -> Successor {
    Successor after{m_nodes[node].key, m_nodes[node].area, {}, link};
    const std::span<const quint16> places = placesOf(node);
    for (size_t piece = 0; piece < places.size(); ++piece) {
        m_after[piece] = places[piece];
        after.occupied.add(places[piece]);
    }
    return after;
}

template <int Words>
inline bool BitboardSearch<Words>::isKnown(int node, int piecePlace) const {
    return node != kNone && (m_nodes[node].runs < m_runs || m_nodes[node].firstPieces.has(piecePlace));
}

template <int Words>
inline void BitboardSearch<Words>::addLink(const Link& link) {
    m_nodes[link.node].firstPieces.add(link.piece);
    m_links.push_back(link);
}

template <int Words>
void BitboardSearch<Words>::addPushes(const Successor& after, int piece) {
    const Piece& box = m_pieces[piece];
    const quint16 place = m_after[piece];
    for (const ReverseMove& move : box.moves) {
        const auto before = static_cast<quint16>(place + move.pieceBefore);
        const auto hero = static_cast<quint16>(place + move.heroBefore);
        if (!(int(after.area.has(before)) & int(after.area.has(hero)) & int(box.admitted.has(before))))
            continue;
        const quint64 key = after.key - box.keys[place] + box.keys[before];
        int node = nodeWith(key, hero);
        if (isKnown(node, before))
            continue;
        if (node == kNone) {
            Bits occupied = after.occupied;
            occupied.remove(place);
            occupied.add(before);
            m_after[piece] = before;
            node = addNode(key, m_after, occupied, hero);
            m_after[piece] = place;
        }
        addLink({node, after.link, before, hero, move.pressed});
    }
}

template <int Words>
void BitboardSearch<Words>::addPredecessors(const Successor& after, int piece) {
    if (m_hasOnlySinglePushes) {
        addPushes(after, piece);
        return;
    }
    const int place = m_after[piece];
    for (const ReverseMove& move : m_pieces[piece].moves) {
        const int heroAfter = place + move.heroAfter;
        const bool heroIsThere = move.hero == kNone ? after.area.has(heroAfter) : m_after[move.hero] == heroAfter;
        const Bits& heroAdmitted = move.hero == kNone ? m_walkable : m_pieces[move.hero].admitted;
        if (!heroIsThere || !heroAdmitted.has(place + move.heroBefore) ||
            !m_pieces[piece].admitted.has(place + move.pieceBefore))
            continue;
        const QVarLengthArray<int, 8> followers = possibleFollowers(piece, move);
        for (unsigned subset = 0; subset < 1U << followers.size(); ++subset) {
            m_before = m_after;
            m_before[piece] += move.pieceBefore;
            if (move.hero != kNone)
                m_before[move.hero] = place + move.heroBefore;
            for (int index = 0; index < followers.size(); ++index)
                m_before[followers[index]] += (subset >> index & 1) != 0 ? move.pieceBefore : 0;
            addGuess(after, piece, move, false);
        }
    }
}

// The pieces that may have gone the same way as the one that was met, in its herd or in a chain ahead of it.
template <int Words>
QVarLengthArray<int, 8> BitboardSearch<Words>::possibleFollowers(int piece, const ReverseMove& move) const {
    QVarLengthArray<int, 8> followers;
    const Game& game = m_engine.game();
    if (move.pieceBefore == 0 || (game.herdSense == 0 && game.deepnessLimit == 1))
        return followers;
    const int leader = m_after[piece];
    for (int other = 0; other < std::ssize(m_pieces) && followers.size() < kMostFollowers; ++other) {
        const int place = m_after[other];
        if (other == piece || other == move.hero || !m_pieces[other].admitted.has(place + move.pieceBefore))
            continue;
        const int across = std::abs(place % m_room.stride - leader % m_room.stride);
        const int down = std::abs(place / m_room.stride - leader / m_room.stride);
        const bool isInHerd = m_pieces[other].keys == m_pieces[piece].keys && std::max(across, down) <= game.herdSense;
        const bool isSideways = move.pressed == Direction::Left || move.pressed == Direction::Right;
        const bool isAhead = (place < leader) == (move.pieceBefore > 0) && (isSideways ? down : across) == 0;
        if (isInHerd || (game.deepnessLimit > 1 && (isAhead || game.herdSense > 0)))
            followers.append(other);
    }
    return followers;
}

// With several heroes, a step over free floor is part of whatever run follows it.
template <int Words>
void BitboardSearch<Words>::addWalks(const Successor& after, int piece) {
    for (int hero = 0; hero < std::ssize(m_pieces) && m_engine.breedOf(m_room.pieces[hero]).race == Race::Hero;
         ++hero) {
        for (const Direction pressed : kDirections) {
            const int before = m_after[hero] - m_room.offset(pressed);
            if (!m_pieces[hero].admitted.has(before) || after.occupied.has(before))
                continue;
            m_before = m_after;
            m_before[hero] = static_cast<quint16>(before);
            addGuess(after, piece, {.hero = hero, .pressed = pressed, .heroBefore = before - m_after[piece]}, true);
        }
    }
}

// Adds the position in m_before, if the move leads from there to the one in m_after.
template <int Words>
void BitboardSearch<Words>::addGuess(const Successor& after, int piece, const ReverseMove& move, bool isWalk) {
    ++m_guesses;
    const int hero = m_after[piece] + move.heroBefore;
    Bits occupied;
    for (const int place : m_before) {
        if (occupied.has(place) || (move.hero == kNone && place == hero))
            return;
        occupied.add(place);
    }
    const quint64 key = keyOf(m_before);
    int node = nodeWith(key, hero);
    if (isKnown(node, m_before[piece]) || (!isWalk && !engineConfirms(move, hero, m_after[piece] + move.heroAfter)))
        return;
    if (node == kNone)
        node = addNode(key, m_before, occupied, hero);
    addLink({node, after.link, m_before[piece], static_cast<quint16>(hero), move.pressed});
}

template <int Words>
bool BitboardSearch<Words>::engineConfirms(const ReverseMove& move, int heroBefore, int heroAfter) {
    ++m_guesses;
    const int hero = move.hero == kNone ? m_room.walker : m_room.pieces[move.hero];
    for (size_t piece = 0; piece < m_pieces.size(); ++piece)
        m_cells[m_room.pieces[piece]] = m_room.cellOfPlace[m_before[piece]];
    m_cells[hero] = m_room.cellOfPlace[heroBefore];
    m_engine.setPositions(m_cells);
    if (!m_engine.move({hero, move.pressed}))
        return false;
    for (size_t piece = 0; piece < m_pieces.size(); ++piece)
        m_cells[m_room.pieces[piece]] = m_room.cellOfPlace[m_after[piece]];
    m_cells[hero] = m_room.cellOfPlace[heroAfter];
    return std::ranges::equal(m_cells, m_engine.positions());
}

template <int Words>
int BitboardSearch<Words>::fixedPieces() const {
    if (m_nodes.empty())
        return 0;
    const auto isFixed = [&](quint16 place) {
        for (int node = size() - 1; node > 0; --node) {
            if (std::ranges::count(placesOf(node), place) == 0)
                return false;
        }
        return true;
    };
    return static_cast<int>(std::ranges::count_if(placesOf(0), isFixed));
}

template <int Words>
std::vector<int> BitboardSearch<Words>::cellsOf(int position) const {
    std::vector<int> cells = m_givenCells;
    for (size_t piece = 0; piece < m_pieces.size(); ++piece)
        cells[m_room.pieces[piece]] = m_room.cellOfPlace[placesOf(position)[piece]];
    const Node& node = m_nodes[position];
    if (m_room.walker == kNone || node.area.has(m_room.placeOfCell[cells[m_room.walker]]))
        return cells;
    // He should hide no target, and stand in the open.
    int best = -1;
    for (int place = 0; place < m_room.placeCount(); ++place) {
        if (!node.area.has(place))
            continue;
        const int cell = m_room.cellOfPlace[place];
        const bool hidesTarget = m_engine.isHome(cell, {Race::Box}) || m_engine.isHome(cell, {Race::Hero});
        const auto isOpen = [&](Direction side) { return node.area.has(place + m_room.offset(side)); };
        const int merit = static_cast<int>(std::ranges::count_if(kDirections, isOpen)) + (hidesTarget ? 0 : 5);
        if (merit > best) {
            best = merit;
            cells[m_room.walker] = cell;
        }
    }
    return cells;
}

template <int Words>
std::optional<int> BitboardSearch<Words>::find(std::span<const int> cells) const {
    QVarLengthArray<quint16, 16> places;
    for (const int mover : m_room.pieces) {
        if (m_room.placeOfCell[cells[mover]] == kNone)
            return std::nullopt;
        places.append(static_cast<quint16>(m_room.placeOfCell[cells[mover]]));
    }
    const int node = nodeWith(keyOf(places), m_room.walker == kNone ? 0 : m_room.placeOfCell[cells[m_room.walker]]);
    return node == kNone ? std::nullopt : std::optional(node);
}

template <int Words>
std::vector<Move> BitboardSearch<Words>::solutionOf(int position) const {
    Engine engine = m_engine;
    engine.setPositions(cellsOf(position));
    Moves moves;
    for (int index = m_nodes[position].link; index != kNone && !engine.isWon(); index = m_links[index].next) {
        const Link& link = m_links[index];
        const int cell = m_room.cellOfPlace[link.hero];
        Moves next;
        if (m_room.walker != kNone)
            next = walkRoute(engine, m_room.walker, engine.pointOf(cell)).value_or(Moves());
        if (link.next != kNone)
            next.push_back({m_room.walker == kNone ? engine.moverAt(cell) : m_room.walker, link.pressed});
        for (const Move move : next) {
            if (move.hero != Engine::kNobody && !engine.isWon() && engine.move(move))
                moves.push_back(move);
        }
    }
    return moves;
}

template class BitboardSearch<1>;
template class BitboardSearch<2>;
template class BitboardSearch<6>;
template class BitboardSearch<40>;

} // namespace triptych::colorban::generator
