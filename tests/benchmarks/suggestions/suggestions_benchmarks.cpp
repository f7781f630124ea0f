#include "core/colorban/suggestions/improve.h"
#include "core/colorban/suggestions/suggest.h"
#include "core/colorban/suggestions/suggestions_text.h"

#include <QElapsedTimer>
#include <benchmark/benchmark.h>

namespace triptych::colorban {
namespace {

/// Levels of 10 × 10 cells with four boxes: a narrow one, a middling one, an open one, and one that cannot be won.
const char* const kLevels = R"(
##########
####   ###
#### # ###
#  $   $ #
# #.##.# #
#   @    #
## $.#.$ #
##   #   #
######   #
##########

##########
#   ##   #
# $    $ #
#  #..#  #
## #    ##
#   ..   #
# $ ## $ #
#   ##   #
#@  ##   #
##########

##########
#        #
# $    $ #
#   #.   #
#  .  #  #
#  #  .  #
#   .#   #
# $    $ #
#@       #
##########

##########
#$  ##   #
#      $ #
#  #..#  #
## #    ##
#   ..   #
# $ ## $ #
#   ##   #
#@  ##   #
##########
)";

SuggestRequest requestOnTwoCores(const benchmark::State& state) {
    SuggestRequest request = suggestRequestFor(CollectionSnapshot(Collection(Text(kLevels))), int(state.range(0)));
    request.threads = 2;
    request.count = 12;
    return request;
}

double secondsOf(const QElapsedTimer& timer) {
    return double(timer.nsecsElapsed()) / 1e9;
}

/// The time is that of all one-wall variants. For the lost level it is that of the first suggestion, if this is later.
void oneWallVariants(benchmark::State& state) {
    const SuggestRequest request = requestOnTwoCores(state);
    while (state.KeepRunning()) {
        std::stop_source stop;
        std::optional<double> first;
        std::optional<double> allWalls;
        QElapsedTimer timer;
        timer.start();
        const Suggestions found = suggest(request, stop.get_token(), [&](const Suggestions& soFar) {
            if (!first && !soFar.best.empty())
                first = secondsOf(timer);
            if (!allWalls && soFar.hasAllWalls)
                allWalls = secondsOf(timer);
            if (first && allWalls)
                stop.request_stop();
        });
        if (!first || !allWalls)
            state.SkipWithError("There was no suggestion.");
        state.counters["first_s"] = first.value_or(0);
        state.counters["all_walls_s"] = allWalls.value_or(0);
        state.counters["difficulty"] = found.original.difficulty.value_or(0);
        state.counters["walls"] = double(found.walls.size());
    }
}
BENCHMARK(oneWallVariants)->DenseRange(0, 3)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

void countGain(benchmark::State& state, const Suggestions& found) {
    state.counters["before"] = found.original.difficulty.value_or(0);
    state.counters["after"] = found.best.empty() ? 0 : found.best.front().rating.difficulty.value_or(0);
    state.counters["tried"] = found.tried;
}

void allVariants(benchmark::State& state) {
    while (state.KeepRunning())
        countGain(state, suggest(requestOnTwoCores(state)));
}
BENCHMARK(allVariants)->DenseRange(0, 1)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

void hardestStart(benchmark::State& state) {
    SuggestRequest request = requestOnTwoCores(state);
    request.want = Want::Start;
    while (state.KeepRunning())
        countGain(state, suggest(request));
}
BENCHMARK(hardestStart)->DenseRange(0, 1)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

void tenSecondsOfImproving(benchmark::State& state) {
    SuggestRequest request = requestOnTwoCores(state);
    request.timeLimit = std::chrono::seconds(10);
    while (state.KeepRunning())
        countGain(state, keepImproving(request));
}
BENCHMARK(tenSecondsOfImproving)->DenseRange(0, 1)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::colorban
