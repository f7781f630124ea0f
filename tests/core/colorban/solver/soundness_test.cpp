#include "core/colorban/albums/catalogue.h"
#include "core/colorban/solver/overlays.h"
#include "core/colorban/solver/pushes/as_sokoban.h"
#include "core/colorban/solver/search/replay.h"
#include "core/colorban/solver/search_choice.h"
#include "core/colorban/solver/solver.h"
#include "tests/core/colorban/solver/positions.h"
#include "tests/support/test.h"

namespace triptych::colorban {

/// Holds every search against a plain breadth-first search. TRIPTYCH_SOAK=100 tries a hundred times the boards.
class SoundnessTest : public QObject {
    Q_OBJECT

    static constexpr int kThreadsWorthOfSearches = 8;

    int m_won = 0;
    int m_lost = 0;
    /// The boards that the search for a team has decided.
    int m_teams = 0;
    /// All boards share it, so a table that is kept for the wrong room gives a wrong answer here.
    RoomCache m_cache;

    static int boards(int count) { return count * std::max(1, qEnvironmentVariableIntValue("TRIPTYCH_SOAK")); }

    // Each runs alone and from nothing, since in a portfolio the quickest would hide the others' faults.
    void checkEachSearch(const Engine& position, bool winnable) {
        const std::size_t count = solver::SearchChoice(position, &m_cache).quick(kThreadsWorthOfSearches).size();
        for (std::size_t i = 0; i < count; ++i) {
            const solver::SearchChoice choice(position, &m_cache);
            const auto result = solver::runPortfolio({choice.quick(kThreadsWorthOfSearches)[i]}, {});
            m_teams += result.decidedBy == "team";
            QCOMPARE(result.outcome, winnable ? solver::Outcome::Solved : solver::Outcome::Exhausted);
            QCOMPARE(wins(position, solver::movesOf(position, result.solution)), winnable);
        }
    }

    static void checkShortest(const Engine& position, Metric metric, std::optional<int> least) {
        const auto length = [metric](const Solution& solution) {
            return metric == Metric::Moves ? solution.counts.moves : solution.counts.interactions;
        };
        const Solution exact = solve(position, {.timeLimit = {}, .threads = 1, .optimal = metric});
        QCOMPARE(exact.verdict, least ? Verdict::Solved : Verdict::Unsolvable);
        if (!least)
            return;
        QCOMPARE(length(exact), *least);
        QVERIFY(wins(position, exact.moves));
        QCOMPARE(length(solve(position, {.timeLimit = {}, .threads = 3, .optimal = metric})), *least);
        const std::vector<Move> any = solve(position, {.timeLimit = {}, .threads = 1}).moves;
        QCOMPARE(length(shorten(position, {.timeLimit = {}, .threads = 1, .optimal = metric, .previous = any})),
                 *least);
    }

    // A piece that ends at home was never on a dead cell.
    static void checkDeadCells(const Engine& position) {
        Engine engine = position;
        std::vector<Step> steps;
        for (const Move& move : solve(position, {.timeLimit = {}, .threads = 1}).moves) {
            engine.move(move);
            std::ranges::copy(engine.steps(), std::back_inserter(steps));
        }
        for (int mover = 0; mover < engine.moverCount(); ++mover) {
            if (!engine.isHome(engine.positions()[mover], engine.breedOf(mover)))
                continue;
            const std::vector<QPoint> dead = deadCells(position, engine.breedOf(mover));
            for (const Step& step : steps)
                QVERIFY(step.mover != mover || std::ranges::count(dead, engine.pointOf(step.from)) == 0);
        }
    }

    bool agrees(const Board& board, const Game& game) {
        const Engine position(board, game);
        if (position.isWon())
            return true;
        const std::optional<int> moves = plainSearch(position, 1);
        ++(moves ? m_won : m_lost);
        checkEachSearch(position, moves.has_value());
        checkShortest(position, Metric::Moves, moves);
        checkShortest(position, Metric::Pushes, moves ? plainSearch(position, 0) : moves);
        checkDeadCells(position);
        return !QTest::currentTestFailed();
    }

private slots:
    void init() { m_won = m_lost = m_teams = 0; }

    // Boards that are all won, or all lost, would test little.
    void cleanup() const {
        QVERIFY(m_won >= 3);
        QVERIFY(m_lost >= 3);
    }

    void builtInGames_data() {
        QTest::addColumn<QString>("key");
        const Catalogue catalogue = Catalogue::builtIn();
        for (const QString& key : catalogue.gameKeys())
            QTest::newRow(qPrintable(key)) << key;
    }

    void builtInGames() {
        QFETCH(QString, key);
        const Game game = builtInGame(key);
        QRandomGenerator random(qChecksum(key.toUtf8()));
        for (int i = 0; i < boards(60); ++i) {
            const Board board = randomBoard(random, game);
            QVERIFY2(agrees(board, game), picture(board));
        }
    }

    void homeMadeGames() {
        QRandomGenerator random(1);
        for (int i = 0; i < boards(400); ++i) {
            const Game game = randomGame(random);
            const Board board = randomBoard(random, game);
            QVERIFY2(agrees(board, game), QByteArray::number(i) + picture(board));
        }
        QVERIFY(m_teams >= 10);
    }

    void sokoban() {
        const Game game = builtInGame("sokoban");
        QRandomGenerator random(2);
        for (int i = 0; i < boards(300); ++i) {
            const Board board = randomSokoban(random);
            QVERIFY2(agrees(board, game), picture(board));
        }
    }

    void sokobanWithPiecesToSpare() {
        const Game game = builtInGame("sokoban");
        QRandomGenerator random(6);
        std::array<int, 3> pushed{};
        for (int i = 0; i < boards(150); ++i) {
            const Board board = withPiecesToSpare(random, randomSokoban(random));
            QVERIFY2(agrees(board, game), picture(board));
            if (const auto level = solver::asSokobanInRows(Engine(board, game)))
                ++pushed[std::clamp(level->spareBoxes(), -1, 1) + 1];
        }
        QVERIFY(std::ranges::min(pushed) >= 10);
    }
};

TRIPTYCH_TEST(SoundnessTest)

} // namespace triptych::colorban

#include "soundness_test.moc"
