#include "core/colorban/generator/finishing.h"

#include "core/colorban/diagnosis/needless.h"
#include "core/colorban/generator/breeding/room.h"
#include "core/colorban/identity/level_key.h"

namespace triptych::colorban::generator {
namespace {

/// A level that is lost in a plainer game is mostly lost at a glance.
constexpr size_t kPlainerGamePositions = 50'000;

// The usual options give the figure that the editor will show. With many movers they can take a second, which a small
// budget cannot spare. Then, and past the deadline, a quick estimate must do.
RatingOptions ratingOptionsFor(const Start& start, const Budget& budget) {
    constexpr size_t kManyMovers = 8;
    const bool isSmall = budget.size() < Budget::kWorkPerSecond;
    const bool isQuick = budget.mustStop() || (isSmall && moversOf(start.board).size() >= kManyMovers);
    RatingOptions options = isQuick ? quickRating() : RatingOptions();
    if (isSmall)
        options.solverPositions = 0;
    options.knownSolution = start.solution;
    return options;
}

Rating ratingOf(const Start& start, const Game& game, Budget& budget) {
    Rating rating = rate(start.board, game, ratingOptionsFor(start, budget), budget.cancel());
    budget.spend(rating.positions);
    return rating;
}

std::optional<GeneratedLevel> withRating(Start start, const Rating& rating, const Game& game) {
    if (!rating.difficulty)
        return std::nullopt;
    // A chain of moves that only a home-made game allows can be a short cut that the backward search does not know.
    if (rating.counts.changes < start.counts.changes)
        start = {std::move(start.board), rating.moves, rating.counts};
    const QByteArray key = levelKey(start.board, game);
    return GeneratedLevel{std::move(start), *rating.difficulty, rating.isEstimate, key};
}

} // namespace

std::optional<GeneratedLevel> rated(Start start, const Game& game, Budget& budget) {
    const Rating rating = ratingOf(start, game, budget);
    return withRating(std::move(start), rating, game);
}

std::optional<GeneratedLevel> finished(Start start, const Game& game, const std::vector<Game>& plainerGames,
                                       bool trimsFloor, Budget& budget) {
    Rating rating = ratingOf(start, game, budget);
    if (trimsFloor && rating.difficulty && !rating.isEstimate && !budget.mustStop()) {
        const Needless needless =
            findNeedless(start.board, game, rating, ratingOptionsFor(start, budget), budget.cancel());
        if (!needless.boxes.empty())
            return std::nullopt;
        if (!needless.floor.empty()) {
            start = {withoutNeedless(start.board, needless)};
            rating = ratingOf(start, game, budget);
            start = {start.board, rating.moves, rating.counts};
        }
    }
    for (const Game& plainer : plainerGames) {
        if (solve(Engine(start.board, plainer), workLimited(kPlainerGamePositions), budget.cancel()).verdict ==
            Verdict::Solved)
            return std::nullopt;
    }
    // The movers keep their reading order, and so the solution holds.
    start.board = croppedToFloor(start.board);
    return withRating(std::move(start), rating, game);
}

} // namespace triptych::colorban::generator
