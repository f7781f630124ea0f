#include "core/text/file_io.h"
#include "core/text/user_folders.h"
#include "tests/support/test.h"
#include "tests/support/window/table_window.h"
#include <QDirIterator>
#include <QProcess>

namespace triptych {

class RecoveryTest : public QObject {
    Q_OBJECT

    static QString root() { return userDataFolder() + "/recovery"; }

    static int copies() {
        int count = 0;
        for (QDirIterator files(root(), {"*.recovery"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
             files.next())
            ++count;
        return count;
    }

    /// Starts another editor that shares this one's folders, and waits until it has copied its unsaved work.
    static void startVictim(QProcess& process, const QString& path) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("VICTIM_FILE", path);
        environment.insert("VICTIM_DATA", qEnvironmentVariable(kHomeVariable));
        environment.insert("TMPDIR", QFileInfo(path).path());
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationFilePath(), {"recovery_test", "closingWithoutSavingLeavesNoCopy"});
        QTRY_COMPARE_WITH_TIMEOUT(copies(), 2, 60'000);
    }

    /// The other editor: it draws without pause in a file and in an untitled table, until it is killed.
    static void drawForEver() {
        qputenv(kHomeVariable, qgetenv("VICTIM_DATA"));
        test::TableWindow window;
        window.trigger("new.table");
        window.click({5, 5});
        window.tabs().openFile(qEnvironmentVariable("VICTIM_FILE"));
        window.click({0, 0});
        QTimer strokes;
        bool erases = true;
        strokes.callOnTimeout([&] {
            erases = !erases;
            window.drag({{1, 2}}, erases ? Qt::RightButton : Qt::LeftButton);
        });
        strokes.start(20);
        QEventLoop loop;
        QTimer::singleShot(std::chrono::minutes(2), &loop, &QEventLoop::quit);
        loop.exec();
    }

private slots:
    void init() {
        if (qEnvironmentVariableIsSet("VICTIM_FILE"))
            drawForEver();
        QDir(root()).removeRecursively();
    }

    void closingWithoutSavingLeavesNoCopy() {
        test::TableWindow window;
        window.click({0, 0});
        QTRY_COMPARE_WITH_TIMEOUT(copies(), 1, 20'000);
        QCOMPARE(window.folder().read("table.map"), test::kSmallTable);
        const test::DialogAnswer answers({"Discard"});
        window.trigger("file.close");
        QTRY_COMPARE(copies(), 0);
    }

    void savingRemovesTheCopy() {
        test::TableWindow window;
        window.click({0, 0});
        QTRY_COMPARE_WITH_TIMEOUT(copies(), 1, 20'000);
        window.trigger("file.save");
        QTRY_COMPARE(copies(), 0);
    }

    void workComesBackAfterAKillButNotFromALivingEditor() {
        const test::ScratchFolder folder;
        const QString path = folder.write("mine.map", test::kSmallTable);
        QProcess victim;
        startVictim(victim, path);
        QVERIFY(Recovery(root()).claimAbandoned().empty());
        victim.kill();
        QVERIFY(victim.waitForFinished());

        const test::DialogAnswer answers({"Cancel", "Restore"});
        QCOMPARE(test::EditorWindow({ultrapool::game()}).tabs().count(), 0);
        test::EditorWindow window({ultrapool::game()});
        QCOMPARE(window.tabs().count(), 2);
        for (const Tab* tab : window.tabs().all()) {
            QVERIFY(tab->document().isModified());
            QVERIFY(tab->document().text().bytes().contains('B'));
        }
        QVERIFY(window.tabs().openFile(path)->document().text().bytes().contains("*B_______*"));
        QCOMPARE(folder.read("mine.map"), test::kSmallTable);
        QCOMPARE(window.tabs().current()->disk().state(), DiskLink::State::InStep);
    }

    void aFileOfVersionOneOpensAmongJunk() {
        QDir().mkpath(root() + "/old/folder.recovery");
        QVERIFY(writeBytes(root() + "/stray", "x"));
        QVERIFY(writeBytes(root() + "/old/empty.recovery", ""));
        QVERIFY(writeBytes(root() + "/old/noise.recovery", "{\"triptych\xFF\n\n"));
        QVERIFY(writeBytes(
            root() + "/old/a.recovery",
            QByteArray("{\"triptych-recovery\":1,\"format\":\"ultrapool\",\"path\":\"/gone/a.map\",\"name\":\"a.map\","
                       "\"encoding\":\"UTF-16LE\",\"byte-order-mark\":true}\n" +
                       test::kSmallTable)));
        const test::DialogAnswer answers({"Restore"});
        test::EditorWindow window({ultrapool::game()});
        QCOMPARE(window.tabs().count(), 1);
        QCOMPARE(window.document().name(), "a.map");
        QCOMPARE(window.text(), test::kSmallTable);
        QCOMPARE(window.document().source().encoding, (Encoding{"UTF-16LE", true}));
        QVERIFY(!QFile::exists(root() + "/old/a.recovery"));
    }

    void aLockThatNoEditorHoldsHidesNothing() {
        for (const QByteArray& lock :
             {QByteArray(), QByteArray("\0\0\0", 3), QByteArray("1\ntriptych\nanother-host\n")}) {
            QDir().mkpath(root() + "/old");
            QVERIFY(writeBytes(root() + "/old/a.recovery", "{\"triptych-recovery\":1}\ntext"));
            QVERIFY(writeBytes(root() + "/old/lock", lock));
            QCOMPARE(Recovery(root()).claimAbandoned().size(), 1U);
        }
    }

    void restoredWorkDoesNotReplaceALaterChangeUnasked() {
        const test::ScratchFolder folder;
        const QString path = folder.write("mine.map", test::kSmallTable);
        QProcess victim;
        startVictim(victim, path);
        victim.kill();
        QVERIFY(victim.waitForFinished());
        folder.write("mine.map", test::kSmallTable + "Someone's note");

        const test::DialogAnswer answers({"Restore", "Cancel"});
        test::EditorWindow window({ultrapool::game()});
        window.tabs().openFile(path);
        window.trigger("file.save");
        QVERIFY(answers.seen().value(1).startsWith("Another program has changed mine.map."));
        QVERIFY(folder.read("mine.map").endsWith("Someone's note"));
    }
};

TRIPTYCH_TEST(RecoveryTest)

} // namespace triptych

#include "recovery_test.moc"
