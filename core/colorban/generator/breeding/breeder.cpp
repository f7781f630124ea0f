#include "core/colorban/generator/breeding/breeder.h"

#include "core/colorban/generator/breeding/plainer_games.h"

#include <cmath>

namespace triptych::colorban::generator {
namespace {

constexpr double kLowestMerit = -1e9;

/// A room must gain a run for every four cells of floor, which keeps it small and its search quick.
constexpr double kFloorCost = 0.25;
/// A coloured wall or ground costs this much more than plain floor, so that none is there for nothing.
constexpr double kSceneryCost = 0.2;
/// A box that can never move is only a wall.
constexpr double kFixedPieceCost = 3;
/// A room whose starts are all poor counts for this part of its runs, so that breeding can pass through it.
constexpr double kPoorRoomShare = 0.4;

/// The temperatures are parts of the best runs so far, since the steps between deep rooms are larger. Both at 0.14 and
/// at 0.03 for the first, levels of Sokoban have about four runs fewer.
constexpr double kFirstTemperature = 0.055;
constexpr double kLastTemperature = 0.02;
/// Below this many runs the temperature would be too low to leave a poor room.
constexpr int kFewestRunsForTemperature = 10;

/// If this part of a breeding finds no level that needs every rule, the rest looks for one that needs any.
constexpr double kShareForEveryRule = 0.4;

/// A search is cut short so that a budget is enough for at least this many rooms.
constexpr double kFewestRooms = 1000;
/// This many first rooms are drawn, and the best one is bred.
constexpr int kFirstRooms = 30;
/// Breeding for longer than this after the wanted runs are reached would lead all seeds to the same smallest room.
constexpr int kRoomsAfterReaching = 150;
/// This many take about 10 MB.
constexpr size_t kMostRememberedRooms = 250'000;
/// If this many changes in a row give no room that is new, there are no more to try.
constexpr int kMostRepeats = 5000;
/// Making and hashing a room takes as long as this many positions.
constexpr size_t kWorkPerRoom = 25;

size_t mostPositionsFor(const PieceSet& pieces, BackwardSearch::Breadth breadth, const Budget& budget) {
    // Each sample has about three positions for each box, and a level takes a few runs for each.
    constexpr size_t kSampledPerBoxSquared = 120;
    if (breadth == BackwardSearch::Breadth::Sampled)
        return kSampledPerBoxSquared * pieces.boxes.size() * pieces.boxes.size();
    // With fewer than these, a search does not get each box away from its target. Several heroes multiply the
    // positions.
    const double fewest = pieces.heroes.size() == 1 ? 3'000 : 12'000;
    constexpr double kMost = 300'000;
    return static_cast<size_t>(std::clamp(budget.size() / kFewestRooms, fewest, kMost));
}

double costOfCells(const Room& room) {
    double cost = 0;
    for (const Cell cell : room.cells()) {
        const bool isScenery = cell.ground() != kBlackGround || (cell.fixture() && !cell.fixture()->isTarget());
        cost += cell.hasBlackWall() ? 0 : kFloorCost + (isScenery ? kSceneryCost : 0);
    }
    return cost;
}

} // namespace

Breeder::Breeder(const Game& game, const PieceSet& pieces, RoomPlan plan, std::array<quint32, 2> seed,
                 BackwardSearch::Breadth breadth, Budget& budget)
    : m_game(game), m_pieces(pieces), m_plainerGames(plainerGames(game, pieces)), m_budget(budget),
      m_random(seed.data(), seed.size()), m_mutator(std::move(plan), pieces, m_random), m_breadth(breadth),
      m_mostPositions(mostPositionsFor(pieces, breadth, budget)) {}

// It gives nothing for a room with less merit than asked. The start is worked out if the room has the runs for that.
std::optional<Breeder::Candidate> Breeder::judged(const Room& room, double leastMerit, int leastRunsForStart) {
    double& mostMerit =
        m_mostMerits.try_emplace(qHashBits(room.cells().data(), room.cells().size_bytes()), -kLowestMerit)
            .first->second;
    std::optional<Board> board = mostMerit < leastMerit ? std::nullopt : withPieces(room, m_pieces);
    if (!board)
        return std::nullopt;
    RoomSearch search(std::move(*board), m_game, m_plainerGames, m_mostPositions, m_breadth, m_budget);
    const double cost = costOfCells(room) + kFixedPieceCost * search.fixedPieces();
    const int mostRuns = std::min(search.mostRuns(), m_wantedRuns);
    mostMerit = mostRuns - cost;
    if (mostMerit < leastMerit)
        return std::nullopt;

    const std::optional<int> position = search.goodStartFrom(search.lastWithin(m_wantedRuns));
    Candidate candidate{.room = room, .runs = position ? search.runsOf(*position) : 0};
    candidate.merit = mostMerit = std::max<double>(candidate.runs, kPoorRoomShare * mostRuns) - cost;
    if (candidate.merit < leastMerit)
        return std::nullopt;
    if (position && candidate.runs >= leastRunsForStart)
        candidate.start = search.startAt(*position);
    return candidate;
}

void Breeder::consider(const std::optional<Room>& room, double leastMerit) {
    m_budget.spend(kWorkPerRoom);
    if (m_mostMerits.size() > kMostRememberedRooms)
        m_mostMerits.clear();
    std::optional<Candidate> candidate = room ? judged(*room, leastMerit, m_best ? m_best->runs : 1) : std::nullopt;
    if (!candidate)
        return;
    if (candidate->start && (!m_best || candidate->runs > m_best->runs || candidate->merit > m_best->merit))
        m_best = candidate;
    m_current = std::move(candidate);
}

void Breeder::askForFewerRules() {
    m_asksForEveryRule = false;
    m_plainerGames = plainestGames(m_game, m_pieces);
    m_mostMerits.clear();
}

void Breeder::trim() {
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (const QPoint point : floorOf(m_best->room)) {
            for (const Room& room : m_mutator.simplerAt(m_best->room, point)) {
                if (m_budget.mustStop())
                    return;
                std::optional<Candidate> simpler = judged(room, kLowestMerit, m_best->runs);
                if (simpler && simpler->start) {
                    m_best = std::move(simpler);
                    hasChanged = true;
                    break;
                }
            }
        }
    }
}

