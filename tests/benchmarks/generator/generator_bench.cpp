#include "core/colorban/albums/catalogue.h"
#include "core/colorban/diagnosis/needless.h"
#include "core/colorban/generator/breeding/room.h"
#include "core/colorban/generator/generator.h"
#include "core/colorban/generator/selection.h"

#include <benchmark/benchmark.h>

namespace triptych::colorban {
namespace {

/// The tuning used only seeds below this one.
constexpr quint32 kUnseenSeed = 1001;

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

// The figures come from searches that run forward, and so do not rest on the generator's own.
void countLevels(benchmark::State& state, const std::vector<GeneratedLevel>& levels, const Game& game) {
    std::vector<double> runs;
    std::vector<double> floors;
    std::vector<double> difficulties;
    for (const char* counter : {"unproved", "needless", "alike", "won_by_pushes"})
        state.counters[counter] = 0;
    for (const GeneratedLevel& level : levels) {
        const Rating rating = rate(level.board, game, {.positions = 2'000'000});
        if (rating.fewestChanges)
            runs.push_back(*rating.fewestChanges + 1);
        floors.push_back(static_cast<double>(generator::mainAreaOf(level.board).size()));
        difficulties.push_back(rating.difficulty.value_or(0));
        state.counters["unproved"] += rating.fewestChanges ? 0 : 1;
        state.counters["needless"] += rating.isEstimate || findNeedless(level.board, game, rating).isEmpty() ? 0 : 1;
        state.counters["alike"] +=
            std::ranges::any_of(levels,
                                [&](const GeneratedLevel& other) {
                                    return &other != &level && generator::areAlike(level.board, other.board);
                                })
                ? 1
                : 0;
        const Solution byPushes = solve(Engine(level.board, builtInGame("sokoban")), workLimited(1'000'000));
        state.counters["won_by_pushes"] += byPushes.verdict == Verdict::Solved ? 1 : 0;
    }
    state.counters["levels"] = static_cast<double>(levels.size());
    state.counters["median_runs"] = medianOf(runs);
    state.counters["least_runs"] = runs.empty() ? 0 : std::ranges::min(runs);
    state.counters["median_floor"] = medianOf(floors);
    state.counters["median_difficulty"] = medianOf(difficulties);
}

void generate(benchmark::State& state, const char* game, int side, int boxes, int seconds,
              std::optional<double> difficulty = {}) {
    const GenerateRequest request{.game = builtInGame(game),
                                  .size = {side, side},
                                  .boxes = boxes,
                                  .difficulty = difficulty,
                                  .seed = kUnseenSeed,
                                  .threads = 2,
                                  .timeLimit = std::chrono::seconds(seconds)};
    std::vector<GeneratedLevel> levels;
    while (state.KeepRunning())
        levels = generateLevels(request);
    countLevels(state, levels, request.game);
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->UseRealTime()->MeasureProcessCPUTime()->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(generate, sokoban_9x9_4_boxes, "sokoban", 9, 4, 40)->Apply(once);
BENCHMARK_CAPTURE(generate, sokoban_7x7_3_boxes, "sokoban", 7, 3, 5)->Apply(once);
BENCHMARK_CAPTURE(generate, sokoban_12x12_7_boxes, "sokoban", 12, 7, 20)->Apply(once);
BENCHMARK_CAPTURE(generate, sokoban_difficulty_50, "sokoban", 9, 4, 10, 50)->Apply(once);
BENCHMARK_CAPTURE(generate, co_sokoban_3_boxes, "co_sokoban", 9, 3, 8)->Apply(once);
BENCHMARK_CAPTURE(generate, pullpush_3_boxes, "pullpush", 9, 3, 8)->Apply(once);
BENCHMARK_CAPTURE(generate, flocks_3_boxes, "flocks", 9, 3, 8)->Apply(once);
BENCHMARK_CAPTURE(generate, ghostjump_3_boxes, "ghostjump", 9, 3, 8)->Apply(once);

} // namespace
} // namespace triptych::colorban
