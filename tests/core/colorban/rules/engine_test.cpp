#include "core/colorban/albums/catalogue.h"
#include "core/colorban/levels/replay.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"

namespace triptych::colorban {

using namespace fixtures;

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveFollowsTheMatrix_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("push") << "colorban" << "#aA-#" << "#-aA#";
        QTest::newRow("black goes with every colour") << "colorban" << "#a$-#" << "#-a$#";
        QTest::newRow("two in a line") << "doubleban" << "#aAA-#" << "#-aAA#";
        QTest::newRow("pull") << "pullpush" << "#-aB#" << "#aB-#";
        QTest::newRow("the inverse pulls") << "co_sokoban" << "#-@$#" << "#@$-#";
        QTest::newRow("swap") << "pullswappush" << "#aB#" << "#Ba#";
        QTest::newRow("leap") << "leappush" << "#-aB#" << "#Ba-#";
        QTest::newRow("jump") << "ghostjump" << "#bA-#" << "#-Ab#";
        QTest::newRow("through another colour's wall") << "colorban" << "# @ j #" << "# - j@ #";
        QTest::newRow("the herd follows") << "flocks" << "#aA-#/#-A-#/#-A-#" << "#-aA#/#--A#/#-A-#";
        QTest::newRow("a stuck follower stays") << "flocks" << "#aA-#/#-A##" << "#-aA#/#-A##";
        QTest::newRow("the front follower goes first") << "flocks" << "#aA--#/#-AA-#" << "#-aA-#/#--AA#";
    }
    void aMoveFollowsTheMatrix() {
        QFETCH(QString, game);
        QFETCH(QString, before);
        QFETCH(QString, after);
        Replay result = replay(boardOf(before.toUtf8()), builtInGame(game), "r", false);
        QCOMPARE(result.stoppage, "");
        QCOMPARE(result.play.engine().board(), boardOf(after.toUtf8()));
        QVERIFY(result.play.undo());
        QCOMPARE(result.play.engine().board(), boardOf(before.toUtf8()));
    }

    void aRefusalSaysWhy_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("why");
        QTest::newRow("black wall") << "#a#" << "The black wall stops the blue hero.";
        QTest::newRow("own wall") << "#aj#" << "The blue wall stops blue pieces.";
        QTest::newRow("other ground") << "#@J#" << "The blue ground carries only blue pieces.";
        QTest::newRow("other box") << "#aB-#" << "The green box stops the blue hero.";
        QTest::newRow("edge") << "- a" << "The blue hero cannot leave the cells in play.";
        QTest::newRow("limit")
            << "#aAA-#" << "The blue box is in the way of the blue box, and this game moves no more pieces at once.";
    }
    void aRefusalSaysWhy() {
        QFETCH(QString, rows);
        QTEST(replay(boardOf(rows.toUtf8()), builtInGame("colorban"), "r", false).stoppage, "why");
    }

    void twoMoversNeverShareACell() {
        Game game = builtInGame("colorban");
        game.entry({Race::Hero}, {Race::Box}) = Interaction::Pass;
        Engine engine(boardOf("#@$-#"), game);
        QVERIFY(!engine.move({0, Direction::Right}));
        QCOMPARE(engine.refusal().reason, Refusal::Reason::Collision);
    }

    void aSpareBoxNeedNotBeHome() {
        QVERIFY(replay(boardOf("#$@$.#"), builtInGame("sokoban"), "r", false).play.isWon());
        QVERIFY(!replay(boardOf("#$@.#"), builtInGame("sokoban"), "r", false).play.isWon());
        QVERIFY(replay(boardOf("#$@!#"), builtInGame("sokoban"), "r", false).play.isWon());
    }

    void aChangeIsAnInteractionWithAnotherPiece() {
        const Replay result = replay(boardOf("#-$@$--#"), builtInGame("sokoban"), "rrlll", false);
        QCOMPARE(result.play.counts(), (Counts{5, 3, 1}));
        QCOMPARE(movesText(result.play, moversOf(boardOf("#-$@$--#"))), "RRllL");
    }

    void heroesAreNamedByColourAndOrder() {
        const Board board = boardOf("#a-b-a-#");
        const Replay result = replay(board, builtInGame("colorban"), "|a.1.r |b.0.L |c.0.r", false);
        QVERIFY(!result.isComplete());
        QCOMPARE(result.play.engine().board(), boardOf("#ab---a#"));
        QCOMPARE(movesText(result.play, moversOf(board)), "|a.1.r|b.0.l");
        QCOMPARE(result.play.heroAfter(2), 1);
        QCOMPARE(result.play.heroAfter(1), 0);
    }

    void anyMatrixKeepsThePositionSound() {
        Dice dice(1);
        for (int round = 0; round < 200; ++round) {
            Game game = builtInGame("colorban");
            game.deepnessLimit = round % 2 == 0 ? 1'000'000 : 3;
            game.herdSense = dice.below(3);
            for (auto& row : game.matrix)
                std::generate_n(row.begin(), kMoverBreeds, [&] { return static_cast<Interaction>(dice.below(7)); });
            const Board board = boardOf("-A-B-A-/-BaAB--/-AB-Ab-/--BA-B-");
            Play play(board, game);
            for (int move = 0; move < 30; ++move)
                play.move({play.engine().heroes()[dice.below(2)], kDirections[dice.below(4)]});
            QCOMPARE(moversOf(play.engine().board()).size(), moversOf(board).size());
            while (play.undo()) {
            }
            QCOMPARE(play.engine().board(), board);
        }
    }

    void allBuiltInGamesAndAlbumsAreThere() {
        const Catalogue catalogue = Catalogue::builtIn();
        QCOMPARE(catalogue.gameKeys().size(), 24);
        QCOMPARE(catalogue.albumKeys().size(), 10);
        for (const QString& key : catalogue.gameKeys() + catalogue.albumKeys())
            QVERIFY2(catalogue.game(catalogue.album(key)->gameKey), qPrintable(key));
    }
};

TRIPTYCH_TEST(EngineTest)

} // namespace triptych::colorban

#include "engine_test.moc"
