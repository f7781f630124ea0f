#include "core/colorban/solver/pushes/as_sokoban.h"
#include "core/colorban/solver/search/replay.h"
#include "core/colorban/solver/shorten/sweep_search.h"
#include "core/colorban/solver/solver.h"
#include "tests/core/colorban/solver/positions.h"
#include "tests/support/test.h"

namespace triptych::colorban {

class ShortenTest : public QObject {
    Q_OBJECT

    /// Runs the sweeps alone, since on small levels the exact search would hide what they miss.
    static Counts swept(const Engine& position, std::vector<Move> moves, Metric metric) {
        const solver::SokobanLevel level = solver::asSokoban(position).value();
        solver::BestSolution best(position, metric, std::move(moves));
        solver::SweepSearch search(level, best, 0, solver::WorkMeter());
        while (search.meter().work() < 400'000)
            search.advance();
        return solver::countsToWin(position, best.moves()).value();
    }

    /// Makes random moves for as long as the level can still be won, and then solves it.
    static std::vector<Move> roundaboutSolution(Engine position, QRandomGenerator& random) {
        std::vector<Move> moves;
        for (int tries = 0; tries < 60; ++tries) {
            const Move move{position.heroes().front(), kDirections[random.bounded(4)]};
            Engine next = position;
            if (!next.move(move) || next.isWon())
                continue;
            if (next.met() == Engine::kNobody || solve(next, workLimited(10'000)).verdict == Verdict::Solved) {
                position = next;
                moves.push_back(move);
            }
        }
        std::ranges::copy(solve(position, workLimited(10'000)).moves, std::back_inserter(moves));
        return moves;
    }

    static Engine storeroom() {
        return sketch(
            "#############|#     #     #|# $ $ # $ $ #|#           #|# $ ##@## $ #|#           #|"
            "# $ $ # $ $ #|#     #     #|### ##### ###|#           #|#           #|#..... .....#|#############");
    }

private slots:
    void doesWhatIsNearFirst() {
        const Engine position = sketch("###########|#.      ..#|#$      $$#|#       @ #|###########");
        QCOMPARE(swept(position, spell(position, "udllllllludrrrrrrrru"), Metric::Moves).moves, 14);
    }

    void dropsPushesThatAreUndone() {
        const Engine position = sketch("########|#      #|#@$   .#|#      #|########");
        const Counts counts = swept(position, spell(position, "rrrurrdllulldrrr"), Metric::Pushes);
        QCOMPARE(counts.interactions, 4);
        QCOMPARE(counts.moves, 4);
    }

    void givesBoxesOtherTargets() {
        const Engine position = sketch("########|#      #|#@$   .#|#      #|# $   .#|#      #|########");
        // Each box crosses over to the other's row.
        const Counts counts = swept(position, spell(position, "rrurddldrrulllldrdruulurrr"), Metric::Pushes);
        QCOMPARE(counts.interactions, 8);
    }

    void nearlyAlwaysFindsTheLeastOnSmallLevels() {
        QRandomGenerator random(17);
        int levels = 0;
        int longer = 0;
        int least = 0;
        while (levels < 30) {
            const Engine position(randomSokoban(random), sketch("#@#").game());
            if (position.isWon() || !solver::asSokoban(position) ||
                solve(position, workLimited(10'000)).verdict != Verdict::Solved)
                continue;
            const Metric metric = ++levels % 2 == 0 ? Metric::Moves : Metric::Pushes;
            const std::vector<Move> moves = roundaboutSolution(position, random);
            const int before = solver::lengthIn(metric, solver::countsToWin(position, moves).value()).first;
            const int after = solver::lengthIn(metric, swept(position, moves, metric)).first;
            const int fewest = plainSearch(position, metric == Metric::Moves ? 1 : 0).value();
            QVERIFY(fewest <= after && after <= before);
            longer += int(before > fewest);
            least += int(after == fewest);
        }
        QVERIFY(longer >= 15);
        QVERIFY(least >= 28);
    }

    void takesTheBetterPartOfEachOfTwoSolutions() {
        const Engine position = sketch("#########|#       #|#@$    .#|#       #|#########");
        const solver::SokobanLevel level = solver::asSokoban(position).value();
        solver::WorkMeter meter;
        const auto pathOf = [&](const char* letters) {
            return solver::PushPath(level, solver::PushPath::pushesIn(level, spell(position, letters)), meter);
        };
        const solver::PushPath slowAtFirst = pathOf("rurrdlulldrrrrr");
        const solver::PushPath slowAtLast = pathOf("rrrrurrdlulldrr");
        QCOMPARE(slowAtFirst.mergedWith(slowAtLast, solver::Prices::exactly(Metric::Moves)).size(), 5U);
    }

    void reportsEachGainAndEndsWithTheLast_data() {
        QTest::addColumn<int>("threads");
        QTest::newRow("one thread") << 1;
        QTest::newRow("two threads") << 2;
    }

    void reportsEachGainAndEndsWithTheLast() {
        QFETCH(int, threads);
        const Engine position = storeroom();
        QRandomGenerator random(3);
        SolveOptions options = workLimited(100'000);
        options.threads = threads;
        options.previous = roundaboutSolution(position, random);
        std::vector<Solution> gains;
        options.improved = [&](const Solution& solution) { gains.push_back(solution); };
        const Solution shortest = shorten(position, options);
        QVERIFY(gains.size() > 1);
        std::pair length(int(options.previous.size()), INT_MAX);
        for (const Solution& gain : gains) {
            QVERIFY(wins(position, gain.moves));
            QVERIFY(solver::lengthIn(Metric::Moves, gain.counts) < length);
            length = solver::lengthIn(Metric::Moves, gain.counts);
        }
        QCOMPARE(shortest.moves, gains.back().moves);
    }

    void aStopKeepsTheFirstGain() {
        const Engine position = storeroom();
        QRandomGenerator random(3);
        SolveOptions options = workLimited(10'000'000);
        options.previous = roundaboutSolution(position, random);
        std::stop_source stop;
        options.improved = [&](const Solution&) { stop.request_stop(); };
        const Solution solution = shorten(position, options, stop.get_token());
        QCOMPARE(solution.stoppedBy, StopReason::Cancel);
        QVERIFY(solution.moves.size() < options.previous.size());
        QVERIFY(wins(position, solution.moves));
    }
};

TRIPTYCH_TEST(ShortenTest)

} // namespace triptych::colorban

#include "shorten_test.moc"
