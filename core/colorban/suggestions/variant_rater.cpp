#include "core/colorban/suggestions/variant_rater.h"

#include "core/colorban/identity/level_key.h"
#include "core/colorban/suggestions/soundness.h"
#include "core/work/machine.h"
#include "core/work/parallel.h"

#include <QCryptographicHash>

namespace triptych::colorban::suggestions {
namespace {

/// Many variants are lost in a way that the solver proves within so many positions, where a rating would visit all.
constexpr std::size_t kPositionsToProveLoss = 300;
/// The solver gets this many times the positions that the author's board took: in a quick rating, and in a full one.
constexpr std::size_t kQuickSolverFactor = 2;
constexpr std::size_t kFullSolverFactor = 8;
/// A full rating gives the solver at least this many, since a lost board says nothing of what a win takes.
constexpr std::size_t kLeastFullSolverPositions = 100'000;

QByteArray hashedKey(const Board& board, const Game& game) {
    return QCryptographicHash::hash(levelKey(board, game), QCryptographicHash::Sha1);
}

} // namespace

VariantRater::VariantRater(const SuggestRequest& request, std::stop_token cancel)
    : m_request(request), m_cancel(std::move(cancel)), m_threads(request.threads > 0 ? request.threads : coreCount()),
      m_originalKey(hashedKey(request.board, request.game)), m_seen{m_originalKey} {
    if (request.timeLimit)
        m_quick.deadline = m_full.deadline =
            m_began + std::chrono::duration_cast<JobClock::duration>(*request.timeLimit);

    std::array<RatingOptions, 2> options{m_full, m_quick};
    options[0].knownSolution = request.knownSolution;
    std::array<Rating, 2> ratings;
    inParallel(2, m_threads, [&](int index) {
        ratings.at(index) = rate(request.board, request.game, options.at(index), m_cancel);
        return true;
    });
    const auto& [full, quick] = ratings;
    m_original = full;
    m_work = full.positions + quick.positions;
    if (full.difficulty && quick.difficulty)
        m_quickError = *full.difficulty - *quick.difficulty;

    const std::size_t solverWork = full.positions - std::min(full.positions, m_full.positions);
    const std::size_t most = m_full.solverPositions;
    m_full.solverPositions = std::min(std::max(kFullSolverFactor * solverWork, kLeastFullSolverPositions), most);
    // What the solver spent in vain says nothing either.
    if (full.difficulty)
        m_quick.solverPositions = std::min(std::max(kQuickSolverFactor * solverWork, m_quick.solverPositions), most);
}

Suggestions VariantRater::nothingFound() const {
    const bool isWinnable = m_original.verdict == Verdict::Solved;
    return {m_original, m_request.want.value_or(isWinnable ? Want::Harder : Want::Winnable)};
}

std::optional<Trial> VariantRater::trialOf(Board board, std::optional<Alteration> alteration) const {
    if (board.reachIsInPlay)
        board = playedAsInSokoban(std::move(board));
    if (!isSoundVariant(board, m_request.board, m_request.game))
        return std::nullopt;
    Suggestion variant{.alteration = alteration, .key = hashedKey(board, m_request.game)};
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        if (board.cells[point] != m_request.board.cells[point])
            variant.cells.push_back(point);
    });
    variant.board = std::move(board);
    return Trial{std::move(variant)};
}

bool VariantRater::isNew(const Trial& trial) {
    const qsizetype before = m_seen.size();
    m_seen.insert(trial.variant.key);
    return m_seen.size() > before;
}

void VariantRater::rateEach(std::span<Trial> trials, const std::function<Rating(const Board&)>& rating) {
    inParallel(int(trials.size()), m_threads, [&](int index) {
        trials[index].variant.rating = rating(trials[index].variant.board);
        return !mustStop();
    });
    for (const Trial& trial : trials)
        m_work += std::max<std::size_t>(trial.variant.rating.positions, 1);
}

void VariantRater::screen(std::span<Trial> trials) {
    rateEach(trials, [this](const Board& board) {
        const Solution first = solve(Engine(board, m_request.game), workLimited(kPositionsToProveLoss), m_cancel);
        return first.verdict == Verdict::Unsolvable
                   ? Rating{.verdict = Verdict::Unsolvable, .positions = first.positions}
                   : rate(board, m_request.game, m_quick, m_cancel);
    });
    for (Trial& trial : trials) {
        const Rating& rating = trial.variant.rating;
        trial.isFinal = rating.verdict == Verdict::Unsolvable || (rating.difficulty && !rating.isEstimate);
    }
}

void VariantRater::confirm(std::span<Trial> trials) {
    for (Trial& trial : trials) {
        trial.variant.rating = {};
        trial.isFinal = true;
    }
    rateEach(trials, [this](const Board& board) { return rate(board, m_request.game, m_full, m_cancel); });
}

std::optional<double> VariantRater::expectedDifficulty(const Trial& trial) const {
    const std::optional<double> difficulty = trial.variant.rating.difficulty;
    return difficulty && !trial.isFinal ? std::optional(*difficulty + m_quickError) : difficulty;
}

double VariantRater::used() const {
    checkpoint();
    if (mustStop())
        return 1;
    const double ofTime = m_request.timeLimit ? (JobClock::now() - m_began) / *m_request.timeLimit : 0;
    const double ofWork =
        m_request.workLimit ? double(m_work) / double(std::max<std::size_t>(*m_request.workLimit, 1)) : 0;
    return std::max(ofTime, ofWork);
}

} // namespace triptych::colorban::suggestions
