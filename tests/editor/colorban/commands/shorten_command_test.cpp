#include "core/text/file_io.h"
#include "tests/support/run_cli.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace triptych::colorban {

class ShortenCommandTest : public QObject {
    Q_OBJECT

    static constexpr const char* kRoom = "########\n#      #\n#@$   .#\n#      #\n########\n";

    static test::CliRun shorten(const QStringList& arguments) {
        return test::runCli(QStringList{"shorten", "--work-limit", "100000", "--json"} + arguments);
    }

private slots:
    void beginsWithTheStoredSolution() {
        const test::ScratchFolder folder;
        const QByteArray text = QByteArray(kRoom) + "\nSolution\nRRRurrdLulldRR\n";
        const QString path = folder.write("a.sok", text);
        const test::CliRun run = shorten({path});
        QCOMPARE(run.status, 0);
        const QJsonValue solution = run.json["solutions"][0];
        QCOMPARE(solution["was"], QJsonObject({{"moves", 14}, {"interactions", 6}}));
        QCOMPARE(solution["path"], "RRRR");
        QCOMPARE(solution["optimal"], "moves");
        QCOMPARE(readBytes(path).value(), text);
    }

    void writeReplacesTheLongerSolution() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.sok", QByteArray(kRoom) + "\nSolution\nRRRurrdLulldRR\n");
        QCOMPARE(shorten({path, "--by", "pushes", "--write"}).json["solutions"][0]["optimal"], "pushes");
        QCOMPARE(readBytes(path).value(), QByteArray(kRoom) + "\nSolution\nRRRR\n");
    }

    void findsASolutionWhereNoneIsStored() {
        const test::ScratchFolder folder;
        const test::CliRun run = shorten({folder.write("a.sok", QByteArray(kRoom) + "\n#####\n#$@.#\n#####\n")});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json["solutions"][0]["moves"], 4);
        QCOMPARE(run.json["solutions"][0]["was"]["moves"], 4);
        QCOMPARE(run.json["solutions"][1]["status"], "unsolvable");
        QVERIFY(run.json["solutions"][1]["was"].isNull());
    }

    void withNoTimeItKeepsWhatIsStored() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.sok", QByteArray(kRoom) + "\nSolution\nRRRurrdLulldRR\n");
        const test::CliRun run = shorten({path, "--time-limit", "0"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.json["solutions"][0]["moves"].toInt() <= 14);
    }

    void refusesAnUnknownMetric() {
        const test::ScratchFolder folder;
        QCOMPARE(shorten({folder.write("a.sok", kRoom), "--by", "lines"}).status, 2);
    }
};

TRIPTYCH_TEST(ShortenCommandTest)

} // namespace triptych::colorban

#include "shorten_command_test.moc"
