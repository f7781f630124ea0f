#include "editor/colorban/maps/map_model.h"
#include "tests/editor/colorban/window/collection_window.h"

namespace triptych::colorban {

class LibraryTest : public QObject {
    Q_OBJECT

    static QByteArray level(const QByteArray& title, const QByteArray& row, const QByteArray& notes = {}) {
        const QByteArray wall(row.size(), '#');
        return "; " + title + "\n\n" + wall + '\n' + row + '\n' + wall + '\n' + notes + '\n';
    }
    static QByteArray longOne() { return level("Long", "#@$  .#", "Solution: RRR\n"); }
    static QByteArray unsolved() { return level("Open", "#@$ .#"); }
    static QByteArray shortOne() { return level("Short", "#@$.#", "Solution: R\n"); }

    static QStringList listed(CollectionWindow& window) {
        const auto* model = window.find<MapModel>();
        QStringList titles;
        for (int row = 0; row < model->rowCount({}); ++row)
            titles << model->index(row).data().toString();
        return titles;
    }

    static void sortByPushes(CollectionWindow& window) {
        window.trigger("maps.sort");
        window.find<QComboBox>("maps.sortKey")->setCurrentText("Pushes");
        window.find<QWidget>("maps.query")->close();
    }

private slots:
    void sortingLeavesTheFileAloneUntilTheOrderIsApplied() {
        CollectionWindow window(longOne() + unsolved() + shortOne(), "levels.sok");
        sortByPushes(window);
        QTRY_COMPARE(listed(window), (QStringList{"Short", "Long", "Open"}));
        QCOMPARE(window.find<MapModel>()->index(1).data(MapModel::Figures), "3/3/1/1");
        window.trigger("maps.down");
        window.trigger("maps.previous");
        QCOMPARE(window.collection().current(), 2);
        QVERIFY(!window.document().isModified());
        window.trigger("maps.applyOrder");
        QCOMPARE(window.text(), shortOne() + longOne() + unsolved());
        QCOMPARE(window.collection().map()->title, "Short");
        QCOMPARE(window.document().undoStack().count(), 1);
        QVERIFY(!window.find<QLabel>("maps.summary")->isVisible());
    }

    void aFilterSaysHowManyItShows() {
        CollectionWindow window(longOne() + unsolved() + shortOne(), "levels.sok");
        window.trigger("maps.sort");
        window.find<QSpinBox>("maps.filter.moves.least")->setValue(2);
        window.find<QWidget>("maps.query")->close();
        QTRY_COMPARE(listed(window), QStringList{"Long"});
        QCOMPARE(window.label("maps.summary"), "1 of 3");
        window.trigger("maps.showAll");
        QCOMPARE(listed(window).size(), 3);
    }

    void eachCommandOnManyLevelsIsOneStepAndSavesOnlyItsChange() {
        CollectionWindow window("Our own\r\n\r\n#####\r\n#####\r\n#@$.#\r\n#####\r\n; 8\r\n\r\n#@$ .#\r\n; 5\r\n",
                                "levels.xsb");
        window.answer("library.renumber", {"OK"});
        window.answer("library.tidy", {"OK"});
        QCOMPARE(window.document().undoStack().count(), 2);
        window.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(window.folder().read("levels.xsb"),
                 "Our own\r\n\r\n#####\r\n#@$.#\r\n#####\r\n; 1\r\n\r\n#@$ .#\r\n; 2\r\n");
    }

    void aSplitCollectionCanBeMergedAgain() {
        CollectionWindow window(longOne() + shortOne(), "levels.sok");
        window.answer("library.split", {"OK"});
        QVERIFY(!window.document().isModified());
        window.tabs().openFile(window.folder().path("levels-1.sok"));
        window.answer("library.merge", {window.folder().path("levels-2.sok")});
        QCOMPARE(window.text(), longOne() + shortOne());
    }

    void theNoteComesWithTheStrokeThatMakesADuplicate() {
        CollectionWindow window(level("New", "#.$@ #") + shortOne(), "levels.sok");
        window.place(kBlackWall, {4, 1});
        QTRY_VERIFY(window.label("duplicates.note").startsWith("This is level 2, “Short”, "));
        window.document().undoStack().undo();
        QVERIFY(!window.find<QLabel>("duplicates.note")->isVisible());
    }

    void theLaterCopiesAreRemovedInOneStep() {
        CollectionWindow window(shortOne() + level("Copy", "#.$@#") + unsolved() + level("Copy", "#. $@##"),
                                "levels.sok");
        QCOMPARE(window.answer("library.duplicates", {"OK"}), {"Duplicates"});
        QCOMPARE(window.text(), shortOne() + unsolved());
        QCOMPARE(window.document().undoStack().count(), 1);
    }

    void theProjectsOtherFilesCountToo() {
        CollectionWindow window(shortOne(), "mine/levels.sok");
        const QString other = window.folder().write("mine/garden.sok", unsolved() + level("2", "#@$.##"));
        window.tabs().openFolder(window.folder().path("mine"));
        QTRY_COMPARE(window.label("duplicates.note"), "This is garden 2.");
        QTimer tickAll;
        tickAll.callOnTimeout([&] {
            if (auto* dialog = window.editor().findChild<QDialog*>(); dialog && dialog->findChild<QTreeWidget*>()) {
                tickAll.stop();
                window.find<QPushButton>("duplicates.tickAll")->click();
                window.find<QPushButton>("duplicates.remove")->click();
            }
        });
        tickAll.start(10);
        window.trigger("library.duplicates");
        QCOMPARE(window.document().path(), other);
        QCOMPARE(window.text(), unsolved());
        QVERIFY(window.document().isModified());
    }

    void aLevelIsCopiedInEachForm() {
        CollectionWindow window(shortOne(), "levels.sok");
        window.trigger("copy.text");
        QCOMPARE(QGuiApplication::clipboard()->text(), "#####\n#@$.#\n#####\nTitle: Short\n");
        window.trigger("copy.solved");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("\nSolution 1/1/1/1\nR\n"));
        window.trigger("copy.runLength");
        QCOMPARE(QGuiApplication::clipboard()->text(), "5#|#@$.#|5#\n");
    }
};

TRIPTYCH_TEST(LibraryTest)

} // namespace triptych::colorban

#include "library_test.moc"
