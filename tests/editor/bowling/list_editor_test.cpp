#include "editor/bowling/game.h"
#include "tests/editor/bowling/bowling_window.h"
#include "tests/support/test.h"
#include "tests/support/window/dialog_answer.h"
#include <QDir>
#include <QListWidget>

namespace triptych::bowling {

class ListEditorTest : public QObject {
    Q_OBJECT

private slots:
    void scenesAreAddedReorderedRemovedAndOpened() {
        BowlingWindow window;
        window.open("scenelist.txt", "numscenes 1\r\nscene gone.scene\r\n");
        QCOMPARE(window.problemCodes(), {"missing-scene"});
        const test::DialogAnswer answers({window.folder().path("a.scene")});
        window.trigger("list.add");
        window.trigger("list.earlier");
        QCOMPARE(window.text(), "numscenes 2\r\nscene a.scene\r\nscene gone.scene\r\n");
        auto* cards = window.find<QListWidget>("scenes");
        QTRY_VERIFY(cards->item(0)->text().endsWith("Pins: 2") && !cards->item(0)->icon().isNull());
        cards->model()->moveRow({}, 1, {}, 0);
        QTRY_COMPARE(window.text(), "numscenes 2\r\nscene gone.scene\r\nscene a.scene\r\n");
        cards->setCurrentRow(0);
        window.trigger("list.remove");
        QCOMPARE(window.problemCodes(), {});
        window.trigger("list.open");
        QCOMPARE(window.document().name(), "a.scene");
    }

    void aNewLevelSetPlaysAtOnceAndIsExported() {
        BowlingWindow window;
        const QDir folder(window.folder().path());
        QVERIFY(folder.mkdir("new") && folder.mkdir("out"));
        const test::DialogAnswer answers(
            {folder.filePath("new"), folder.filePath("new/second.scene"), folder.filePath("out")});
        const Game bowling = game();
        std::ranges::find(bowling.starters, QString("scenelist"), &Starter::id)->start(window.tabs());
        window.trigger("list.new");
        window.trigger("list.export");
        QCOMPARE(window.folder().read("out/scenelist.txt"), "numscenes 2\nscene lane.scene\nscene second.scene\n");
        QCOMPARE(QDir(folder.filePath("out")).entryList(QDir::Files).size(), 9);
        window.trigger("list.open");
        QTRY_VERIFY(window.play().session());
        QCOMPARE(window.problemCodes(), {});
    }

    void anExportAsksBeforeItReplacesFiles() {
        BowlingWindow window;
        window.open("scenelist.txt", "numscenes 1 scene a.scene");
        window.folder().write("out/pin.trx", "mine");
        const test::DialogAnswer answers({window.folder().path("out"), "Cancel"});
        window.trigger("list.export");
        QCOMPARE(answers.seen().size(), 2);
        QCOMPARE(window.folder().read("out/pin.trx"), "mine");
    }
};

TRIPTYCH_TEST(ListEditorTest)

} // namespace triptych::bowling

#include "list_editor_test.moc"
