#include "core/text/file_io.h"
#include "tests/editor/games/levels_window.h"
#include "tests/support/obstacles.h"
#include "tests/support/test.h"

namespace triptych {

/// What holds for all six kinds of document alike.
class DocumentsTest : public QObject {
    Q_OBJECT

    static QString whySavingFails(test::LevelsWindow& window) {
        const test::DialogAnswer answers({"OK"});
        window.trigger("file.save");
        return answers.seen().value(0);
    }

private slots:
    void anEditAndItsUndoSendOneEventEach_data() { test::addLevelRows(); }

    void anEditAndItsUndoSendOneEventEach() {
        QFETCH(QString, name);
        test::LevelsWindow window;
        window.openLevel(name);
        QList<bool> changedText;
        const QObject receiver;
        window.document().onChange(Change::AllButDrags | Change::Shown, &receiver,
                                   [&](const Change& change) { changedText << change.has(Change::Text); });
        window.addBlankLine();
        window.document().undoStack().undo();
        QCOMPARE(changedText, QList({true, true}));
    }

    void onlyTheTabInFrontHasItsJobsServed() {
        test::LevelsWindow window;
        for (const QString& name : test::levelNames())
            window.openLevel(name);
        for (Tab* front : window.tabs().all()) {
            window.tabs().setCurrentWidget(front);
            for (const Tab* tab : window.tabs().all())
                QCOMPARE(tab->document().jobs().isVisible(), tab == front);
        }
    }

    void aSaveChangesOnlyWhatWasChanged_data() { test::addLevelRows(); }

    void aSaveChangesOnlyWhatWasChanged() {
        QFETCH(QString, name);
        test::LevelsWindow window;
        const QByteArray odd =
            "\xEF\xBB\xBF" + test::contentsOf(window.pathOf(name)).replace('\n', " \r\n") + "caf\xE9";
        const QString real = window.folder().write("ailleurs/日本/" + name, odd);
        QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup);
        const QFile::Permissions permissions = QFile::permissions(real);
        QFile::remove(window.pathOf(name));
        QFile::link(real, window.pathOf(name));

        window.openLevel(name);
        window.trigger("file.save");
        QCOMPARE(test::contentsOf(real), odd);
        window.addBlankLine();
        window.trigger("file.save");
        QCOMPARE(test::contentsOf(real), QByteArray(odd + '\n'));
        QCOMPARE(QFile::permissions(real), permissions);
        QVERIFY(QFileInfo(window.pathOf(name)).isSymLink());
        QCOMPARE(window.document().path(), window.pathOf(name));
    }

    void aFailedSaveNamesItsCauseAndLosesNothing_data() { test::addLevelRows(); }

    void aFailedSaveNamesItsCauseAndLosesNothing() {
        if (!test::FullDisk::isPossible())
            QSKIP("This system cannot fill a disk for one program.");
        QFETCH(QString, name);
        test::LevelsWindow window;
        window.openLevel(name);
        const QByteArray first = window.text();
        window.addBlankLine();
        QStringList causes;
        {
            const test::ReadOnly readOnly(window.pathOf(name));
            causes << whySavingFails(window);
        }
        {
            const test::FullDisk full;
            causes << whySavingFails(window);
        }
        QVERIFY2(causes[0].contains("not writable"), qPrintable(causes[0]));
        QVERIFY2(causes[1].contains("too large"), qPrintable(causes[1]));
        QVERIFY(window.document().isModified());
        QCOMPARE(test::contentsOf(window.pathOf(name)), first);

        window.trigger("file.save");
        QCOMPARE(test::contentsOf(window.pathOf(name)), QByteArray(first + '\n'));
    }

    void aChangeOnDiskIsAStepThatCanBeUndone_data() { test::addLevelRows(); }

    void aChangeOnDiskIsAStepThatCanBeUndone() {
        QFETCH(QString, name);
        test::LevelsWindow window;
        window.openLevel(name);
        const QByteArray first = window.text();
        for (const QByteArray& bytes : {first.left(first.size() / 2), QByteArray()}) {
            QVERIFY(writeBytes(window.pathOf(name), bytes));
            QTRY_COMPARE(window.text(), bytes);
        }
        window.document().undoStack().setIndex(0);
        QCOMPARE(window.text(), first);
    }

    void unsavedWorkIsLeftForTheNextStart_data() { test::addLevelRows(); }

    void unsavedWorkIsLeftForTheNextStart() {
        QFETCH(QString, name);
        test::LevelsWindow window;
        window.openLevel(name);
        const QString stray = window.folder().write("recovery/stray.recovery", "junk");
        const QString root = QFileInfo(stray).path();
        {
            Recovery recovery(root);
            recovery.protect(window.document(), window.tabs().current()->disk());
            window.addBlankLine();
            QVERIFY(recovery.flush());
        }
        const std::vector<Recovered> found = Recovery(root).claimAbandoned();
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].formatId, window.document().format().id);
        QCOMPARE(found[0].path, window.pathOf(name));
        QCOMPARE(found[0].source.text.bytes(), window.text());
    }

    void aLevelOpensWithoutTheFilesThatItNames_data() { test::addLevelRows(); }

    void aLevelOpensWithoutTheFilesThatItNames() {
        QFETCH(QString, name);
        test::LevelsWindow window;
        const QByteArray bytes = test::contentsOf(window.pathOf(name));
        window.open("alone/" + name, bytes);
        const QMap<QString, QString> missing{
            {"config", "missing-file"}, {"alley.scene", "missing-mesh"}, {"scenelist.txt", "missing-scene"}};
        QCOMPARE(window.problemCodes().value(0), missing.value(name));
        QCOMPARE(window.text(), bytes);
    }

    void aChangeDuringTheLoadIsNotOverwrittenUnasked() {
        test::LevelsWindow window;
        window.openLevel("pool.map");
        window.addBlankLine();
        // It takes the document's text for the file's, as after a load during which the file was written.
        DiskLink link(window.document());
        window.addBlankLine();
        link.compareWithDisk();
        QCOMPARE(link.state(), DiskLink::State::Conflict);
    }

    void aLargeFileIsReloadedAndSavedAsASmallOneIs_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("collection") << "rooms.txt";
        QTest::newRow("mesh") << "lane.trx";
    }

    void aLargeFileIsReloadedAndSavedAsASmallOneIs() {
        QFETCH(QString, name);
        test::LevelsWindow window;
        window.openLevel(name);
        const QByteArray first = window.text();
        // The mesh gets a face that its count leaves out, and the collection a map with no hero.
        const QByteArray added = name == "lane.trx" ? first.mid(first.lastIndexOf("NORM")) : "#####\n#-$.#\n#####\n";
        const QByteArray large = first + added + QByteArray(QByteArray(99, ' ') + '\n').repeated(30'000);
        QVERIFY(writeBytes(window.pathOf(name), large));
        QTRY_COMPARE_WITH_TIMEOUT(window.text(), large, 30'000);
        QVERIFY(window.problemCodes().contains(name == "lane.trx" ? "wrong-count" : "no-hero"));
        window.addBlankLine();
        window.trigger("file.save");
        QVERIFY(!window.document().isModified());
        QCOMPARE(test::contentsOf(window.pathOf(name)), QByteArray(large + '\n'));
        window.document().undoStack().setIndex(0);
        QCOMPARE(window.text(), first);
    }
};

TRIPTYCH_TEST(DocumentsTest)

} // namespace triptych

#include "documents_test.moc"
