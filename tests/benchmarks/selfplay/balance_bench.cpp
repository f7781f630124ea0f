#include "core/ultrapool/balance/balance.h"
#include "core/ultrapool/verdict/verdict.h"
#include "tests/benchmarks/selfplay/random_tables.h"

#include <QElapsedTimer>
#include <benchmark/benchmark.h>

namespace triptych::ultrapool {
namespace {

/// Measures Make It Fair on the first random tables, of those that no tuning has seen, that a verdict calls
/// unfair. Each result is judged again by 1,000 games of another seed.
void makeItFair(benchmark::State& state) {
    constexpr int kTables = 8;
    std::vector<double> seconds;
    double moves = 0;
    int found = 0;
    int fair = 0;
    double worst = 0;
    for ([[maybe_unused]] auto round : state) {
        for (auto seed = kFirstUnseenSeed; seconds.size() < kTables; ++seed) {
            SelfPlay request{.layout = randomTable(seed, static_cast<int>(state.range(0))), .threads = 2};
            const Tally before = playTable(request, {.asPlayed = 200, .turned = 0});
            if (verdictOf(before.asPlayed, before.players).fairness != Fairness::Unfair)
                continue;
            QElapsedTimer timer;
            timer.start();
            const Balance balance = balanceTable(request, 1).value();
            seconds.push_back(static_cast<double>(timer.elapsed()) / 1000);
            if (balance.fair.empty())
                continue;
            request.layout = std::make_shared<TableLayout>(balance.fair.front().appliedTo(request.layout->cells()));
            request.seed = 2;
            const Tally after = playTable(request, {.asPlayed = 1000, .turned = 0});
            ++found;
            moves += balance.ballsMoved;
            fair += verdictOf(after.asPlayed, after.players).fairness == Fairness::Fair ? 1 : 0;
            worst = std::max(worst, largestBias(after.asPlayed, after.players));
        }
    }
    std::ranges::sort(seconds);
    state.counters = {{"tables", kTables},
                      {"found", found},
                      {"fair_again", fair},
                      {"worst_bias", worst},
                      {"mean_moves", moves / std::max(1, found)},
                      {"median_s", seconds[kTables / 2]},
                      {"slowest_s", seconds.back()}};
}

BENCHMARK(makeItFair)
    ->ArgName("players")
    ->DenseRange(2, 4)
    ->Iterations(1)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace triptych::ultrapool
