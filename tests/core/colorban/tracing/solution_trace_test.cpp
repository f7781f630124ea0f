#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/levels/replay.h"
#include "core/colorban/tracing/solution_trace.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"

namespace triptych::colorban {

class SolutionTraceTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<QPoint>;

    static SolutionTrace traced(const QByteArray& rows, const QByteArray& moves) {
        const Level level = CollectionSnapshot(fixtures::parsed(rows)).level(0);
        return traceOf(level.board, level.game, replay(level.board, level.game, moves, true).play.moves());
    }

private slots:
    void aRouteTurnsWithItsBox() {
        const SolutionTrace trace = traced("#####\n#   #\n#@$ #\n#  .#\n#####\n", "RurD");
        QCOMPARE(trace.routes.size(), 1);
        QCOMPARE(trace.routes[0].cells, (Cells{{2, 2}, {3, 2}, {3, 3}}));
    }

    void aGoalIsFilledWhenItsBoxComesToRest() {
        // The right box is on a goal first, but goes on after the left one is home.
        const SolutionTrace trace = traced("########\n#.$@$..#\n########\n", "RlLrrR");
        QCOMPARE(trace.routes[0].cells.back(), QPoint(1, 1));
        QCOMPARE(trace.routes[0].order, 1);
        QCOMPARE(trace.routes[1].cells.back(), QPoint(6, 1));
        QCOMPARE(trace.routes[1].order, 2);
    }

    void aBoxThatEndsOffAGoalHasNoNumber() { QCOMPARE(traced("######\n#@$ .#\n######\n", "R").routes[0].order, 0); }

    void anOrnamentIsNoUnmovedBox() {
        QCOMPARE(traced("*######\n##*@$.#\n*######\n", "R").unmovedBoxes, (Cells{{2, 1}}));
    }

    void heatCountsThePlayerAndTheBoxes() {
        const SolutionTrace trace = traced("#######\n# @$ .#\n#######\n", "RlrR");
        QVERIFY(std::ranges::equal(trace.visits.row(1), std::array{0, 0, 2, 3, 2, 1, 0}));
        QCOMPARE(trace.mostVisits, 3);
    }
};

TRIPTYCH_TEST(SolutionTraceTest)

} // namespace triptych::colorban

#include "solution_trace_test.moc"
