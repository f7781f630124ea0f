#include "core/colorban/authoring/board_rules.h"
#include "core/colorban/authoring/board_tools.h"
#include "core/colorban/levels/replay.h"
#include "tests/core/colorban/authoring/snapshots.h"

namespace triptych::colorban {

using namespace fixtures;

class BoardToolsTest : public QObject {
    Q_OBJECT

    static Cells cellsOf(const QByteArray& rows) { return packed(boardOf(rows).cells); }

private slots:
    void aPieceGoesToItsLayerAndTheEraserTakesTheTop() {
        const BoardRules rules;
        const CellCode target = brushOf({Race::Target, 1});
        const CellCode both = rules.painted(target, brushOf({Race::Box, 2}));
        QCOMPARE(both, (cellsOf("# 1B #")[{1, 0}]));
        QCOMPARE(rules.picked(both), brushOf({Race::Box, 2}));
        QCOMPARE(rules.erased(both), target);
        QCOMPARE(rules.erased(target), rules.empty());
        QCOMPARE(rules.painted(both, brushOf(kBlackWall)), brushOf(kBlackWall));
    }

    void sokobansHeroMovesWhenHeIsPlaced() {
        BoardRules rules;
        Cells painted = cellsOf("#+-@@#");
        rules.finishStroke(painted, cellsOf("#+---#"), {4, 0});
        QCOMPARE(painted, cellsOf("#+-@@#"));
        rules.setSokoban(true);
        rules.finishStroke(painted, cellsOf("#+---#"), {4, 0});
        QCOMPARE(painted, cellsOf("#.--@#"));
    }

    void onlyPiecesInPlayAreCounted() {
        const Tally tally = tallyOf(boardOf("A # A A 1 B #"));
        QCOMPARE((tally[Breed{Race::Box, 1}.index()]), 2);
        QCOMPARE((tally[Breed{Race::Target, 1}.index()]), 1);
        QCOMPARE((tally[Breed{Race::Box, 2}.index()]), 1);
    }

    void recolouringLeavesTheRoomAlone() {
        QCOMPARE(recoloured(boardOf("#aA-1A#").cells, Selection(QRect(0, 0, 5, 1)), 3), boardOf("#cC-3A#").cells);
    }

    void wallingInGrowsTheBoard() {
        const CollectionSnapshot open = snapshotOf(colorbanMap("a A 1"));
        QCOMPARE(after(open, wallIn(open, 0, {})).level(0).board, boardOf("#####/#aA1#/#####"));
        const CollectionSnapshot bare = snapshotOf(colorbanMap("- - -"));
        QVERIFY(!wallIn(bare, 0, {}));
    }

    void theReverseMapIsWonByTheMovesBackward() {
        const CollectionSnapshot snapshot = snapshotOf(colorbanMap("#######/#aA-1-#/#######", ":::title=Push\n"));
        const Level level = snapshot.level(0);
        QVERIFY(!addReverseMap(snapshot, 0, replay(level.board, level.game, "r", false).play));
        const CollectionSnapshot both = after(
            snapshot,
            addReverseMap(snapshot, 0, replay(level.board, level.game, "rr", false).play).map(&Rearrangement::edits));
        const Level reverse = both.level(1);
        QCOMPARE(reverse.game.key, "co_colorban");
        QCOMPARE(reverse.board, boardOf("#######/#-1aA-#/#######"));
        QVERIFY(replay(reverse.board, reverse.game, both.playpaths(1).at(0).moves, false).play.isWon());
        QCOMPARE(problemsOf(both), problemsOf(snapshot));
    }

    void anOffsetInARowNamesItsCell() {
        const Collection collection = parsed(colorbanMap("# # # #/# 1A a #"));
        const Map& map = collection.map(0);
        QCOMPARE(cellAtOffset(map, map.bytes.indexOf("1A") + 1), QPoint(1, 1));
        QVERIFY(!cellAtOffset(map, 1));
    }

    void aPieceTakesItsOwnImageToTheNewStart() {
        const CollectionSnapshot snapshot =
            snapshotOf(colorbanMap("#aAA-1#", ":::dress\n:::image=box_a_2_0=//a.png\n:::image=box_a_3_0=//b.png\n"));
        const Play play = replay(snapshot.level(0).board, builtInGame("doubleban"), "r", false).play;
        QCOMPARE(bytesOf(after(snapshot, startFrom(snapshot, 0, play.engine()))),
                 colorbanMap("#-aAA1#", ":::dress\n:::image=box_a_3_0=//a.png\n:::image=box_a_4_0=//b.png\n"));
    }
};

TRIPTYCH_TEST(BoardToolsTest)

} // namespace triptych::colorban

#include "board_tools_test.moc"
