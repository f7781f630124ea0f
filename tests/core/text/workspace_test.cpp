#include "core/text/file_io.h"
#include "core/text/workspace.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

namespace triptych {

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void unsavedTextHidesTheDiskUntilItIsClosed() {
        const test::ScratchFolder folder;
        const QString path = folder.write("config", "saved");
        Workspace workspace;
        QObject owner;
        int news = 0;
        workspace.watch(&owner, {folder.path("./config")}, [&] { ++news; });

        workspace.setOpenText(path, Text("unsaved"));
        const Files snapshot = workspace.files();
        workspace.close(path);

        QCOMPARE(news, 2);
        QCOMPARE(snapshot.read(path)->bytes(), "unsaved");
        QCOMPARE(workspace.files().read(path)->bytes(), "saved");
    }

    void newsGoesOnThroughRenameOverSaves() {
        const test::ScratchFolder folder;
        Workspace workspace;
        QObject owner;
        int news = 0;
        workspace.watch(&owner, {folder.path("late")}, [&] { ++news; });
        for (int save = 1; save <= 3; ++save) {
            QVERIFY(writeBytes(folder.path("late"), QByteArray(save, 'x')));
            QTRY_COMPARE(news, save);
        }
    }

    void watchingOutlastsTheFoldersAboveTheFile_data() {
        QTest::addColumn<QString>("gone");
        QTest::addColumn<bool>("renamed");
        QTest::newRow("its folder is removed") << "a/b" << false;
        QTest::newRow("two folders are removed") << "a" << false;
        QTest::newRow("a folder further up is renamed") << "a" << true;
    }

    void watchingOutlastsTheFoldersAboveTheFile() {
        QFETCH(QString, gone);
        QFETCH(bool, renamed);
        const test::ScratchFolder folder;
        const QString path = folder.write("a/b/level", "first");
        Workspace workspace;
        QObject owner;
        QByteArray seen = "first";
        workspace.watch(&owner, {path}, [&] { seen = test::contentsOf(path); });
        QVERIFY(renamed ? QDir(folder.path()).rename(gone, "aside") : QDir(folder.path(gone)).removeRecursively());
        QTRY_COMPARE(seen, "");
        for (const char* text : {"second", "and a third"}) {
            folder.write("a/b/level", text);
            QTRY_COMPARE(seen, text);
        }
    }

    void aNameInTheWrongCaseIsFound() {
        const test::ScratchFolder folder;
        const QString path = folder.write("Ball.BMP", "");
        QCOMPARE(findIgnoringCase({}, folder.path(), "ball.bmp"), path);
        QCOMPARE(findIgnoringCase({}, folder.path(), "bell.bmp"), "");
    }
};

TRIPTYCH_TEST(WorkspaceTest)

} // namespace triptych

#include "workspace_test.moc"
