#include "core/colorban/generator/room_starts.h"

#include "core/colorban/generator/finishing.h"
#include "core/colorban/generator/starts/backward_search.h"
#include "core/colorban/generator/starts/hardest_starts.h"

#include <cmath>

namespace triptych::colorban::generator {

std::vector<GeneratedLevel> startsOfRoom(const GenerateRequest& request, Budget& budget) {
    constexpr int kStartsPerLevel = 8;
    // A position can take as long as ten units of work, and the ratings need their share too.
    constexpr double kWorkPerPosition = 20;
    const Engine engine(*request.room, request.game);
    const auto search = BackwardSearch::of(engine, static_cast<size_t>(budget.size() / kWorkPerPosition),
                                           [&] { return budget.mustStop(); });
    if (!search || search->size() == 0)
        return {};
    budget.spend(search->work());

    // The positions are in the order of their runs. The steps between those taken grow, so most are among the deepest.
    const int wanted = kStartsPerLevel * request.count;
    const double power = request.difficulty ? 1 : 4;
    std::vector<GeneratedLevel> levels;
    int position = search->size();
    for (int taken = 0; taken < wanted && !budget.cancel().stop_requested(); ++taken) {
        const double depth = 1 - std::pow(static_cast<double>(taken) / wanted, power);
        position = std::min(position - 1, static_cast<int>(depth * search->size()));
        if (position < 0 || (std::ssize(levels) >= request.count && (budget.used() >= 1 || budget.mustStop())))
            break;
        std::optional<Start> start = replayedStart(engine, *search, position);
        if (auto level = start ? rated(std::move(*start), request.game, budget) : std::nullopt)
            levels.push_back(std::move(*level));
    }
    return levels;
}

} // namespace triptych::colorban::generator
