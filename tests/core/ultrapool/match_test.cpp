#include "core/ultrapool/play/match.h"
#include "tests/core/ultrapool/tables.h"
#include "tests/support/test.h"

namespace triptych::ultrapool {

class MatchTest : public QObject {
    Q_OBJECT

    static void play(Match& match, const Shot& shot) {
        QVERIFY(match.shoot(shot));
        match.advance(100'000);
    }

private slots:
    void theTurnPassesWhenAllIsStillAndSkipsAPlayerWithNoBall() {
        Match match;
        match.setTable(layoutOf("1_2_P|3____"));
        QVERIFY(!match.shoot({1, {5, 0}}));
        QVERIFY(match.shoot({0, {5, 0}}));
        QVERIFY(!match.shoot({0, {5, 0}}));
        QCOMPARE(match.position().turn, 1);
        match.advance(100'000);
        QCOMPARE(match.position().ballsLeft(2), 0);
        QCOMPARE(match.position().turn, 3);
    }

    void theLastPlayerWithABallWins() {
        Match match;
        match.setTable(layoutOf("1_2_P"));
        play(match, {0, {5, 0}});
        QCOMPARE(match.position().winner(), 1);
        QVERIFY(!match.shoot({0, {1, 0}}));
    }

    void theLastBallsDownTogetherAreADraw() {
        Match match;
        match.setTable(layoutOf("PPPPPP|P1_2_P|PPPPPP"));
        play(match, {0, {20, 3}});
        QVERIFY(match.position().isOver());
        QCOMPARE(match.position().winner(), 0);
    }

    void theSmallerNumberOfPlayersCounts() {
        Match match;
        match.setTable(layoutOf("123P"), 2);
        QCOMPARE(match.position().players(), (std::vector{1, 2}));
    }

    void aShotIsTakenBackEvenWhileItRolls() {
        Match match;
        match.setTable(layoutOf("1_2_P"));
        match.shoot({0, {5, 0}});
        match.advance(30);
        match.takeBack();
        QVERIFY(match.balls() == openingBalls(*match.layout()));
        QVERIFY(!match.canTakeBack());
    }

    void theLastShotIsPlayedAgainFromWhereTheBallsLay() {
        Match match;
        match.setTable(layoutOf("1_________|2_________"));
        play(match, {0, {2, 0}});
        const QPointF rested = match.balls()[0].position;
        play(match, {1, {5, 0}});
        QVERIFY(!match.position().isOver());

        match.setTable(layoutOf("1_________|2___P_____"));
        QVERIFY(match.repeatLastShot());
        match.advance(100'000);
        QCOMPARE(match.balls()[0].position, rested);
        QCOMPARE(match.position().winner(), 1);
    }

    void theLastShotFollowsAMovedBallButNeedsOne() {
        Match match;
        match.setTable(layoutOf("1___|___2"));
        play(match, {0, {1, 0}});
        match.setTable(layoutOf("___2|1___"));
        QVERIFY(match.repeatLastShot());
        QVERIFY(match.balls()[1].isMoving());
        match.setTable(layoutOf("___2|3___"));
        QVERIFY(!match.repeatLastShot());
    }
};

TRIPTYCH_TEST(MatchTest)

} // namespace triptych::ultrapool

#include "match_test.moc"