std::optional<Start> Breeder::breed(int wantedRuns, double untilUsed) {
    m_wantedRuns = wantedRuns;
    m_mostMerits.clear();
    m_current.reset();
    if (const std::optional<Candidate> earlier = std::exchange(m_best, std::nullopt))
        consider(earlier->room, kLowestMerit);
    const auto mayGoOn = [&] { return m_budget.used() < untilUsed && !m_budget.mustStop(); };
    for (int drawn = m_current ? kFirstRooms : 0; (drawn < kFirstRooms || !m_current) && mayGoOn(); ++drawn)
        consider(m_mutator.firstRoom(), m_current ? m_current->merit : kLowestMerit);

    const double began = m_budget.used();
    for (int roomsLeft = kRoomsAfterReaching, repeats = 0;
         m_current && roomsLeft > 0 && repeats < kMostRepeats && mayGoOn();) {
        const double cooled = (m_budget.used() - began) / (untilUsed - began);
        if (!m_best && m_asksForEveryRule && cooled > kShareForEveryRule)
            askForFewerRules();
        const double temperature = std::lerp(kFirstTemperature, kLastTemperature, cooled) *
                                   std::max(m_best ? m_best->runs : 0, kFewestRunsForTemperature);
        const double leastMerit = m_current->merit + temperature * std::log(1 - m_random.generateDouble());
        const size_t knownRooms = m_mostMerits.size();
        consider(m_mutator.mutated(m_current->room), leastMerit);
        repeats = m_mostMerits.size() == knownRooms ? repeats + 1 : 0;
        roomsLeft -= m_best && m_best->runs == wantedRuns ? 1 : 0;
    }
    if (!m_best)
        return std::nullopt;
    trim();
    return m_best->start;
}

} // namespace triptych::colorban::generator
