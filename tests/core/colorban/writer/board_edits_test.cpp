#include "core/colorban/levels/replay.h"
#include "core/colorban/writer/board_edits.h"
#include "core/colorban/writer/map_edits.h"
#include "core/colorban/writer/row_writer.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"

namespace triptych::colorban {

using namespace fixtures;

class BoardEditsTest : public QObject {
    Q_OBJECT

    static QByteArray painted(const QByteArray& text, QPoint point, Cell cell) {
        const Collection collection = parsed(text);
        Grid<Cell> cells = boardAt(collection).cells;
        cells[point] = cell;
        return collection.text().edited(setCells(collection, 0, cells)->edits).bytes();
    }

    /// Ragged, and often with gaps in its walls. `colours` of 1 gives Sokoban's pieces.
    static Board randomBoard(Dice& dice, int colours) {
        Board board{Grid<Cell>({2 + dice.below(6), 1 + dice.below(6)}), colours == 1 || dice.below(3) > 0};
        forEachPoint(board.cells.bounds(), [&](QPoint point) {
            Cell& cell = board.cells[point];
            if (colours > 2 && dice.below(6) == 0)
                cell = cell.with(Breed::of(Race::Ground, dice.below(colours)));
            if (dice.below(4) == 0)
                cell = cell.with(Breed::of(static_cast<Race>(2 + dice.below(3)), dice.below(colours)));
            if (dice.below(4) == 0 && !cell.hasBlackWall())
                cell = cell.with(Breed::of(static_cast<Race>(dice.below(2)), dice.below(colours)));
            if (point.x() % (board.cells.width() - 1) == 0 && dice.below(8) > 0)
                cell = point.x() > 0 && dice.below(8) == 0 ? Cell::missing() : Cell::wall();
        });
        return writable(board);
    }

private slots:
    void oneCellKeepsTheStyle_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<uint>("cell");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const QByteArray& before, Cell cell, const QByteArray& after) {
            QTest::newRow(name) << before << cell.bits() << after;
        };
        const Cell target = Cell().with({Race::Target});
        const Cell full = Cell().with({Race::Target, 1}).with({Race::Box, 1});
        row("spaces", "#$ @#\r\n", Cell(), "#  @#\r\n");
        row("dashes", "#$-@#\n_####\n", Cell(), "#--@#\n_####\n");
        row("letters", "# bp#\n", Cell().with({Race::Box}), "#bbp#\n");
        row("run lengths", "#2-@#|5#\nTitle: T", target, "#. @#\n#####\nTitle: T");
        row("compact", colorbanMap("#-a#"), target, colorbanMap("#.a#"));
        row("a spaced target is no dot", colorbanMap("# - h1.a:2 # "), target, colorbanMap("# 0 h1.a:2 # "));
        row("compact cannot say it", colorbanMap("#-a#/####"), full, colorbanMap("# 1A a #/# #  # #"));
        row("columns stay in line", colorbanMap("# - 2B #/# # #  #"), full, colorbanMap("# 1A 2B #/# #  #  #"));
        row("y stays y", colorbanMap("y - a -"), Cell::wall(), colorbanMap("y y a -"));
        row("the last hash", colorbanMap("y # a y"), Cell(), colorbanMap("# - a #"));
    }
    void oneCellKeepsTheStyle() {
        QFETCH(QByteArray, before);
        QFETCH(uint, cell);
        QTEST(painted(before, {1, 0}, Cell::fromBits(cell)), "after");
    }

    void aColouredBoxRewritesOnlyThatPlainMap() {
        QCOMPARE(painted("; One\n\n#@  #\nAuthor: Us\nA note\n\nBest\n2r\n\nTwo\n#@#\n", {2, 0},
                         Cell().with({Race::Box, 1})),
                 ":::map\n#@A-#\n:::board_end\n:::title=One\n:::author=Us\nA "
                 "note\n\n:::playpath=Best\nrr\n\n:::map_end\n\nTwo\n#@#\n");
    }

    void aBorrowedBoardIsChangedOnlyAsACopy() {
        const Collection collection = parsed(colorbanMap(":::akey=flocks/:::context_akey=sokoban"));
        QVERIFY(!setBoard(collection, 0, boardOf("#@#")));
        QCOMPARE(collection.edited(replaceReference(collection, 0, boardOf("#@#"))).text().bytes(),
                 colorbanMap("#@#/:::context_akey=sokoban"));
    }

    // This test and the next end their files with a Colorban map, since a Sokoban file cannot hold every board.
    void anyBoardWrittenOverAnyStyleReadsBack() {
        const QByteArrayList styles{"T\n####\n#@ #\n####\n", "T\n_###\n#@-#\n-\n####\n",
                                    colorbanMap("####/#a-#", ":::title=T\n:::map_end\n"),
                                    colorbanMap("# 1A #/y -  y", ":::title=T\n:::map_end\n"),
                                    colorbanMap("y - y/ a/", ":::title=T\n:::map_end\n")};
        Dice dice(3);
        for (int round = 0; round < 300; ++round) {
            Collection collection = parsed(styles[round % styles.size()] + "\nNext\n#@#\n" + colorbanMap("#@#"));
            for (int step = 0; step < 4; ++step) {
                const Board board = randomBoard(dice, 1 + step * dice.below(4));
                collection = collection.edited(setBoard(collection, 0, board)->edits);
                QVERIFY2(boardAt(collection) == board, collection.text().bytes());
                QCOMPARE(test::codes(readBoard(collection.map(0)).problems), {});
                QCOMPARE(titlesOf(collection), (QStringList{"T", "Next", ""}));
            }
        }
    }

    void aTurnedPlaypathEndsInTheTurnedPosition() {
        Dice dice(4);
        for (int round = 0; round < 600; ++round) {
            const Board board = randomBoard(dice, 1 + round % 3);
            const Game game = builtInGame(QStringList{"colorban", "pullpush", "ghostjump", "leappush"}[dice.below(4)]);
            Play play(board, game);
            for (int move = 0; move < 20 && !play.engine().heroes().empty(); ++move)
                play.move({play.engine().heroes()[dice.below(std::ssize(play.engine().heroes()))],
                           kDirections[dice.below(4)]});
            const Collection before =
                parsed(mapText({board, {}, {{"Walk", movesText(play, moversOf(board))}}}, true) + colorbanMap("#@#"));
            if (play.moves().empty())
                continue;
            const auto transform = static_cast<Transform>(dice.below(4));
            const Collection after = before.edited(transformBoard(before, 0, transform)->edits);
            const Board turned = boardAt(after);
            const Replay result = replay(turned, game, after.map(0).playpaths.at(0).moves, false);
            QVERIFY2(result.isComplete(), before.text().bytes() + after.text().bytes());

            const auto turnedMovers = [&](const Board& from) { return moversOf({transformed(from.cells, transform)}); };
            const QPoint shift = moversOf(turned).front().place - turnedMovers(board).front().place;
            std::vector<Mover> expected = turnedMovers(play.engine().board());
            for (Mover& mover : expected)
                mover.place += shift;
            QCOMPARE(moversOf(result.play.engine().board()), expected);
            const QRect frame(-2, -2, 12, 12);
            QCOMPARE(cellsInPlay(turned).reframed(frame.translated(shift)),
                     transformed(cellsInPlay(board), transform).reframed(frame));
        }
    }

    void aTurnSaysHowManyWallsItAdded() {
        const Collection before = parsed(colorbanMap("#@#/###"));
        const BoardChange change = transformBoard(before, 0, Transform::TurnClockwise).value();
        QCOMPARE(change.addedWalls, 1);
        QCOMPARE(boardAt(before.edited(change.edits)), boardOf("##/#@#/##"));
    }

    void movesOfTheFirstHeroStayItsOwnAfterAFlip() {
        const Collection before = parsed(colorbanMap("#a-a#", ":::playpath\nr\n"));
        QCOMPARE(before.edited(transformBoard(before, 0, Transform::FlipLeftRight)->edits).map(0).playpaths.at(0).moves,
                 "|a.1.l");
    }

    void cellImagesFollowACrop() {
        const Collection before =
            parsed(colorbanMap("-#a#", ":::dress\n:::image=hero_a_2_0=a.png\n:::image=ground_x_0_0=b.png\n"));
        QCOMPARE(before.edited(reframeBoard(before, 0, usedArea(boardAt(before).cells))->edits).text().bytes(),
                 colorbanMap("#a#", ":::dress\n:::image=hero_a_1_0=a.png\n"));
    }

    void aFragmentSurvivesTheClipboard() {
        Dice dice(5);
        for (int round = 0; round < 100; ++round) {
            const Grid<Cell> cells = randomBoard(dice, 1 + round % 10).cells;
            QCOMPARE(readFragment(fragmentText(cells)), cells);
        }
        QCOMPARE(readFragment("$ .\n###"), boardOf("$ - 0/###").cells);
        QVERIFY(!readFragment("Thanks, see you soon?"));
    }
};

TRIPTYCH_TEST(BoardEditsTest)

} // namespace triptych::colorban

#include "board_edits_test.moc"
