#include "core/colorban/suggestions/improve.h"

#include "core/colorban/suggestions/variant_rater.h"

#include <algorithm>

namespace triptych::colorban {
namespace {

using suggestions::Trial;
using suggestions::VariantRater;

/// The climb goes on from the best of this many boards, so that it can leave a peak by way of a slightly worse one.
constexpr std::size_t kMostParents = 48;
/// A board loses this much merit with each batch that is made from it, so that others get their turn.
constexpr double kCostOfABatch = 0.25;
/// It loses this much for each cell that differs from the author's, so that changes which gain nothing are not kept.
constexpr double kCostOfACell = 0.1;
/// Of each batch, this many large variants get a full rating. The others are dropped.
constexpr std::size_t kConfirmedPerStep = 2;
/// This many short moves are tried for each wall, before the long ones.
constexpr std::size_t kShortMovesPerWall = 2;
/// A board with no known win ranks below all that have one.
constexpr double kMeritWithoutAWin = -1000;

/// A board that variants are made from.
struct Parent {
    Board board;
    double merit = 0;
    /// The changes that are left, with the next one last. They are listed when the first is needed.
    std::optional<std::vector<Alteration>> untried;
};

std::vector<Alteration> stepsFrom(const Board& board, const SuggestRequest& request, Want want,
                                  QRandomGenerator& random) {
    const bool keepsRoom = want == Want::Start;
    std::vector<Alteration> steps = moveAlterations(
        board, request.game, request.locked, keepsRoom ? MovedPieces::Movers : MovedPieces::MoversAndTargets, random);
    if (!keepsRoom) {
        const std::vector<Alteration> walls = wallAlterations(board, request.game, request.locked);
        steps.insert(steps.begin(), walls.begin(), walls.end());
        shuffleAlterations(std::span(steps).first(std::min(steps.size(), walls.size() * (1 + kShortMovesPerWall))),
                           random);
    }
    std::ranges::reverse(steps);
    return steps;
}

std::vector<Trial> nextBatch(const Board& board, std::vector<Alteration>& untried, bool isAuthors,
                             VariantRater& rater) {
    std::vector<Trial> batch;
    for (; !untried.empty() && batch.size() < VariantRater::kBatch && !rater.mustStop(); untried.pop_back()) {
        std::optional<Trial> trial =
            rater.trialOf(altered(board, untried.back()), isAuthors ? std::optional(untried.back()) : std::nullopt);
        if (trial && rater.isNew(*trial))
            batch.push_back(std::move(*trial));
    }
    return batch;
}

/// Leaves only the trials that can be won, each with its final rating.
void rateBatch(std::vector<Trial>& batch, const Suggestions& found, VariantRater& rater) {
    const auto isUnrated = [](const Trial& trial) { return !trial.variant.rating.difficulty; };
    rater.screen(batch);
    std::erase_if(batch, isUnrated);
    std::ranges::stable_sort(batch, std::greater(), [&](const Trial& trial) {
        return std::pair(trial.isFinal, found.meritOf(trial.variant.rating.difficulty.value_or(0)));
    });
    const auto finals = std::size_t(std::ranges::count(batch, true, &Trial::isFinal));
    batch.resize(std::min(batch.size(), finals + kConfirmedPerStep));
    rater.confirm(std::span(batch).subspan(finals));
    std::erase_if(batch, isUnrated);
    // A climb would gather the errors of estimates, so a level that is small enough for an exact figure stays so.
    if (found.original.difficulty && !found.original.isEstimate)
        std::erase_if(batch, [](const Trial& trial) { return trial.variant.rating.isEstimate; });
}

} // namespace

Suggestions keepImproving(const SuggestRequest& request, const std::stop_token& cancel,
                          const SuggestionsReport& report) {
    VariantRater rater(request, cancel);
    Suggestions found = rater.nothingFound();
    if (found.lacksComparison())
        return found;
    QRandomGenerator random(request.seed);
    const std::optional<double> own = found.original.difficulty;
    std::vector<Parent> parents{{request.board, own ? found.meritOf(*own) : kMeritWithoutAWin}};
    while (!parents.empty() && rater.used() < 1) {
        Parent& parent = parents.front();
        if (!parent.untried)
            parent.untried = stepsFrom(parent.board, request, found.want, random);
        std::vector<Trial> batch = nextBatch(parent.board, *parent.untried, parent.board == request.board, rater);
        parent.merit -= kCostOfABatch;
        if (parent.untried->empty())
            parents.erase(parents.begin());

        found.tried += int(batch.size());
        rateBatch(batch, found, rater);
        for (const Trial& trial : batch) {
            const Suggestion& variant = trial.variant;
            found.offer(variant, request.count);
            parents.push_back({variant.board, found.meritOf(variant.rating.difficulty.value_or(0)) -
                                                  kCostOfACell * double(variant.cells.size())});
        }
        std::ranges::stable_sort(parents, std::greater(), &Parent::merit);
        parents.resize(std::min(parents.size(), kMostParents));
        if (report)
            report(found);
    }
    return found;
}

} // namespace triptych::colorban
