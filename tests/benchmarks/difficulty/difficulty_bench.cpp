#include "core/colorban/diagnosis/needless.h"
#include "core/colorban/difficulty/model.h"
#include "tests/benchmarks/difficulty/played_levels.h"

#include <benchmark/benchmark.h>
#include <cmath>
#include <map>
#include <numeric>

namespace triptych::colorban {
namespace {

using difficulty::Weights;
using Column = std::vector<double>;

template <typename ValueOf>
Column columnOf(std::span<const PlayedLevel> levels, const ValueOf& valueOf) {
    Column column;
    for (const PlayedLevel& level : levels)
        column.push_back(std::invoke(valueOf, level));
    return column;
}

// Equal values share the mean of their ranks.
Column ranksOf(Column values) {
    Column sorted = values;
    std::ranges::sort(sorted);
    for (double& value : values) {
        const auto equals = std::ranges::equal_range(sorted, value);
        value = double(equals.begin() - sorted.begin()) + double(equals.size()) / 2;
    }
    return values;
}

double meanOf(const Column& values, const Column& weights) {
    return std::inner_product(values.begin(), values.end(), weights.begin(), 0.0) /
           std::reduce(weights.begin(), weights.end());
}

double covariance(const Column& one, const Column& other, const Column& weights) {
    Column products(one.size());
    std::ranges::transform(one, other, products.begin(), std::multiplies());
    return meanOf(products, weights) - meanOf(one, weights) * meanOf(other, weights);
}

double spearman(const Column& one, const Column& other) {
    const Column even(one.size(), 1);
    const Column x = ranksOf(one);
    const Column y = ranksOf(other);
    return covariance(x, y, even) / std::sqrt(covariance(x, x, even) * covariance(y, y, even));
}

// Fits by least squares, to the rank of the share who failed. The levels of one collection had the same players, so a
// collection counts as the square root of its size. Estimates take no part.
Weights fitted(std::vector<PlayedLevel> levels) {
    std::erase_if(levels, [](const PlayedLevel& level) { return !level.rating.features.play; });
    std::map<QString, int> sizes;
    for (const PlayedLevel& level : levels)
        ++sizes[level.collection];
    const Column weights =
        columnOf(levels, [&](const PlayedLevel& level) { return 1 / std::sqrt(sizes[level.collection]); });
    const auto term = [&](const auto& termOf) {
        return columnOf(levels, [&](const PlayedLevel& level) { return termOf(level.rating.features); });
    };
    const Column failed = ranksOf(columnOf(levels, &PlayedLevel::failed));
    const Column changes = term(difficulty::changesTerm);
    const Column returns = term(difficulty::returnsTerm);
    const Column narrowness = term(
        [](const Features& features) { return difficulty::narrownessTerm(features.play.value_or(PlayFeatures())); });
    const auto of = [&](const Column& one, const Column& other) { return covariance(one, other, weights); };

    // These are the two coefficients by Cramer's rule, without their common divisor.
    const double forChanges =
        of(changes, failed) * of(narrowness, narrowness) - of(narrowness, failed) * of(changes, narrowness);
    const double forNarrowness =
        of(narrowness, failed) * of(changes, changes) - of(changes, failed) * of(changes, narrowness);
    const double slope = of(returns, narrowness) / of(returns, returns);
    return {forChanges / (forChanges + forNarrowness), meanOf(narrowness, weights) - slope * meanOf(returns, weights),
            slope};
}

bool skipsMissing(benchmark::State& state) {
    if (playedLevels().empty())
        state.SkipWithError("the levels are not on this machine");
    return playedLevels().empty();
}

double percentile(Column values, double share) {
    std::ranges::sort(values);
    return values[std::size_t(share * double(values.size() - 1))];
}

void fit(benchmark::State& state) {
    if (skipsMissing(state))
        return;
    const std::vector<PlayedLevel>& levels = playedLevels();
    std::map<QString, Weights> withoutCollection;
    while (state.KeepRunning()) {
        for (const PlayedLevel& level : levels) {
            if (withoutCollection.contains(level.collection))
                continue;
            std::vector<PlayedLevel> others = levels;
            std::erase_if(others, [&](const PlayedLevel& other) { return other.collection == level.collection; });
            withoutCollection[level.collection] = fitted(std::move(others));
        }
    }
    const auto correlation = [&](const auto& figureOf) {
        return spearman(columnOf(levels, figureOf), columnOf(levels, &PlayedLevel::failed));
    };
    state.counters["spearman_left_out"] = correlation([&](const PlayedLevel& level) {
        return difficulty::figureOf(level.rating.features, withoutCollection[level.collection]);
    });
    state.counters["spearman_as_built"] =
        correlation([](const PlayedLevel& level) { return level.rating.difficulty.value_or(0); });
    state.counters["spearman_changes_alone"] =
        correlation([](const PlayedLevel& level) { return level.rating.features.changes; });
    state.counters["spearman_estimates_alone"] = correlation([&](const PlayedLevel& level) {
        const Features& features = level.rating.features;
        return difficulty::figureOf({features.changes, features.returns}, withoutCollection[level.collection]);
    });
    const Weights weights = fitted(levels);
    state.counters["weight_changes"] = weights.changes;
    state.counters["weight_leastNarrowness"] = weights.leastNarrowness;
    state.counters["weight_narrownessOfReturns"] = weights.narrownessOfReturns;
}

void ratingTimes(benchmark::State& state) {
    if (skipsMissing(state))
        return;
    Column full;
    Column quick;
    Column needless;
    int estimates = 0;
    while (state.KeepRunning()) {
        for (const PlayedLevel& level : playedLevels()) {
            estimates += level.rating.isEstimate ? 1 : 0;
            const QSize size = level.board.cells.size();
            // Small means at most 10 × 10 cells, and four boxes beside the hero.
            if (std::max(size.width(), size.height()) > 10 || moversOf(level.board).size() > 5)
                continue;
            full.push_back(level.milliseconds);
            const double begin = processorMilliseconds();
            benchmark::DoNotOptimize(rate(level.board, level.game, quickRating()));
            const double middle = processorMilliseconds();
            benchmark::DoNotOptimize(findNeedless(level.board, level.game, level.rating));
            quick.push_back(middle - begin);
            needless.push_back(processorMilliseconds() - middle);
        }
    }
    const Column all = columnOf(playedLevels(), &PlayedLevel::milliseconds);
    state.counters["estimates"] = estimates;
    state.counters["small_levels"] = double(full.size());
    for (const auto& [name, times] :
         {std::pair("all", all), {"small", full}, {"quick", quick}, {"needless", needless}}) {
        state.counters[std::string(name) + "_median_ms"] = percentile(times, 0.5);
        state.counters[std::string(name) + "_p95_ms"] = percentile(times, 0.95);
        state.counters[std::string(name) + "_longest_ms"] = percentile(times, 1);
    }
}

BENCHMARK(fit)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(ratingTimes)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace triptych::colorban
