#include "tests/support/levels.h"
#include "tests/support/obstacles.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

#include <QDir>

namespace triptych {

/// Each way in which the command line writes a file.
class WritingTest : public QObject {
    Q_OBJECT

    static constexpr const char* kUnsolved = "#####\n#@$.#\n#####\n";

    /// Runs the row's command, with `out` for OUT.
    static test::CliRun write(const test::ScratchFolder& folder, const QString& out) {
        QFETCH(QString, command);
        QStringList arguments = command.split(' ');
        if (arguments[1] != "OUT")
            arguments[1] = folder.path(arguments[1]);
        return test::runCli(arguments.replaceInStrings("OUT", out));
    }

    static void addWrites() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("ending");
        const auto add = [](const QString& command, const QString& ending) {
            QTest::addRow("%s %s", qPrintable(command), qPrintable(ending)) << command << ending;
        };
        add("convert pool.map OUT", ".map");
        add("convert config OUT --to ultrapool-config", ".txt");
        add("convert alley.scene OUT --to scene", ".txt");
        add("convert rooms.txt OUT --lossy", ".sok");
        add("convert lane.trx OUT --scale 2", ".trx");
        add("convert lane.trx OUT", ".glb");
        add("render pool.map -o OUT", ".png");
        add("solve OUT --write", ".sok");
    }

private slots:
    void aFailureNamesItsCauseAndLosesNothing_data() { addWrites(); }

    void aFailureNamesItsCauseAndLosesNothing() {
        if (!test::FullDisk::isPossible())
            QSKIP("This system cannot fill a disk for one program.");
        QFETCH(QString, ending);
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        const QString out = folder.write("out/old" + ending, kUnsolved);
        std::map<QString, test::CliRun> runs;
        {
            const test::ReadOnly file(out);
            runs["not writable"] = write(folder, out);
        }
        {
            const test::FullDisk full;
            runs["too large"] = write(folder, out);
        }
        runs["No such file or directory"] = write(folder, folder.path("gone/new" + ending));
        for (const auto& [cause, run] : runs) {
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
            QCOMPARE(run.status, 2);
        }
        QCOMPARE(test::contentsOf(out), kUnsolved);
        QCOMPARE(QDir(folder.path("out")).entryList(QDir::Files | QDir::Hidden), QStringList{"old" + ending});
    }

    void itGoesThroughALinkAndKeepsPermissions_data() { addWrites(); }

    void itGoesThroughALinkAndKeepsPermissions() {
        QFETCH(QString, ending);
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        const QString real = folder.write("Größe/настоящий" + ending, kUnsolved);
        QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup);
        const QFile::Permissions permissions = QFile::permissions(real);
        const QString link = folder.path("近道" + ending);
        QFile::link(real, link);
        QCOMPARE(write(folder, link).status, 0);
        QVERIFY(QFileInfo(link).isSymLink());
        QVERIFY(QFileInfo(real).size() > 0 && test::contentsOf(real) != kUnsolved);
        QCOMPARE(QFile::permissions(real), permissions);
    }

    void itWritesAFileInAReadOnlyFolder_data() { addWrites(); }

    void itWritesAFileInAReadOnlyFolder() {
        QFETCH(QString, ending);
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        const QString out = folder.write("out/old" + ending, kUnsolved);
        const test::ReadOnly itsFolder(folder.path("out"));
        QCOMPARE(write(folder, out).status, 0);
        QVERIFY(test::contentsOf(out) != kUnsolved);
        QCOMPARE(write(folder, folder.path("out/new" + ending)).status, 2);
    }

    void anUnknownEndingKeepsTheFormatAndSaysSo() {
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        for (const QString& name : test::levelNames()) {
            const test::CliRun run = test::runCli({"convert", folder.path(name), folder.path("copy.bak")});
            QCOMPARE(run.status, 0);
            QVERIFY2(run.err.contains("names no format"), qPrintable(run.err));
            QCOMPARE(folder.read("copy.bak"), folder.read(name));
        }
    }

    void solutionsThatCannotBeStoredAreStillPrinted() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.sok", kUnsolved);
        const test::ReadOnly file(path);
        const test::CliRun run = test::runCli({"solve", path, "--write", "--json"});
        QCOMPARE(run.status, 2);
        QCOMPARE(run.json["solutions"][0]["path"].toString(), "R");
    }

    void aLossIsTheAnswerNoInEachGame() {
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        folder.write("cut.trx", folder.read("lane.trx").chopped(9));
        for (const auto& [in, out] : {std::pair("rooms.txt", "a.xsb"), {"lane.trx", "a.stl"}, {"cut.trx", "a.ply"}}) {
            const QStringList arguments{"convert", folder.path(in), folder.path(out), "--json"};
            const test::CliRun refused = test::runCli(arguments);
            QCOMPARE(refused.status, 1);
            QVERIFY(!refused.json["lost"].toArray().isEmpty());
            QVERIFY(!QFile::exists(folder.path(out)));
            const test::CliRun allowed = test::runCli(arguments + QStringList{"--lossy"});
            QCOMPARE(allowed.status, 0);
            QCOMPARE(allowed.json["lost"], refused.json["lost"]);
            QVERIFY(QFile::exists(folder.path(out)));
        }
    }

    void anotherGamesFormatIsWrongUsage() {
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        for (const QString& name : test::levelNames()) {
            const QString out = folder.path(name == "rooms.txt" ? "out.trx" : "out.sok");
            QCOMPARE(test::runCli({"convert", folder.path(name), out, "--lossy"}).status, 2);
        }
    }

    void noLevelIsReplacedByAPictureOrByNothing() {
        const test::ScratchFolder folder;
        const QString keep = folder.write("keep.sok", kUnsolved);
        QCOMPARE(test::runCli({"render", keep, "-o", keep}).status, 2);
        QCOMPARE(test::runCli({"convert", folder.write("notes.doc", "No level here."), keep}).status, 2);
        QCOMPARE(folder.read("keep.sok"), kUnsolved);
    }

    void aNumberThatAModelCannotHoldIsRefused() {
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        const QString mesh = folder.write("far.trx", folder.read("lane.trx").replace("-8.0", "-1e300"));
        QVERIFY(test::runCli({"convert", mesh, folder.path("far.obj")}).err.contains("too large"));
    }

    void aLevelSetTakesOnlyLevelsAndSaysWhyItsFolderCannotBeMade() {
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        const auto exportTo = [&](const QString& out) {
            return test::runCli({"convert", folder.path("scenelist.txt"), folder.path(out), "--to", "folder"}).err;
        };
        QVERIFY(exportTo("pool.map/set").contains("Not a directory"));
        folder.write("diary.txt", "Private.");
        folder.write("scenelist.txt", "numscenes 1 scene diary.txt");
        QVERIFY(exportTo("set").contains("diary.txt"));
        QVERIFY(!QFile::exists(folder.path("set")));
    }
};

TRIPTYCH_TEST(WritingTest)

} // namespace triptych

#include "writing_test.moc"
