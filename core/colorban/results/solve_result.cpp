#include "core/colorban/results/solve_result.h"

#include "core/colorban/diagnosis/why_lost.h"
#include "core/colorban/difficulty/wording.h"
#include "core/colorban/solver/store/judge.h"

namespace triptych::colorban {
namespace {

constexpr std::chrono::milliseconds kShorteningOfEach(200);

} // namespace

QString SolveResult::sentence(bool inSokobanWords) const {
    return loss ? lossSentence(*loss, inSokobanWords) : causeSentence(rating, inSokobanWords);
}

SolveResult solveAndRate(const CollectionSnapshot& snapshot, int index, const SolveOptions& limits,
                         const std::stop_token& stop) {
    const Level level = snapshot.level(index);
    if (!level.fault().isEmpty())
        return {};
    SolveResult result{assess(level.board, level.game, storedMoves(snapshot, index), limits, kShorteningOfEach, stop)};
    result.figures = figuresOf(level.board, level.game, result.solution.moves);
    if (result.solution.verdict == Verdict::Solved)
        result.rating = rate(level.board, level.game, {.knownSolution = result.solution.moves}, stop);
    else if (result.solution.verdict == Verdict::Unsolvable)
        result.loss = whyLost(Engine(level.board, level.game), {}, stop);
    return result;
}

} // namespace triptych::colorban
