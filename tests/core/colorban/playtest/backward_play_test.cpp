#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/playtest/backward_play.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"

namespace triptych::colorban {

using namespace fixtures;

class BackwardPlayTest : public QObject {
    Q_OBJECT

    static Game game() { return CollectionSnapshot(parsed(colorbanMap("#aA1#"))).level(0).game; }
    static Board solved(const QByteArray& rows) { return solvedBoard(boardOf(rows), game()).value(); }

private slots:
    void theSolvedPositionHasABoxOnEachGoal_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QByteArray>("expected");
        QTest::newRow("a level") << QByteArray("#@-$-.#") << QByteArray("#@---*#");
        QTest::newRow("only goals") << QByteArray("#---..#") << QByteArray("#--@**#");
        QTest::newRow("the player on a goal") << QByteArray("#-$-+#") << QByteArray("#--@*#");
        QTest::newRow("solved already") << QByteArray("#-@-*#") << QByteArray("#-@-*#");
    }
    void theSolvedPositionHasABoxOnEachGoal() {
        QFETCH(const QByteArray, rows);
        QFETCH(const QByteArray, expected);
        QCOMPARE(solved(rows), boardOf(expected));
    }

    void aRoomWithNoGoalHasNoSolvedPosition() { QVERIFY(!solvedBoard(boardOf("#@-$#"), game())); }

    void theHeroJumpsOnlyBeforeTheFirstPull() {
        BackwardPlay play(solved("#@-*---#"), game());
        QVERIFY(play.jump(0, {4, 0}));
        QVERIFY(play.queue({{{0, Direction::Right}, true}}));
        play.seek(1);
        QVERIFY(!play.jump(0, {1, 0}));
        QCOMPARE(play.start()->board, boardOf("#--.$@-#"));
    }

    void everyPositionThatIsReachedIsWonByItsSolution() {
        Dice dice(7);
        int starts = 0;
        for (const char* rows : {"########/#------#/#-..#--#/#--.-@-#/#------#/########",
                                 "########/#-a----#/#-1-2--#/#-A-B-b#/#------#/########"}) {
            BackwardPlay play(solved(rows), game());
            for (int step = 0; step < 300; ++step) {
                const std::span<const int> heroes = play.engine().heroes();
                const Move move{heroes[dice.below(std::ssize(heroes))], kDirections[dice.below(4)]};
                const bool goesOn = dice.below(8) > 0 && (play.queue({{move, true}}) || play.queue({{move, false}}));
                play.seek(play.place() + (goesOn ? 1 : -1));
                const std::optional<DesignedStart> start = play.start();
                QCOMPARE(start.has_value(), !play.engine().isWon());
                if (!start)
                    continue;
                Play fresh(start->board, game());
                QVERIFY(fresh.replay(start->solution.moves()) && fresh.isWon());
                ++starts;
            }
        }
        QVERIFY(starts > 100);
    }

    void aBoxReachesJustTheCellsThatHaveARoute() {
        const Engine position(boardOf("#######/#-----#/#-@$#-#/#--$-.#/#----.#/#######"), game());
        for (const BoxMove how : {BoxMove::Push, BoxMove::Pull}) {
            const std::vector<QPoint> reach = boxReach(position, 0, 2, how);
            QVERIFY(!reach.empty());
            forEachPoint({1, 1, 5, 4}, [&](QPoint cell) {
                const bool isListed = std::ranges::count(reach, cell) == 1;
                QCOMPARE(boxRoute(position, 0, 2, cell, how).has_value(), isListed || cell == QPoint(3, 3));
            });
        }
        QCOMPARE(boxReach(Engine(boardOf("#-@$-.#"), game()), 0, 1, BoxMove::Push),
                 (std::vector<QPoint>{{4, 0}, {5, 0}}));
        QCOMPARE(boxReach(Engine(boardOf("#-@$-.#"), game()), 0, 1, BoxMove::Pull), (std::vector<QPoint>{{2, 0}}));
    }

    void boxesAndGoalsChangePlaces() {
        QCOMPARE(withBoxesAndTargetsSwapped(boardOf("#@$*-.#")).value(), boardOf("#@.*-$#"));
        QCOMPARE(withBoxesAndTargetsSwapped(boardOf("#-$-+#")).value(), boardOf("#-.@$#"));
    }
};

TRIPTYCH_TEST(BackwardPlayTest)

} // namespace triptych::colorban

#include "backward_play_test.moc"
