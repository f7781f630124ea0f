#include "core/colorban/solver/store/judge.h"

#include "core/colorban/gamion/moves.h"
#include "core/colorban/levels/replay.h"

namespace triptych::colorban {
namespace {

QByteArray textOf(const Board& board, const Game& game, const Solution& solution) {
    Play play(board, game);
    play.replay(solution.moves);
    return movesText(play, moversOf(board));
}

// A call that is limited by work must not come to depend on the clock.
void limitShortening(SolveOptions& options, std::chrono::duration<double> time) {
    if (!options.workLimit)
        options.timeLimit = time;
}

} // namespace

int bestWinner(const Board& board, const Game& game, const QByteArrayList& playpaths) {
    int best = -1;
    int fewest = std::numeric_limits<int>::max();
    for (int index = 0; index < playpaths.size(); ++index) {
        const Replay played = replay(board, game, playpaths[index], true);
        if (played.isComplete() && played.play.isWon() && played.play.counts().moves < fewest) {
            best = index;
            fewest = played.play.counts().moves;
        }
    }
    return best;
}

QByteArrayList storedMoves(const CollectionSnapshot& snapshot, int index) {
    QByteArrayList moves;
    for (const Playpath& playpath : snapshot.playpaths(index))
        moves << playpath.moves;
    return moves;
}

void judge(const Board& board, const Game& game, const QByteArrayList& candidates, SolveOptions options,
           std::chrono::duration<double> shorteningTime, const std::stop_token& stop,
           const std::function<void(Judgement)>& report) {
    const Engine position(board, game);
    if (const int best = bestWinner(board, game, candidates); best >= 0)
        options.previous = readMoves(candidates[best], moversOf(board), true).moves;
    options.progress = [&](const SolveProgress& progress) { report({.progress = progress}); };
    Solution solution = solve(position, options, stop);
    const SolveProgress effort{.positions = solution.positions, .seconds = solution.seconds};
    if (solution.verdict == Verdict::Solved && solution.optimal != Metric::Moves && !stop.stop_requested()) {
        report({solution, textOf(board, game, solution), effort});
        options.progress = {};
        options.previous = solution.moves;
        limitShortening(options, shorteningTime);
        solution = shorten(position, options, stop);
    }
    report({solution, textOf(board, game, solution), effort, false});
}

Solution assess(const Board& board, const Game& game, const QByteArrayList& stored, SolveOptions options,
                std::chrono::duration<double> shorteningTime, const std::stop_token& stop) {
    const Engine position(board, game);
    Solution found = solve(position, options, stop);
    const QByteArrayList known = stored + QByteArrayList{textOf(board, game, found)};
    const int best = bestWinner(board, game, known);
    if (best < 0 || found.optimal == Metric::Moves)
        return found;
    options.previous = readMoves(known[best], moversOf(board), true).moves;
    limitShortening(options, shorteningTime);
    Solution shortened = shorten(position, options, stop);
    shortened.positions = found.positions;
    shortened.work = found.work;
    shortened.seconds = found.seconds;
    return shortened;
}

} // namespace triptych::colorban
