#include "core/colorban/solver/pushes/maze_of.h"
#include "core/colorban/solver/solver.h"
#include "tests/core/colorban/solver/positions.h"
#include "tests/support/test.h"

#include <thread>

namespace triptych::colorban {

class SolverTest : public QObject {
    Q_OBJECT

    static constexpr const char* kCorridor = "#######|#@ $ .#|#######";
    static constexpr const char* kStore = "##########|#   #  ..#|# $$   ..#|# $ # $###|#  @#   #|#########";

    // Far too many positions to prove any solution shortest.
    static Engine hall(const QString& game) {
        QString rows = "####################|#@                 #|";
        for (int i = 0; i < 5; ++i)
            rows += "# $ $ $ $   . . . .#|#                  #|";
        return sketch(rows + "####################", game);
    }

    static void addBothEngines() {
        QTest::addColumn<QString>("game");
        QTest::newRow("pushes") << "sokoban";
        QTest::newRow("general") << "doubleban";
    }

private slots:
    void givesTheMovesAndTheirCounts() {
        const Engine position = sketch(kCorridor);
        const Solution solution = solve(position);
        QCOMPARE(solution.verdict, Verdict::Solved);
        QCOMPARE(solution.moves, spell(position, "rrr"));
        QCOMPARE(solution.counts, (Counts{3, 2, 0}));
        QVERIFY(!solution.optimal);
    }

    void aWonPositionNeedsNoMoves() {
        const Solution solution = solve(sketch("####|#@*#|####"));
        QCOMPARE(solution.verdict, Verdict::Solved);
        QVERIFY(solution.moves.empty());
        QCOMPARE(solution.optimal, Metric::Moves);
    }

    void verdicts_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<bool>("winnable");
        QTest::newRow("no hero") << "#####|# $.#|#####" << false;
        QTest::newRow("no target") << "#####|#@$ #|#####" << false;
        QTest::newRow("box in a corner") << "#####|#$@.#|#####" << false;
        QTest::newRow("spare box in a corner") << "######|#$@$.#|######" << true;
        QTest::newRow("spare target, which the hero cannot fill") << "######|#.@$.#|######" << false;
        QTest::newRow("spare target, and one for the hero") << "#######|#.!@$.#|#######" << true;
        QTest::newRow("finished box beyond the wall") << "#######|#@$.#*#|#######" << true;
        QTest::newRow("loose box beyond the wall") << "#######|#@$.#$#|#######" << true;
        QTest::newRow("target beyond the wall") << "########|#$@$.#.#|########" << false;
        QTest::newRow("wall that stops only the box") << "######|#@Aj1#|######" << false;
    }

    void verdicts() {
        QFETCH(QString, rows);
        QFETCH(bool, winnable);
        QCOMPARE(solve(sketch(rows)).verdict, winnable ? Verdict::Solved : Verdict::Unsolvable);
    }

    void sokobanIsKnownByItsRules() {
        QVERIFY(solver::mazeOf(sketch("#####|#aA1#|#####", "colorban")));
        QVERIFY(solver::mazeOf(sketch("#######|#@$.#*#|#######")));
        QVERIFY(!solver::mazeOf(sketch(kCorridor, "monkeyban")));
        QVERIFY(!solver::mazeOf(sketch(kCorridor, "co_sokoban")));
        QVERIFY(!solver::mazeOf(sketch("#######|#1A@B2#|#######")));
    }

    void startsFromThePositionInPlay() {
        Engine position = sketch("########|#@ $ . #|########");
        for (const Move& move : spell(position, "rr"))
            position.move(move);
        QCOMPARE(solve(position).moves, spell(position, "r"));
        for (const Move& move : spell(position, "rr"))
            position.move(move);
        QCOMPARE(solve(position).verdict, Verdict::Unsolvable);
    }

    void keepsThePreviousSolutionUpToItsWin() {
        const Engine position = sketch(kCorridor);
        const Solution solution = solve(position, {.previous = spell(position, "rlrrrl")});
        QCOMPARE(solution.moves, spell(position, "rlrrr"));
        QCOMPARE(solution.positions, 0U);
    }

    void keepsThePreviousSolutionWhenTheHeroIsRenumbered() {
        const Engine position = sketch("########|#*@ $ .#|########");
        QCOMPARE(solve(position, {.previous = spell(sketch(kCorridor), "rlrrr")}).moves, spell(position, "rlrrr"));
    }

    void searchesWhenThePreviousSolutionFails() {
        const Engine position = sketch(kCorridor);
        const std::vector<Move> nonsense{{99, Direction::Up}, {-1, Direction::Left}};
        QCOMPARE(solve(position, {.previous = nonsense}).moves, spell(position, "rrr"));
    }

    void thePreviousSolutionIsNotCalledOptimal() {
        const Engine position = sketch(kCorridor);
        const Solution solution = solve(position, {.optimal = Metric::Moves, .previous = spell(position, "rlrrr")});
        QCOMPARE(solution.counts.moves, 3);
        QCOMPARE(solution.optimal, Metric::Moves);
    }

