#include "core/colorban/generator/starts/hardest_starts.h"

#include "core/colorban/generator/starts/backward_search.h"
#include "core/colorban/rules/play.h"
#include "core/work/in_job.h"

#include <algorithm>

namespace triptych::colorban {
namespace {

std::optional<Breed> breedOn(const Engine& engine, int cell) {
    const int mover = engine.moverAt(cell);
    return mover == Engine::kNobody ? std::nullopt : std::optional(engine.breedOf(mover));
}

std::vector<std::pair<int, int>> boxesOf(const Engine& engine) {
    std::vector<std::pair<int, int>> boxes;
    for (int mover = 0; mover < engine.moverCount(); ++mover) {
        if (engine.breedOf(mover).race == Race::Box)
            boxes.emplace_back(engine.positions()[mover], engine.breedOf(mover).colour);
    }
    std::ranges::sort(boxes);
    return boxes;
}

} // namespace

std::optional<Start> generator::replayedStart(Engine engine, const BackwardSearch& search, int position) {
    engine.setPositions(search.cellsOf(position));
    Start start{engine.board(), search.solutionOf(position)};
    Play play(start.board, engine.game());
    // The new board numbers its movers in its own reading order.
    for (Move& move : start.solution)
        move.hero = play.engine().moverAt(engine.positions()[move.hero]);
    if (play.isWon() || !play.replay(start.solution) || !play.isWon())
        return std::nullopt;
    start.counts = play.counts();
    return start;
}

HardestStarts hardestStarts(const Board& board, const Game& game, const StartOptions& options,
                            const std::stop_token& cancel) {
    const JobClock::time_point began = JobClock::now();
    const auto mustStop = [&] {
        checkpoint();
        return cancel.stop_requested() || (options.timeLimit && JobClock::now() - began >= *options.timeLimit);
    };
    const Engine given(board, game);
    const auto search = generator::BackwardSearch::of(given, options.workLimit, mustStop);
    if (!search)
        return {};

    HardestStarts found{.isComplete = search->isComplete()};
    Engine moved = given;
    const auto isKept = [&](QPoint point) {
        return !board.cells.contains(point) || breedOn(moved, moved.cellAt(point)) == board.cells[point].mover();
    };
    // Starts that differ only in where the heroes stand are too much alike.
    std::vector<std::vector<std::pair<int, int>>> usedBoxes;
    for (int position = search->size() - 1;
         position >= 0 && search->runsOf(position) > 0 && std::ssize(found.starts) < options.count; --position) {
        moved.setPositions(search->cellsOf(position));
        if (!std::ranges::all_of(options.lockedCells, isKept) || std::ranges::count(usedBoxes, boxesOf(moved)) > 0)
            continue;
        if (std::optional<Start> start = generator::replayedStart(given, *search, position)) {
            found.starts.push_back(std::move(*start));
            usedBoxes.push_back(boxesOf(moved));
        }
    }
    std::ranges::stable_sort(found.starts, std::greater(), &Start::runs);
    return found;
}

} // namespace triptych::colorban
