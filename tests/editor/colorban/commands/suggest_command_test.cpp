#include "tests/support/run_cli.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace triptych::colorban {

class SuggestCommandTest : public QObject {
    Q_OBJECT

    static constexpr const char* kWinnable = "#######\n#  .  #\n# $#$ #\n#  @ .#\n#     #\n#######\n";
    static constexpr const char* kLost = "######\n#$   #\n# @ .#\n#    #\n######\n";

private slots:
    void writesHarderVariantsWithSolutions() {
        const test::ScratchFolder folder;
        const QString out = folder.path("out.sok");
        const test::CliRun run =
            test::runCli({"suggest", folder.write("a.sok", kWinnable), "-o", out, "--count", "3", "--json"});
        QCOMPARE(run.status, 0);
        const QJsonArray suggestions = run.json["suggestions"].toArray();
        QCOMPARE(suggestions.size(), 3);
        QVERIFY(!suggestions[0]["cells"].toArray().isEmpty());
        QVERIFY(suggestions[0]["difficulty"].toDouble() >= suggestions[2]["difficulty"].toDouble());
        QVERIFY(suggestions[2]["difficulty"].toDouble() > suggestions[2]["was"].toDouble());

        QVERIFY(!folder.read("out.sok").contains(":::"));
        const QJsonArray replays = test::runCli({"replay", out, "--json"}).json.value("replays").toArray();
        QCOMPARE(replays.size(), 3);
        for (const QJsonValue replay : replays)
            QVERIFY(replay["won"].toBool());
    }

    void eachMapHasItsOwnDefaultWant() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.sok", QByteArray(kWinnable) + '\n' + kLost);
        const QStringList command{"suggest", path, "-o", folder.path("out.sok"), "--count", "1", "--json"};
        const QJsonValue both = test::runCli(command).json.value("suggestions");
        QCOMPARE(both[0]["want"], "harder");
        QCOMPARE(both[1]["want"], "winnable");
        const QJsonArray second = test::runCli(command + QStringList{"--map", "2"}).json.value("suggestions").toArray();
        QCOMPARE(second, QJsonArray{both[1]});
    }

    void fewerThanAskedIsStatusOne() {
        const test::ScratchFolder folder;
        const QStringList command{"suggest", folder.write("a.sok", kLost), "-o", folder.path("out.sok"), "--json"};
        const test::CliRun none = test::runCli(command + QStringList{"--want", "easier"});
        QCOMPARE(none.status, 1);
        QCOMPARE(none.json["suggestions"], QJsonArray());
        QCOMPARE(test::runCli(command + QStringList{"--time-limit", "0"}).status, 1);
        QVERIFY(!QFile::exists(folder.path("out.sok")));
        QCOMPARE(test::runCli(command + QStringList{"--count", "500"}).status, 1);
        QVERIFY(QFile::exists(folder.path("out.sok")));
    }

    void refusesWrongUsage() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.sok", kWinnable);
        const QString out = folder.path("out.sok");
        QCOMPARE(test::runCli({"suggest", path, "-o", out, "--want", "prettier"}).status, 2);
        QCOMPARE(test::runCli({"suggest", path, "-o", out, "--count", "0"}).status, 2);
        QCOMPARE(test::runCli({"suggest", path, "-o", folder.path("missing/out.sok")}).status, 2);
        QCOMPARE(test::runCli({"suggest", path, "-o", path}).status, 2);
        QCOMPARE(folder.read("a.sok"), kWinnable);
    }
};

TRIPTYCH_TEST(SuggestCommandTest)

} // namespace triptych::colorban

#include "suggest_command_test.moc"
