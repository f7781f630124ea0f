#include "core/colorban/generator/bred_level.h"

#include "core/colorban/generator/breeding/breeder.h"
#include "core/colorban/generator/finishing.h"
#include "core/colorban/generator/selection.h"

#include <cmath>

namespace triptych::colorban::generator {
namespace {

/// The rest of a budget is for trimming and rating the level.
constexpr double kBreedingShare = 0.9;

/// Returns about how many runs a level of that difficulty has. It is only a first guess, and a scale for corrections.
double usualRuns(double difficulty) {
    return 2 * std::exp(difficulty / 35);
}

} // namespace

std::optional<GeneratedLevel> bredLevel(const GenerateRequest& request, const PieceSet& pieces, int number,
                                        std::optional<int> mostRuns, BackwardSearch::Breadth breadth, Budget& budget) {
    const RoomPlan plan =
        request.room ? RoomPlan{.drawn = roomOf(*request.room)} : RoomPlan{request.size, request.symmetry};
    Breeder breeder(request.game, pieces, plan, {request.seed, static_cast<quint32>(number)}, breadth, budget);
    const auto breed = [&](int runs, double untilUsed) {
        std::optional<Start> start = breeder.breed(runs, untilUsed);
        const bool trimsFloor = !plan.drawn && plan.symmetry == Symmetry::None;
        return start ? finished(std::move(*start), request.game, breeder.gamesThatLose(), trimsFloor, budget)
                     : std::nullopt;
    };
    // A sampled search may go round in circles, so runs beyond a few for each box mean nothing.
    constexpr int kSampledRunsPerBox = 4;
    if (breadth == BackwardSearch::Breadth::Sampled)
        return breed(kSampledRunsPerBox * request.boxes, kBreedingShare);
    if (!request.difficulty)
        return breed(mostRuns.value_or(std::numeric_limits<int>::max()), kBreedingShare);

    // Runs are quick to count, and the difficulty is not. So each rating corrects the runs that the next try aims at.
    constexpr int kMostTries = 12;
    // Every box has to move, and without herds or chains each takes a run of its own.
    const int fewestRuns = request.game.herdSense == 0 && request.game.deepnessLimit == 1 ? request.boxes : 1;
    std::optional<GeneratedLevel> best;
    double runs = usualRuns(*request.difficulty);
    for (int tries = 0; tries < kMostTries && budget.used() < kBreedingShare && !budget.mustStop(); ++tries) {
        const int wantedRuns = std::max(static_cast<int>(std::lround(runs)), fewestRuns);
        const std::optional<GeneratedLevel> level = breed(wantedRuns, std::lerp(budget.used(), kBreedingShare, 0.6));
        if (!level) {
            runs = wantedRuns + 1;
            continue;
        }
        if (!best || distanceFrom(request.difficulty, *level) < distanceFrom(request.difficulty, *best))
            best = level;
        if (distanceFrom(request.difficulty, *best) <= kDifficultyTolerance / 2)
            break;
        runs = level->runs() * usualRuns(*request.difficulty) / usualRuns(level->difficulty);
    }
    return best;
}

} // namespace triptych::colorban::generator
