#include "core/colorban/diagnosis/map_analysis.h"

#include "core/colorban/diagnosis/why_lost.h"
#include "core/colorban/difficulty/graph/position_graph.h"
#include "core/colorban/identity/canonical_board.h"

#include <algorithm>

namespace triptych::colorban {
namespace {

/// The solver decides most small maps within this many positions, in far less time than a rating takes.
constexpr std::size_t kFirstLookPositions = 5000;
/// With more movers than this, a search in the order of changes gets nowhere near a win.
constexpr std::size_t kMostMoversForProof = 10;

} // namespace

MapAnalysis analyzeMap(const Board& board, const Game& game, const RatingOptions& options, std::size_t proofPositions) {
    SolveOptions firstLook = options.solveOptions();
    firstLook.workLimit = std::min(options.solverPositions, kFirstLookPositions);
    firstLook.previous = options.knownSolution;
    const Verdict verdict = solve(Engine(board, game), firstLook).verdict;
    MapAnalysis analysis{verdict == Verdict::Unsolvable ? Rating() : rate(board, game, options)};
    Rating& rating = analysis.rating;
    if (rating.verdict == Verdict::Unknown)
        rating.verdict = verdict;
    if (rating.verdict == Verdict::Unsolvable)
        analysis.why = whyLost(Engine(board, game), options);
    analysis.needless = findNeedless(board, game, rating, options);
    if (rating.verdict == Verdict::Solved && !rating.fewestChanges && proofPositions > options.positions &&
        moversOf(board).size() <= kMostMoversForProof) {
        const Engine start(canonicalBoard(board, game).board, game);
        difficulty::PositionGraph graph(start, proofPositions);
        graph.explore(difficulty::PositionGraph::Until::Win, [&] { return options.mustStop({}); });
        rating.fewestChanges = graph.fewestChanges();
    }
    return analysis;
}

bool isSpokenOfAsSokoban(const Board& board, const Game& game) {
    const auto isPlain = [](Cell cell) {
        return std::ranges::all_of(
            cell.pieces(), [](Breed piece) { return piece.colour == kBlack && piece.race != Race::HeroTarget; });
    };
    return game.herdSense <= 0 && game.deepnessLimit == 1 &&
           game.outcome(Breed{Race::Hero}, Breed{Race::Box}) == Interaction::Push &&
           std::ranges::all_of(board.cells.cells(), isPlain);
}

} // namespace triptych::colorban
