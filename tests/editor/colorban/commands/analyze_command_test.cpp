#include "tests/support/run_cli.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace triptych::colorban {

class AnalyzeCommandTest : public QObject {
    Q_OBJECT

private slots:
    void answersForEachMap() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.sok", "#.$@$. #\n\n#$@.#\n");
        const test::CliRun run = test::runCli({"analyze", path, "--seed", "3", "--json"});
        QCOMPARE(run.status, 1);
        const QJsonValue maps = run.json["maps"];
        QCOMPARE(maps[0]["status"], "solved");
        QVERIFY(maps[0]["difficulty"].toDouble() > 0);
        QCOMPARE(maps[0]["fewest_changes"], 1);
        QVERIFY(maps[0]["why"].isNull());
        QCOMPARE(maps[0]["needless_floor"][0], (QJsonArray{6, 0}));
        QCOMPARE(maps[1]["status"], "unsolvable");
        QVERIFY(maps[1]["difficulty"].isNull());
        QCOMPARE(maps[1]["why"]["message"], "This box can reach no goal.");
        QCOMPARE(maps[1]["why"]["cells"][0], (QJsonArray{1, 0}));
        QCOMPARE(test::runCli({"analyze", path, "--map", "1"}).status, 0);
    }

    void aLimitLeavesTheFiguresOut() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.sok", "#.  $@$  .#\n");
        for (const char* limit : {"--time-limit", "--work-limit"}) {
            const QJsonValue map = test::runCli({"analyze", path, limit, "0", "--json"}).json.value("maps")[0];
            QCOMPARE(map["status"], "unknown");
            QVERIFY(map["difficulty"].isNull() && map["fewest_changes"].isNull());
        }
        QCOMPARE(test::runCli({"analyze", path, "--work-limit", "many"}).status, 2);
    }
};

TRIPTYCH_TEST(AnalyzeCommandTest)

} // namespace triptych::colorban

#include "analyze_command_test.moc"
