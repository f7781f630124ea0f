#include "tests/editor/colorban/window/collection_window.h"

namespace triptych::colorban {

using namespace fixtures;

class AnalysisTest : public QObject {
    Q_OBJECT

    static constexpr const char* kRoom = "#######/#-----#/#a-A-1#/#-----#/#######";
    static constexpr int kPatience = 30'000;

    static bool comesToHold(CollectionWindow& window, const QString& label, const QString& text) {
        return QTest::qWaitFor([&] { return window.label(label).contains(text); }, kPatience);
    }

private slots:
    void theFigureGivesWayToTheReasonOfALoss() {
        CollectionWindow window(colorbanMap(kRoom));
        QVERIFY(comesToHold(window, "solver.difficulty", "very easy"));
        window.place(kBlackWall, {4, 2});
        QVERIFY(comesToHold(window, "solver.reason", "This box can reach no target."));
        QCOMPARE(window.label("solver.difficulty"), "");
    }

    void aLostPositionInPlaySaysWhyAndMarksIt() {
        CollectionWindow window(colorbanMap(kRoom));
        window.play("rurd");
        QVERIFY(comesToHold(window, "play.notice", "This box can reach no target."));
        QCOMPARE(window.find<PlayDriver>()->notice().lossReason.value().cells, (std::vector<QPoint>{{3, 3}}));
    }

    void needlessFloorIsRemovedInOneStep() {
        CollectionWindow window(colorbanMap("#####/#aA1#/#-###/#####"));
        QTRY_VERIFY_WITH_TIMEOUT(window.find<QAction>("solver.removeNeedless")->isEnabled(), kPatience);
        const QColor floor = window.colourAt({1, 2});
        window.trigger("solver.needless");
        QVERIFY(window.colourAt({1, 2}) != floor);
        window.trigger("solver.removeNeedless");
        QCOMPARE(window.board(), boardOf("#####/#aA1#/#####/#####"));
        QCOMPARE(window.document().undoStack().count(), 1);
    }

    void orderingByDifficultyIsOneStepAndKeepsTheResults() {
        const QByteArray text = colorbanMap("#Aa1#") + colorbanMap("#1AaA1#") + colorbanMap("#aA1#");
        CollectionWindow window(text);
        window.trigger("solver.all");
        QVERIFY(comesToHold(window, "solveAll.summary", "Winnable: 2 of 3."));
        window.clickButton("solveAll.order");
        QTRY_COMPARE_WITH_TIMEOUT(window.document().undoStack().count(), 1, kPatience);
        QCOMPARE(window.collection().snapshot().level(0).board, boardOf("#aA1#"));
        QCOMPARE(window.collection().snapshot().level(2).board, boardOf("#Aa1#"));
        const QAbstractItemModel* table = window.find<QTreeView>("solveAll.table")->model();
        QTRY_COMPARE(table->index(2, 2).data(), "Cannot be won");
        window.document().undoStack().undo();
        QCOMPARE(window.text(), text);
        QTRY_COMPARE(table->index(0, 2).data(), "Cannot be won");
    }

    void orderingFromTheMenuRatesTheMapsFirst() {
        CollectionWindow window(colorbanMap("#Aa1#") + colorbanMap("#aA1#"));
        window.trigger("collection.orderByDifficulty");
        QTRY_COMPARE_WITH_TIMEOUT(window.document().undoStack().count(), 1, kPatience);
        QCOMPARE(window.collection().snapshot().level(0).board, boardOf("#aA1#"));
    }
};

TRIPTYCH_TEST(AnalysisTest)

} // namespace triptych::colorban

#include "analysis_test.moc"
