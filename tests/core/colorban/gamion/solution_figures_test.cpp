#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/levels/replay.h"
#include "core/colorban/levels/solution_figures.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"

namespace triptych::colorban {

class SolutionFiguresTest : public QObject {
    Q_OBJECT

private slots:
    void theFourFiguresAreCountedAsInSokobanPrograms_data() {
        QTest::addColumn<QByteArray>("moves");
        QTest::addColumn<QString>("figures");
        QTest::newRow("a walk") << QByteArray("ur") << "2/0/0/0";
        QTest::newRow("one line") << QByteArray("RR") << "2/2/1/1";
        QTest::newRow("a step back ends the line") << QByteArray("RlrR") << "4/2/2/1";
        QTest::newRow("round a corner") << QByteArray("RRurD") << "5/3/2/1";
        QTest::newRow("another box at once") << QByteArray("RD") << "2/2/2/2";
        QTest::newRow("back to the first box") << QByteArray("RDuR") << "4/3/3/3";
    }
    void theFourFiguresAreCountedAsInSokobanPrograms() {
        QFETCH(QByteArray, moves);
        const Level level =
            CollectionSnapshot(fixtures::parsed("#######\n#     #\n#@$  .#\n# $  .#\n#     #\n#######\n")).level(0);
        QTEST(shortFiguresText(figuresOf(replay(level.board, level.game, moves, true).play)), "figures");
    }
};

TRIPTYCH_TEST(SolutionFiguresTest)

} // namespace triptych::colorban

#include "solution_figures_test.moc"
