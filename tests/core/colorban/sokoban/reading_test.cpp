#include "core/colorban/levels/replay.h"
#include "core/colorban/sokoban/pasted_text.h"
#include "core/colorban/writer/note_edits.h"
#include "tests/core/colorban/authoring/snapshots.h"

namespace triptych::colorban {

using namespace fixtures;

class SokobanReadingTest : public QObject {
    Q_OBJECT

    static QByteArray room() { return "#####\n#@$.#\n#####\n"; }

    static bool wins(const CollectionSnapshot& snapshot, const QByteArray& moves) {
        const Level level = snapshot.level(0);
        const Replay result = replay(level.board, level.game, moves, true);
        return result.isComplete() && result.play.isWon();
    }

private slots:
    void notesUnderASolutionAreItsOwn_data() {
        QTest::addColumn<QByteArray>("solution");
        QTest::newRow("under a heading") << QByteArray("\nSolution\nR\nTitle: Fast\nAuthor: Runner\n");
        QTest::newRow("with its counts") << QByteArray("Solution (moves: 1): R\nTitle: Fast\n;Author Runner\n");
        QTest::newRow("on one line") << QByteArray("Solution: R\nTitle: Fast\n;Author Runner\n");
        QTest::newRow("after a blank line") << QByteArray("\nR\n\nDate Created: today\nTitle: Fast\nAuthor: Runner\n");
        QTest::newRow("with a comment") << QByteArray("\nR\nComment:\nQuick\nComment-End:\nAuthor: Runner\n");
    }
    void notesUnderASolutionAreItsOwn() {
        QFETCH(QByteArray, solution);
        const Collection before = parsed("Porch\n" + room() + "Author: Maker\n" + solution);
        QCOMPARE(before.map(0).title, "Porch");
        QCOMPARE(before.map(0).credit("author"), "Maker");
        const Collection after = before.edited(removePlaypath(before, 0, 0));
        QCOMPARE(after.text().bytes().trimmed(), "Porch\n" + room() + "Author: Maker");
    }

    void aCreditAfterADirectivesPlaypathIsTheMaps() {
        QCOMPARE(parsed(room() + ":::playpath\nR\n\nAuthor: Maker\n").map(0).credit("author"), "Maker");
    }

    void aNewCreditGoesAboveTheSolutions() {
        for (const QByteArray& text : {room() + "; One\n\nSolution\nR\n", room() + "R\nAuthor: Runner\n"}) {
            const Collection before = parsed(text);
            const Collection after = before.edited(setCredit(before, 0, "author", "Maker"));
            QCOMPARE(after.map(0).credit("author"), "Maker");
            QCOMPARE(after.map(0).title, before.map(0).title);
            QCOMPARE(after.map(0).playpaths.at(0).title, before.map(0).playpaths.at(0).title);
        }
    }

    void theHeroPlaysAllThatHeCanReach_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QByteArray>("moves");
        QTest::newRow("right") << QByteArray("######\n#@$ .*\n######\n") << QByteArray("RR");
        QTest::newRow("left") << QByteArray("######\n*. $@#\n######\n") << QByteArray("LL");
        QTest::newRow("both") << QByteArray("#####\n*@$.*\n#####\n") << QByteArray("R");
    }
    void theHeroPlaysAllThatHeCanReach() {
        QFETCH(QByteArray, rows);
        QFETCH(QByteArray, moves);
        const CollectionSnapshot sokoban(parsed(rows));
        QVERIFY(wins(sokoban, moves));
        const Problems problems = check(sokoban);
        QCOMPARE(test::codes(problems), {"open-row"});
        const CollectionSnapshot closed = after(sokoban, problems[0].fixes.at(0).edits());
        QCOMPARE(problemsOf(closed), {});
        QVERIFY(wins(closed, moves));
        // Beside a Colorban map the file is a gamion, and is played as the original game plays it.
        QVERIFY(!wins(CollectionSnapshot(parsed(rows + '\n' + colorbanMap("#@$.#"))), moves));
    }

    void aRulerIsNoMapAndNoTitle_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("titles");
        QTest::newRow("between") << "Set\n*****\n\nA\n" + room() + "\n*****\n\nTwo\n" + room()
                                 << QStringList{"A", "Two"};
        QTest::newRow("above a title") << room() + "\n*****\nTwo\n" + room() << QStringList{"", "Two"};
        QTest::newRow("above a board") << room() + "\n * * * \n\n" + room() + "\n*\n" << QStringList{"", ""};
        QTest::newRow("a banner") << "*******\n* Set *\n*******\n\nA\n" + room() << QStringList{"A"};
        QTest::newRow("a rating") << "5*\n\n" + room() << QStringList{"5*"};
    }
    void aRulerIsNoMapAndNoTitle() {
        QFETCH(QByteArray, text);
        QTEST(titlesOf(parsed(text)), "titles");
    }

    void anOrnamentIsPartOfItsBoardAndNoProblem() {
        for (const QByteArray& text : {"  *\n" + room(), room() + "*****\n", QByteArray("#####\n#@$.# *\n#####\n")}) {
            const CollectionSnapshot snapshot(parsed(text));
            QCOMPARE(snapshot.level(0).board.cells.height(), text.count('\n'));
            QCOMPARE(problemsOf(snapshot), {});
            QVERIFY(wins(snapshot, "R"));
        }
    }

    void theEarlyColorbanFormatIsNamedAndRewritten() {
        const CollectionSnapshot old(
            parsed(":::colorban file "
                   "format\n\nTwo\n\n######\n#11--#\n#AA--#\n#a---#\n######\n\nOne\n\n#####\n#bB2#\n#####\n"));
        const Problems problems = check(old);
        QCOMPARE(test::codes(problems), {"old-format"});
        const CollectionSnapshot now = after(old, problems[0].fixes.at(0).edits());
        QCOMPARE(problemsOf(now), {});
        QCOMPARE(titlesOf(now.collection()), (QStringList{"Two", "One"}));
        QCOMPARE(now.level(1).board, boardOf("#####/#bB2#/#####"));
    }

    void aControlCharacterInATitleIsASpace() {
        const QByteArray title("a\0b", 3);
        for (const QByteArray& text :
             {room() + "Title: " + title, title + '\n' + room(), colorbanMap("#@#", ":::title=" + title)}) {
            const Collection before = parsed(text);
            QCOMPARE(before.map(0).title, "a b");
            const Collection after = before.edited(setCredit(before, 0, "title", QString::fromUtf8("c\0\033d", 4)));
            QCOMPARE(after.map(0).title, "c  d");
            QVERIFY(!after.text().bytes().contains('\0'));
        }
    }

    void movesAreFoundInAPaste_data() {
        QTest::addColumn<QByteArray>("text");
        for (const char* text :
             {"rrUl", "Solution\nrr\nUl\n", "Solution: rrUl", "> Solution/Moves (4/1):\n>\n> rrUl\n> Author: Me",
              "Dull\n#@$.#\n\nBest solution\nrrUl\n\nlll", "My try\nrrUl\nThanks",
              ":::playpath=Best\n:::solpath=4.1\nrrUl\n"})
            QTest::newRow(text) << QByteArray(text);
    }
    void movesAreFoundInAPaste() {
        QFETCH(QByteArray, text);
        QCOMPARE(movesIn(text), "rrUl");
    }
};

TRIPTYCH_TEST(SokobanReadingTest)

} // namespace triptych::colorban

#include "reading_test.moc"
