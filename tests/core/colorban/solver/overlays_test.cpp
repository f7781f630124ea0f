#include "core/colorban/solver/overlays.h"
#include "tests/core/colorban/solver/positions.h"
#include "tests/support/test.h"

namespace triptych::colorban {

class OverlaysTest : public QObject {
    Q_OBJECT

    using Points = std::vector<QPoint>;
    static constexpr Breed kBox{Race::Box};

private slots:
    void aPushedBoxNeverLeavesTheWall() {
        const Engine position = sketch("#####|#@  #|# $ #|#  .#|#####");
        QCOMPARE(deadCells(position, kBox), (Points{{1, 1}, {2, 1}, {3, 1}, {1, 2}, {1, 3}}));
    }

    void aPulledBoxNeverReachesTheWall() {
        const Engine position = sketch("#######|#$ .@ #|#######", "co_sokoban");
        QCOMPARE(deadCells(position, kBox), Points{});
        QCOMPARE(deadCells(sketch("######|#.$@ #|######", "co_sokoban"), kBox), (Points{{2, 1}, {3, 1}, {4, 1}}));
    }

    void aHerdLeadsABoxOutOfItsCorner() {
        const QString rows = "#####|#@  #|# $ #|#  .#|#####";
        QCOMPARE(deadCells(sketch(rows, "monkeyban"), kBox), Points{});
    }

    void aBreedNeedNotBeOnTheBoard() {
        const Engine position = sketch("######|#@ 1 #|######", "colorban");
        QCOMPARE(deadCells(position, Breed::of(Race::Box, 1)), (Points{{1, 1}, {4, 1}}));
        QCOMPARE(deadCells(position, Breed::of(Race::Box, 2)).size(), 4U);
    }

    void onlyMoversHaveDeadCells() { QCOMPARE(deadCells(sketch("#####|#@$.#|#####"), kBlackWall), Points{}); }

    void unusedFloorLeavesOutTargetsAndTheOutside() {
        const Engine position = sketch("#########|#@$.  # #|# #######|###");
        QCOMPARE(unusedFloor(position, spell(position, "r")), (Points{{4, 1}, {5, 1}, {1, 2}}));
    }

    void aWalkUsesFloor() {
        const Engine position = sketch("#####|#@$.#|# ###|###");
        QCOMPARE(unusedFloor(position, spell(position, "dur")), Points{});
    }
};

TRIPTYCH_TEST(OverlaysTest)

} // namespace triptych::colorban

#include "overlays_test.moc"
