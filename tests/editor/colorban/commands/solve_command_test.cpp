#include "tests/support/run_cli.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace triptych::colorban {

class SolveCommandTest : public QObject {
    Q_OBJECT

    static QJsonArray replaysOf(const QString& path) {
        return test::runCli({"replay", path, "--json"}).json.value("replays").toArray();
    }

    /// A limit in work, unlike one in time, gives the same answer on a slow machine.
    static test::CliRun solve(const QStringList& arguments) {
        return test::runCli(QStringList{"solve", "--work-limit", "1000000"} + arguments);
    }

private slots:
    void answersForEachMap() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.sok", "#@ $.#\n\n#$@.#\n\n#@*#\n");
        const test::CliRun run = solve({path, "--json"});
        QCOMPARE(run.status, 1);
        const QJsonValue solutions = run.json["solutions"];
        QCOMPARE(solutions[0]["status"], "solved");
        QCOMPARE(solutions[0]["path"], "rR");
        QCOMPARE(solutions[0]["interactions"], 1);
        QVERIFY(solutions[0]["optimal"].isNull());
        QCOMPARE(solutions[1]["status"], "unsolvable");
        QCOMPARE(solutions[2]["moves"], 0);
        QCOMPARE(solve({path, "--map", "1"}).status, 0);
    }

    void runningOutOfTimeIsUnknown() {
        const test::ScratchFolder folder;
        const test::CliRun run =
            test::runCli({"solve", folder.write("a.sok", "#@ $.#\n"), "--time-limit", "0", "--json"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json["solutions"][0]["status"], "unknown");
    }

    void aWorkLimitStopsTheSearchAndSaysSo() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.sok", "#@ $    .#\n");
        const auto within = [&](const char* limit) {
            return test::runCli({"solve", path, "--optimal", "pushes", "--work-limit", limit, "--json"})
                .json.value("solutions")[0];
        };
        QCOMPARE(within("3")["status"], "unknown");
        QCOMPARE(within("3")["stopped_by"], "work");
        QCOMPARE(within("3")["positions"], 3);
        QCOMPARE(within("100")["decided_by"], "exact");
    }

    void aFaultyMapHidesNoOther() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.txt", ":::map\n:::akey=nowhere\n:::board_end\n:::map_end\n\n#@$.#\n");
        const QJsonValue solutions = solve({path, "--json"}).json.value("solutions");
        QCOMPARE(solutions[0]["status"], "unknown");
        QVERIFY(solutions[0]["error"].toString().contains("nowhere"));
        QCOMPARE(solutions[1]["status"], "solved");
    }

    void badValuesAreWrongUsage() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.sok", "#@$.#\n");
        for (const char* option : {"--optimal", "--memory", "--threads", "--time-limit", "--work-limit"})
            QCOMPARE(test::runCli({"solve", path, option, "-1"}).status, 2);
    }

    void writesEachSolutionOnce() {
        const test::ScratchFolder folder;
        const QString path =
            folder.write("a.txt", "#@ $.#\n\n#@*#\n\n:::map\n# a A 1 2 B b #\n:::board_end\n:::map_end\n");
        QCOMPARE(solve({path, "--write"}).status, 0);
        const QJsonArray replays = replaysOf(path);
        QCOMPARE(replays.size(), 2);
        QCOMPARE(replays[0]["won"], true);
        QCOMPARE(replays[1]["won"], true);
        const QByteArray written = folder.read("a.txt");
        QVERIFY(written.contains(":::playpath=Solution\n:::solpath=2.2.1"));
        QCOMPARE(solve({path, "--write"}).status, 0);
        QCOMPARE(folder.read("a.txt"), written);
    }

    void onlyFewestMovesIsAnOptpath() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.txt", ":::map\n#@-$.#\n:::board_end\n");
        solve({path, "--write", "--optimal", "pushes"});
        QVERIFY(!folder.read("a.txt").contains("optpath"));
        solve({path, "--write", "--optimal", "moves"});
        QVERIFY(folder.read("a.txt").contains(":::optpath=2.1.0"));
    }

    void aProofIsWrittenOnceToAPlainMap() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.sok", "#@ $.#\n");
        for (int run = 0; run < 2; ++run)
            solve({path, "--write", "--optimal", "moves"});
        QCOMPARE(replaysOf(path).size(), 1);
    }

    void aLongerSolutionStaysBesideTheNewOne() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.sok", "#@ $.#\nSolution: rlrR\n");
        solve({path, "--write"});
        const QJsonArray replays = replaysOf(path);
        QCOMPARE(replays[0]["moves"], 4);
        QCOMPARE(replays[1]["moves"], 2);
    }

    void slcHoldsNoSolutions() {
        const test::ScratchFolder folder;
        test::runCli({"convert", folder.write("a.sok", "#@$.#\n"), folder.path("b.slc")});
        QCOMPARE(solve({folder.path("b.slc")}).status, 0);
        QCOMPARE(solve({folder.path("b.slc"), "--write"}).status, 2);
    }
};

TRIPTYCH_TEST(SolveCommandTest)

} // namespace triptych::colorban

#include "solve_command_test.moc"
