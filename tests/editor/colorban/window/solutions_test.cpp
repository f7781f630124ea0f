#include "core/colorban/solver/store/judge.h"
#include "tests/editor/colorban/window/collection_window.h"

namespace triptych::colorban {

class SolutionsTest : public QObject {
    Q_OBJECT

    static constexpr const char* kRoom = "#######\n#     #\n#@ $ .#\n#######\n";
    static constexpr int kPatience = 30'000;

    static QStringList rowOf(CollectionWindow& window, const QString& table, int row) {
        const QAbstractItemModel* model = window.find<QTreeView>(table)->model();
        QStringList texts;
        for (int column = 0; column < model->columnCount(); ++column)
            texts << model->index(row, column).data().toString();
        return texts;
    }

private slots:
    void solutionsAreListedChosenNamedAndDeleted() {
        CollectionWindow window(kRoom + QByteArray("\nSlow\nurdRR\n\nA try\nu\n"), "levels.sok");
        window.trigger("solutions.show");
        QTRY_COMPARE(rowOf(window, "solutions.list", 0), (QStringList{"Slow", "5", "2", "1", "1"}));
        QCOMPARE(rowOf(window, "solutions.list", 1).back(), "no win");
        auto* list = window.find<QTreeView>("solutions.list");
        list->setCurrentIndex(list->model()->index(1, 0));
        QCOMPARE(window.find<PlayDriver>()->playpath(), 1);
        list->model()->setData(list->model()->index(0, 0), "The long way");
        window.trigger("solutions.delete");
        QCOMPARE(window.text(), kRoom + QByteArray("\nThe long way\nurdRR\n"));
    }

    void shorteningByPushesSaysItsGain() {
        CollectionWindow window("########\n#      #\n# @$.  #\n#      #\n########\n\nMine\nRRurrdL\n", "levels.sok");
        window.trigger("solver.shortenPushes");
        QTRY_COMPARE_WITH_TIMEOUT(window.label("solutions.status"),
                                  "Shortened from 3 to 1 push. No solution is shorter.", kPatience);
        QTRY_COMPARE(storedMoves(window.collection().snapshot(), 0), QByteArrayList{"R"});
    }

    void theWholeCollectionIsShortenedInOneStep() {
        CollectionWindow window(kRoom + QByteArray("\nMine\nurdRR\n\n#####\n#@$.#\n#####\n"), "levels.sok");
        window.answer("solver.shortenAll", {"By Moves"});
        QTRY_COMPARE_WITH_TIMEOUT(window.document().undoStack().count(), 1, kPatience);
        QCOMPARE(window.label("solutions.status"), "2 of 2 · 1 shortened · 2 moves fewer · 1 newly solved");
        QCOMPARE(storedMoves(window.collection().snapshot(), 1), QByteArrayList{"R"});
    }

    void resultsSurviveSaveAsADeletionAndReopening() {
        CollectionWindow window("#####\n#$@.#\n#####\n\n" + QByteArray(kRoom), "levels.sok");
        const auto movesAt = [&](int row) { return rowOf(window, "solveAll.table", row).value(3); };
        window.trigger("solver.all");
        QTRY_COMPARE_WITH_TIMEOUT(movesAt(1), "3", kPatience);
        window.path = window.folder().path("other.sok");
        QVERIFY(window.editor().host().saveTo(window.document(), window.path));
        QCOMPARE(movesAt(1), "3");
        window.trigger("maps.delete");
        QCOMPARE(movesAt(0), "3");
        window.reopen();
        window.editor().bringUp(window.find<QTreeView>("solveAll.table"));
        QTRY_COMPARE(movesAt(0), "3");
        window.place(kBlackWall, {1, 1});
        QCOMPARE(movesAt(0), "");
    }

    void theResultsNeverScrollSideways() {
        CollectionWindow window(kRoom, "levels.sok");
        window.window().resize(1366, 768);
        window.trigger("solver.all");
        const auto* table = window.find<QTreeView>("solveAll.table");
        QTRY_VERIFY(table->header()->length() <= table->viewport()->width() && !table->isColumnHidden(6));
    }
};

TRIPTYCH_TEST(SolutionsTest)

} // namespace triptych::colorban

#include "solutions_test.moc"
