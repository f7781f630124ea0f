#include "core/colorban/albums/catalogue.h"
#include "core/colorban/difficulty/curve.h"
#include "core/colorban/difficulty/wording.h"
#include "core/colorban/identity/level_key.h"
#include "core/colorban/writer/turned_board.h"
#include "tests/core/colorban/solver/positions.h"
#include "tests/support/test.h"

#include <deque>
#include <set>

namespace triptych::colorban {

class RatingTest : public QObject {
    Q_OBJECT

    static constexpr const char* kTangle = "#######|#     #|##$ #.#|#  #  #|#  $$.#|# @ . #|#######";

    static Rating rated(const QString& rows, const RatingOptions& options = {}) {
        return rate(sketchBoard(rows), builtInGame("sokoban"), options);
    }

    static QByteArray keyOf(const QString& rows, const QString& game = "sokoban") {
        return levelKey(sketchBoard(rows), builtInGame(game));
    }

    // This search knows each piece by its number, and prunes nothing.
    static std::optional<int> plainFewestChanges(Engine engine) {
        using State = std::pair<std::vector<int>, int>;
        const auto cells = [&] { return std::vector(engine.positions().begin(), engine.positions().end()); };
        std::set<State> done;
        std::deque<std::pair<State, int>> open{{{cells(), Engine::kNobody}, 0}};
        while (!open.empty()) {
            const auto [state, changes] = open.front();
            open.pop_front();
            engine.setPositions(state.first);
            if (engine.isWon())
                return changes;
            for (const int hero : done.insert(state).second ? engine.heroes() : std::span<const int>()) {
                for (const Direction direction : kDirections) {
                    if (!engine.move({hero, direction}))
                        continue;
                    const int last = engine.met() == Engine::kNobody ? state.second : engine.met();
                    if (state.second == Engine::kNobody || last == state.second)
                        open.push_front({{cells(), last}, changes});
                    else
                        open.push_back({{cells(), last}, changes + 1});
                    engine.undo(engine.steps());
                }
            }
        }
        return std::nullopt;
    }

private slots:
    void theFewestChangesAreThoseOfAPlainSearchInAnyGame() {
        QRandomGenerator random(16);
        const QStringList games{"sokoban", "flocks", "pullswappush", "leappush", "ghostjump", "colortrain"};
        int withChanges = 0;
        for (int trial = 0; trial < 1200; ++trial) {
            const bool isSokoban = trial % 4 == 0;
            const Game game = isSokoban        ? builtInGame("sokoban")
                              : trial % 4 == 1 ? randomGame(random)
                                               : builtInGame(games[random.bounded(games.size())]);
            const Board board = isSokoban ? randomSokoban(random) : randomBoard(random, game);
            const Engine start(board, game);
            if (start.moverCount() > 4 || (start.heroes().size() > 1 && start.moverCount() > 3))
                continue;
            const Rating rating = rate(board, game);
            const std::optional<int> expected = plainFewestChanges(start);
            QVERIFY2(rating.verdict == (expected ? Verdict::Solved : Verdict::Unsolvable), picture(board));
            QVERIFY2(!expected || (rating.difficulty && wins(start, rating.moves)), picture(board));
            if (rating.fewestChanges) {
                QVERIFY2(rating.fewestChanges == expected && rating.counts.changes == expected, picture(board));
                withChanges += expected > 0;
            }
        }
        QVERIFY(withChanges > 20);
    }

    void turningAMapChangesNeitherItsFigureNorItsKey() {
        QRandomGenerator random(17);
        for (int trial = 0; trial < 60; ++trial) {
            const Game game = builtInGame(trial % 2 == 0 ? "sokoban" : "flockmasters");
            const Board board = trial % 2 == 0 ? randomSokoban(random) : randomBoard(random, game);
            // The small limit makes estimates of many.
            const RatingOptions options{.positions = trial % 3 == 0 ? 10U : 3000U};
            const Rating rating = rate(board, game, options);
            for (const Transform transform : {Transform::FlipLeftRight, Transform::TurnClockwise}) {
                const Board turned = turnedBoard(board, transform).board;
                QVERIFY2(rate(turned, game, options).difficulty == rating.difficulty, picture(board));
                QCOMPARE(levelKey(turned, game), levelKey(board, game));
            }
        }
    }

    void theKeyIgnoresDecorationAndWhereTheHeroWalks() {
        const QByteArray key = keyOf("######|#@ $.#|######");
        QCOMPARE(keyOf("########|# @$.#*#|########|  ###"), key);
        QCOMPARE(keyOf("######|#@ $.#|######", "colorban"), key);
        QVERIFY(keyOf("######|#  $+#|######") != key);
        QVERIFY(keyOf("######|#@ $.#|######", "co_sokoban") != key);
        QVERIFY(keyOf("########|#@ $.#.#|########") != key);
    }

    void aTangleIsHarderThanACorridor() {
        const Rating corridor = rated("#@$  .#");
        const Rating tangle = rated(kTangle);
        QVERIFY(!tangle.isEstimate);
        QVERIFY(tangle.difficulty > corridor.difficulty.value() + 10);
        QCOMPARE(difficultyWord(corridor.difficulty.value()), "very easy");
        QCOMPARE(rated("#@*#").difficulty, 0);
    }

    void aMapPastTheLimitGetsAnEstimateThatSaysSo() {
        const Rating rating = rated(kTangle, {.positions = 5});
        QVERIFY(rating.isEstimate);
        QVERIFY(!rating.fewestChanges);
        QVERIFY(difficultyText(rating).startsWith("about "));
        QCOMPARE(rated(kTangle, {.positions = 5, .solverPositions = 0}).verdict, Verdict::Unknown);
        QVERIFY(rated(kTangle, {.positions = 5, .solverPositions = 0, .knownSolution = rating.moves}).difficulty);
    }

    void theClockNeverDecidesAFigure() { QVERIFY(!rated(kTangle, {.deadline = JobClock::now()}).difficulty); }

    void aCurveHasJumpsAndAnOrder() {
        const DifficultyCurve curve{30, 5, 35, std::nullopt, 60, 30};
        QCOMPARE(jumpsOf(curve), std::vector{4});
        QCOMPARE(orderByDifficulty(curve), (std::vector{1, 0, 5, 2, 4, 3}));
    }
};

TRIPTYCH_TEST(RatingTest)

} // namespace triptych::colorban

#include "rating_test.moc"
