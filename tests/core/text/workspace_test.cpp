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
