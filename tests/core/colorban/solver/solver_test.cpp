#include "core/colorban/albums/catalogue.h"
#include "core/colorban/solver/pushes/as_sokoban.h"
#include "core/colorban/solver/room_cache.h"
#include "core/colorban/solver/search/portfolio.h"
#include "core/colorban/solver/solver.h"
#include "tests/core/colorban/solver/positions.h"
#include "tests/support/test.h"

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

    // No test may depend on the machine's speed, so these two put a limit in work in place of the default time.
    static SolveOptions withoutClock(SolveOptions options) {
        options.timeLimit.reset();
        options.workLimit = options.workLimit.value_or(10'000'000);
        return options;
    }
    static Solution solve(const Engine& position, const SolveOptions& options = {}, std::stop_token cancel = {}) {
        return colorban::solve(position, withoutClock(options), std::move(cancel));
    }
    static Solution shorten(const Engine& position, const SolveOptions& options, std::stop_token cancel = {}) {
        return colorban::shorten(position, withoutClock(options), std::move(cancel));
    }

    static bool areAlike(const Solution& a, const Solution& b) {
        return std::tie(a.verdict, a.moves, a.positions, a.work, a.decidedBy, a.stoppedBy) ==
               std::tie(b.verdict, b.moves, b.positions, b.work, b.decidedBy, b.stoppedBy);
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
        QVERIFY(!solution.optimal && !solution.stoppedBy);
        QVERIFY(solution.decidedBy == "distance");
        QVERIFY(solution.work > 0);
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
        QVERIFY(solver::asSokoban(sketch("#####|#aA1#|#####", "colorban")));
        QVERIFY(solver::asSokoban(sketch("#######|#@$.#*#|#######")));
        QVERIFY(!solver::asSokoban(sketch(kCorridor, "monkeyban")));
        QVERIFY(!solver::asSokoban(sketch(kCorridor, "co_sokoban")));
        QVERIFY(!solver::asSokoban(sketch("#######|#1A@B2#|#######")));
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
        const Solution first = solve(position, {.threads = 1});
        QCOMPARE(first.verdict, Verdict::Solved);
        QCOMPARE(solve(position, {.threads = 1}).moves, first.moves);
    }

    void aWorkLimitIsKeptAndRepeats_data() { addBothEngines(); }
    void aWorkLimitIsKeptAndRepeats() {
        QFETCH(QString, game);
        const Engine position = hall(game);
        for (const std::optional<Metric> optimal : {std::optional<Metric>(), {Metric::Moves}, {Metric::Pushes}}) {
            const std::size_t limit = optimal ? 3000 : 10;
            const SolveOptions options{.workLimit = limit, .optimal = optimal};
            const Solution first = solve(position, options);
            QCOMPARE(first.verdict, Verdict::Unknown);
            QCOMPARE(first.stoppedBy, StopReason::Work);
            // A search finishes the position that it is expanding, which has at most four children for each box.
            QVERIFY(first.positions >= limit && first.positions <= limit + 80);
            QVERIFY(areAlike(solve(position, options), first));
        }
    }

    void aRoomCacheChangesNothing_data() { addBothEngines(); }
    void aRoomCacheChangesNothing() {
        QFETCH(QString, game);
        QRandomGenerator random(4);
        RoomCache cache;
        for (int room = 0; room < 40; ++room) {
            Engine position(room % 2 == 0 ? randomSokoban(random) : randomBoard(random, builtInGame(game)),
                            builtInGame(game));
            for (int start = 0; start < 6; ++start) {
                SolveOptions options = workLimited(start % 3 == 0 ? 5 : 500);
                options.optimal = start == 5 ? std::optional(Metric::Moves) : std::nullopt;
                const Solution plain = solve(position, options);
                options.roomCache = &cache;
                QVERIFY2(areAlike(solve(position, options), plain), picture(position.board()));
                for (int moves = 0; moves < 5 && !position.heroes().empty(); ++moves)
                    position.move({position.heroes().front(), kDirections[random.bounded(4)]});
            }
        }
    }

    void refusedMemoryIsNoProof() {
        const auto refuse = [](const solver::WorkMeter&) -> std::unique_ptr<solver::Search> { throw std::bad_alloc(); };
        const solver::PortfolioResult result = solver::runPortfolio({{"a", refuse}, {"b", refuse}}, {.threads = 2});
        QCOMPARE(result.outcome, solver::Outcome::Searching);
        QCOMPARE(result.stoppedBy, StopReason::Memory);
    }

    void noTimeIsNoProof_data() { addBothEngines(); }
    void noTimeIsNoProof() {
        QFETCH(QString, game);
        const Solution solution = colorban::solve(sketch(kStore, game), {.timeLimit = std::chrono::seconds(0)});
        QCOMPARE(solution.verdict, Verdict::Unknown);
        QCOMPARE(solution.stoppedBy, StopReason::Time);
    }

    void noMemoryIsNoProof_data() { addBothEngines(); }
    void noMemoryIsNoProof() {
        QFETCH(QString, game);
        const SolveOptions options{.memoryBytes = 2 << 20, .optimal = Metric::Moves};
        const Solution solution = solve(hall(game), options);
        QCOMPARE(solution.verdict, Verdict::Unknown);
        QCOMPARE(solution.stoppedBy, StopReason::Memory);
        QVERIFY(solution.positions > 0);
    }

    void aSearchThatCannotFitIsNotBegun() {
        const QString wall(300, '#');
        const Engine position = sketch(wall + "|#@$  ." + QString(293, ' ') + '#' +
                                       ("|#" + QString(298, ' ') + '#').repeated(200) + '|' + wall);
        const Solution solution = solve(position, {.memoryBytes = 1 << 20});
        QCOMPARE(solution.stoppedBy, StopReason::Memory);
        QCOMPARE(solution.work, 0);
    }

    void reportsProgressUntilStopped_data() { addBothEngines(); }
    void reportsProgressUntilStopped() {
        QFETCH(QString, game);
        std::stop_source stop;
        SolveProgress seen;
        const auto progress = [&](const SolveProgress& now) {
            seen = now;
            stop.request_stop();
        };
        const SolveOptions options{.optimal = Metric::Moves, .progress = progress};
        QCOMPARE(solve(hall(game), options, stop.get_token()).stoppedBy, StopReason::Cancel);
        QVERIFY(seen.positions > 0);
        QVERIFY(seen.bytes > 0);
    }

    void solvesOneBoxInAWideRoomInAFewSteps() {
        const QString wall(70, '#');
        const QString floor = "|#" + QString(68, ' ') + '#';
        const Engine position =
            sketch(wall + floor + "|#@$" + QString(64, ' ') + ". #" + floor.repeated(66) + '|' + wall);
        const Solution solution = solve(position, {.threads = 1});
        QCOMPARE(solution.counts.moves, 65);
        QVERIFY(solution.positions < 10);
    }

    void solvesAHugeBoard() {
        const QString wall(300, '#');
        const QString floor = "|#" + QString(298, ' ') + '#';
        const Engine position = sketch(wall + "|#@$  ." + QString(293, ' ') + '#' + floor.repeated(200) + '|' + wall);
        QVERIFY(wins(position, solve(position, {.threads = 1}).moves));
    }

    void crossesAnEmptyRoomOfAnySize() {
        constexpr int kSide = 210;
        const QString wall(kSide + 2, '#');
        const auto row = [](const QString& cells) { return "|#" + cells.leftJustified(kSide) + '#'; };
        const Engine position = sketch(wall + row("@") + row(" $") + row("").repeated(kSide - 3) +
                                       row(QString(kSide - 1, ' ') + '.') + '|' + wall);
        QVERIFY(wins(position, solve(position, {.workLimit = 5000}).moves));
    }

    void packsAHallWithABoxToSpare() {
        Board board = hall("sokoban").board();
        board.cells[{10, 3}] = Cell().with(Breed{Race::Box});
        const Engine position(board, builtInGame("sokoban"));
        QVERIFY(wins(position, solve(position, {.workLimit = 500}).moves));
    }

    // Each target in the niche can be filled, but not all. The hall is too wide for A* to find that out.
    void theExactSearchUsesTheQuickProof() {
        const QString rows = "####################|#@                 #|# $ $ $ $    $     #|#                  #|"
                             "# $ $ $ $          #|#                  #|######### ##########|########...#########|"
                             "########...#########|########...#########|####################";
        const Engine position = sketch(rows);
        QCOMPARE(solve(position, {.workLimit = 50'000}).verdict, Verdict::Unsolvable);
        QCOMPARE(solve(position, {.workLimit = 50'000, .optimal = Metric::Moves}).verdict, Verdict::Unsolvable);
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
        const Solution found = solve(position, {.threads = 1});
        std::ranges::copy(found.moves, std::back_inserter(moves));
        const Solution solution = shorten(position, {.workLimit = 300'000, .previous = moves});
        QCOMPARE(solution.stoppedBy, StopReason::Work);
        QVERIFY(areAlike(shorten(position, {.workLimit = 300'000, .previous = moves}), solution));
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
