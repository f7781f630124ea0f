#include "tests/support/run_cli.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

#include <QFileInfo>
#include <QJsonArray>

namespace triptych::colorban {

class GenerateCommandTest : public QObject {
    Q_OBJECT

    static test::CliRun generate(const QString& path, const QStringList& options) {
        return test::runCli(QStringList{"generate", path, "--json", "--work-limit", "400000"} + options);
    }

    static int wonPlaypaths(const QString& path) {
        const QJsonArray replays = test::runCli({"replay", path, "--json"}).json.value("replays").toArray();
        return static_cast<int>(
            std::count_if(replays.begin(), replays.end(), [](const QJsonValue& one) { return one["won"].toBool(); }));
    }

private slots:
    void sokobanGivesAPlainFileWithSolutions() {
        const test::ScratchFolder folder;
        const test::CliRun run = generate(folder.path("a.sok"), {"--count", "3", "--boxes", "2", "--size", "7x6"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json.value("maps").toArray().size(), 3);
        QVERIFY(!folder.read("a.sok").contains(":::"));
        QCOMPARE(wonPlaypaths(folder.path("a.sok")), 3);
    }

    void anotherGameIsNamedInAFileWithNoProblem() {
        const test::ScratchFolder folder;
        const QString path = folder.path("a.txt");
        QCOMPARE(generate(path, {"--game", "leappush", "--count", "1", "--boxes", "2"}).status, 0);
        QCOMPARE(test::runCli({"info", path, "--json"}).json.value("maps")[0]["game"], "leappush");
        QCOMPARE(wonPlaypaths(path), 1);
        QCOMPARE(test::runCli({"check", path, "--json"}).json.value("problems").toArray(), QJsonArray());
    }

    void fewerThanAskedIsStatusOne() {
        const test::ScratchFolder folder;
        QCOMPARE(generate(folder.path("a.sok"), {"--count", "2", "--boxes", "1", "--size", "5x3"}).status, 1);
        QCOMPARE(wonPlaypaths(folder.path("a.sok")), 1);
    }

    void wrongUsageWritesNothing() {
        const test::ScratchFolder folder;
        for (const QStringList& options : QList<QStringList>{{"--size", "3x3"},
                                                             {"--size", "big"},
                                                             {"--boxes", "0"},
                                                             {"--boxes", "2", "--colours", "3"},
                                                             {"--difficulty", "101"},
                                                             {"--symmetry", "round"},
                                                             {"--game", "chess"}}) {
            QCOMPARE(generate(folder.path("a.sok"), options).status, 2);
            QVERIFY(!QFileInfo::exists(folder.path("a.sok")));
        }
    }
};

TRIPTYCH_TEST(GenerateCommandTest)

} // namespace triptych::colorban

#include "generate_command_test.moc"
