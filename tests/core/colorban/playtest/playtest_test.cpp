#include "core/colorban/albums/catalogue.h"
#include "core/colorban/playtest/playtest.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"

namespace triptych::colorban {

using namespace fixtures;

class PlayTestTest : public QObject {
    Q_OBJECT

    static void show(PlayTest& test, const QByteArray& rows, bool multiplayer = false) {
        test.setLevel(boardOf(rows), builtInGame("colorban"), multiplayer);
    }

    static void pressRight(PlayTest& test, int times) {
        for (int press = 0; press < times; ++press)
            QVERIFY(!test.move(Direction::Right));
    }

private slots:
    void theMovesStopWhereAnEditBreaksThemAndComeBack() {
        PlayTest test;
        show(test, "#a-A-1#");
        pressRight(test, 3);
        QVERIFY(test.play().isWon());
        show(test, "#a-A#1#");
        QCOMPARE(test.place(), 1);
        QCOMPARE(test.stop().value_or(PlayTest::Stop()).move, 2);
        show(test, "#a-A-1#");
        QVERIFY(!test.stop());
        QCOMPARE(test.movesText(), "rRR");
    }

    void aMoveKeepsItsHeroWhenOtherPiecesAreAdded() {
        PlayTest test;
        show(test, "#---#/#bB2#");
        pressRight(test, 1);
        show(test, "#aA1#/#bB2#");
        QCOMPARE(test.movesText(), "|b.0.R");
        show(test, "#aA1#/#cB2#");
        QVERIFY(test.stop() && !test.stop().value_or(PlayTest::Stop()).refusal);
    }

    void theNextMoveKeepsTheLineAndAnotherReplacesIt() {
        PlayTest test;
        show(test, "#-a---#");
        pressRight(test, 3);
        test.seek(0);
        pressRight(test, 1);
        QCOMPARE(test.length(), 3);
        QVERIFY(!test.move(Direction::Left));
        QCOMPARE(test.length(), 2);
        QVERIFY(test.move(Direction::Up));
        QCOMPARE(test.movesText(), "rl");
    }

    void heroesTakeTurnsInMultiplayer() {
        PlayTest test;
        show(test, "#a--#/#b--#", true);
        pressRight(test, 3);
        QCOMPARE(test.movesText(), "|a.0.r|b.0.r|a.0.r");
    }

    void aWalkDisturbsNothing() {
        const Engine position(boardOf("#@$-#/#---#/#####/#-.-#"), builtInGame("sokoban"));
        QCOMPARE(walkRoute(position, 0, {3, 0}).value_or(Moves()).size(), 4U);
        QVERIFY(!walkRoute(position, 0, {1, 3}));
    }

    void aDraggedBoxIsPushedRoundACorner() {
        const Board board = boardOf("######/#@---#/#-$--#/#---.#/######");
        Play play(board, builtInGame("sokoban"));
        QVERIFY(play.replay(pushRoute(play.engine(), 0, 1, {4, 3}).value_or(Moves())));
        QVERIFY(play.isWon());
        QCOMPARE(play.counts().interactions, 3);
        QVERIFY(!pushRoute(play.engine(), 0, 1, {2, 2}));
        QVERIFY(onlyPushes(builtInGame("flocks")) && !onlyPushes(builtInGame("pullpush")));
    }
};

TRIPTYCH_TEST(PlayTestTest)

} // namespace triptych::colorban

#include "playtest_test.moc"