    void anyNumberOfThreadsSolves_data() { addBothEngines(); }
    void anyNumberOfThreadsSolves() {
        QFETCH(QString, game);
        const Engine position = sketch(kStore, game);
        for (const int threads : {1, 2, 3, 16})
            QVERIFY(wins(position, solve(position, {.threads = threads}).moves));
    }

    void oneThreadFindsTheSameSolution() {
        const Engine position = hall("sokoban");
        const Solution first = solve(position, {.timeLimit = {}, .threads = 1});
        QCOMPARE(first.verdict, Verdict::Solved);
        QCOMPARE(solve(position, {.timeLimit = {}, .threads = 1}).moves, first.moves);
    }

    void noTimeIsNoProof_data() { addBothEngines(); }
    void noTimeIsNoProof() {
        QFETCH(QString, game);
        QCOMPARE(solve(sketch(kStore, game), {.timeLimit = std::chrono::seconds(0)}).verdict, Verdict::Unknown);
    }

    void noMemoryIsNoProof_data() { addBothEngines(); }
    void noMemoryIsNoProof() {
        QFETCH(QString, game);
        const SolveOptions options{.timeLimit = {}, .memoryBytes = 2 << 20, .optimal = Metric::Moves};
        const Solution solution = solve(hall(game), options);
        QCOMPARE(solution.verdict, Verdict::Unknown);
        QVERIFY(solution.positions > 0);
    }

    void reportsProgressUntilStopped_data() { addBothEngines(); }
    void reportsProgressUntilStopped() {
        QFETCH(QString, game);
        std::stop_source stop;
        SolveProgress seen;
        std::thread::id reporter;
        const auto progress = [&](const SolveProgress& now) {
            seen = now;
            reporter = std::this_thread::get_id();
            stop.request_stop();
        };
        const SolveOptions options{.timeLimit = {}, .optimal = Metric::Moves, .progress = progress};
        QCOMPARE(solve(hall(game), options, stop.get_token()).verdict, Verdict::Unknown);
        QVERIFY(seen.positions > 0);
        QVERIFY(seen.bytes > 0);
        QVERIFY(reporter == std::this_thread::get_id());
    }

    void solvesOneBoxInAWideRoomInAFewSteps() {
        const QString wall(70, '#');
        const QString floor = "|#" + QString(68, ' ') + '#';
        const Engine position =
            sketch(wall + floor + "|#@$" + QString(64, ' ') + ". #" + floor.repeated(66) + '|' + wall);
        const Solution solution = solve(position, {.timeLimit = {}, .threads = 1});
        QCOMPARE(solution.counts.moves, 65);
        QVERIFY(solution.positions < 10);
    }

    void solvesAHugeBoardWithoutTables() {
        const QString wall(300, '#');
        const QString floor = "|#" + QString(298, ' ') + '#';
        const Engine position = sketch(wall + "|#@$  ." + QString(293, ' ') + '#' + floor.repeated(200) + '|' + wall);
        QVERIFY(wins(position, solve(position, {.timeLimit = {}, .threads = 1}).moves));
    }

    void shortensToAProvedLeast() {
        const Engine position = sketch(kCorridor);
        const Solution solution = shorten(position, {.previous = spell(position, "rlrlrrlrr")});
        QCOMPARE(solution.moves, spell(position, "rrr"));
        QCOMPARE(solution.optimal, Metric::Moves);
    }

    void shortensWhatItCannotProve() {
        const Engine position = hall("sokoban");
        std::vector<Move> moves = spell(position, "rlrlrl");
        const Solution found = solve(position, {.timeLimit = {}, .threads = 1});
        std::ranges::copy(found.moves, std::back_inserter(moves));
        const Solution solution =
            shorten(position, {.timeLimit = {}, .memoryBytes = 8 << 20, .threads = 1, .previous = moves});
        QVERIFY(wins(position, solution.moves));
        QVERIFY(solution.counts.moves <= found.counts.moves);
        QVERIFY(!solution.optimal);
    }

    void aStoppedShorteningKeepsTheSolution() {
        const Engine position = sketch(kCorridor);
        std::stop_source stop;
        stop.request_stop();
        const std::vector<Move> moves = spell(position, "rlrrr");
        QCOMPARE(shorten(position, {.previous = moves}, stop.get_token()).moves, moves);
    }

    void shortensALevelThatStartsSolved() {
        const Engine position = sketch("#####|# @*#|#####");
        const Solution solution = shorten(position, {.previous = spell(position, "lr")});
        QCOMPARE(solution.verdict, Verdict::Solved);
        QVERIFY(solution.moves.empty());
    }

    void doesNotShortenWhatDoesNotWin() {
        const Engine position = sketch(kCorridor);
        QCOMPARE(shorten(position, {.previous = spell(position, "rr")}).verdict, Verdict::Unknown);
    }
};

TRIPTYCH_TEST(SolverTest)

} // namespace triptych::colorban

#include "solver_test.moc"
