#include "core/colorban/results/shortening.h"
#include "tests/core/colorban/authoring/snapshots.h"

namespace triptych::colorban {

using namespace fixtures;

class ShorteningTest : public QObject {
    Q_OBJECT

    static constexpr const char* kRoom = "#######\n#     #\n#@ $ .#\n#######\n";

    static Shortening shortened(const CollectionSnapshot& snapshot, Metric by = Metric::Moves, int index = 0) {
        return shortenMap(snapshot, index, -1, by, workLimited(100'000));
    }
    static QByteArray stored(const CollectionSnapshot& snapshot, const Shortening& shortening) {
        return bytesOf(after(snapshot, storeShortenings(snapshot, {shortening})));
    }

private slots:
    void aShorterSolutionTakesTheOldOnesPlaceAndTitle() {
        const CollectionSnapshot before = snapshotOf(kRoom + QByteArray("\nMine 5/2\nurdRR\n"));
        QCOMPARE(shortened(before).gain(), 2);
        const QByteArray now = stored(before, shortened(before));
        QCOMPARE(now, kRoom + QByteArray("\nMine 3/2/1/1\nrRR\n"));
        QVERIFY(storeShortenings(snapshotOf(now), {shortened(snapshotOf(now))}).empty());
    }

    void aProofIsStoredWhereTheFileCanHoldIt() {
        const QByteArray rows = "#####/#@$.#/#####";
        const CollectionSnapshot before = snapshotOf(colorbanMap(rows, ":::playpath=Mine\n:::solpath=1.1.0\nR\n"));
        QCOMPARE(stored(before, shortened(before)), colorbanMap(rows, ":::playpath=Mine\n:::optpath=1.1.0\nR\n"));
    }

    void aLevelWithNoSolutionGetsOne() {
        const CollectionSnapshot before = snapshotOf(kRoom);
        QCOMPARE(stored(before, shortened(before)), kRoom + QByteArray("\nSolution (best moves)\nrRR\n"));
    }

    void fewerPushesForMoreMovesKeepsBothRecords() {
        const CollectionSnapshot before = snapshotOf("#######\n#  .$ #\n#   # #\n# $#@ #\n#   .##\n#######\n");
        const CollectionSnapshot byMoves = snapshotOf(stored(before, shortened(before)));
        const CollectionSnapshot both = snapshotOf(stored(byMoves, shortened(byMoves, Metric::Pushes)));
        const std::vector<StoredSolution> solutions = storedSolutions(both, 0, both.level(0));
        QCOMPARE(solutions.size(), 2);
        QVERIFY(solutions[0].figures.moves < solutions[1].figures.moves);
        QVERIFY(solutions[0].figures.pushes > solutions[1].figures.pushes);
    }

    void aStopGivesWhatItBeganWith() {
        const CollectionSnapshot before = snapshotOf(kRoom + QByteArray("\nMine\nurdRR\n"));
        const std::stop_source stop;
        std::stop_source(stop).request_stop();
        const Shortening state = shortenMap(before, 0, -1, Metric::Moves, {}, stop.get_token());
        QCOMPARE(state.best.verdict, Verdict::Solved);
        QVERIFY(state.figures.moves <= 5);
    }

    void aSolutionFollowsItsLevelAndIsDroppedIfThatHasChanged() {
        const QByteArray other = "#####\n#.$@#\n#####\n\n";
        const CollectionSnapshot before = snapshotOf(other + kRoom);
        const Shortening state = shortened(before, Metric::Moves, 1);
        QVERIFY(stored(after(before, Edits{{{0, other.size()}, {}}}), state).endsWith("rRR\n"));
        QVERIFY(storeShortenings(snapshotOf(other + other), {state}).empty());
    }
};

TRIPTYCH_TEST(ShorteningTest)

} // namespace triptych::colorban

#include "shortening_test.moc"
