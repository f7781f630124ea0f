#include "tests/support/run_cli.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"
#include <QImage>
#include <QJsonArray>

namespace triptych::ultrapool {

class TableCommandsTest : public QObject {
    Q_OBJECT

    QString table() const {
        return m_folder.write("table.txt",
                              "\xEF\xBB\xBF"
                              "3 8 10\r\n**********\r\n*________*\r\n*1_2____P*\r\n*________*\r\n**********");
    }

    test::ScratchFolder m_folder;

private slots:
    void infoListsObjectsAndBalls() {
        const test::CliRun run = test::runCli({"info", table(), "--json"});
        QCOMPARE(run.json["columns"], 8);
        QCOMPARE(run.json["objects"][0]["kind"], "pocket");
        QCOMPARE(run.json["balls"][1], (QJsonObject{{"player", 2}, {"x", 2}, {"y", 1}}));
    }

    void checkPrintsAsACompilerDoes() {
        const QString path = m_folder.write("levels/bad.map", "1 4 8\n******\n*P12é*\n******\n");
        m_folder.write("levels/readme.txt", "Nothing to see.\n");
        const test::CliRun run = test::runCli({"check", m_folder.path("levels")});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.out.startsWith(path + ":3:5: error: “é”") && run.out.endsWith("[unknown-symbol]\n") &&
                     run.out.count('\n') == 1,
                 qPrintable(run.out));
        QCOMPARE(test::runCli({"check", path, "--json"}).json["problems"][0]["column"], 5);
        QCOMPARE(test::runCli({"info", path}).status, 0);
        QCOMPARE(test::runCli({"check", table()}).status, 0);
    }

    void convertKeepsTheBytes() {
        for (const char* name : {"copy.txt", "copy.map"}) {
            QCOMPARE(test::runCli({"convert", table(), m_folder.path(name)}).status, 0);
            QCOMPARE(m_folder.read(name), m_folder.read("table.txt"));
        }
    }

    void renderDrawsTheTable() {
        QCOMPARE(test::runCli({"render", table(), "-o", m_folder.path("t.png"), "--size", "192x92"}).status, 0);
        const QImage image(m_folder.path("t.png"));
        QCOMPARE(image.size(), QSize(192, 92));
        QVERIFY(image.pixelColor(166, 46).lightness() < 30);
        QVERIFY(image.pixelColor(120, 46).green() > 100);
    }

    void simulatePlaysAShot() {
        const QJsonObject whole =
            test::runCli({"simulate", table(), "--ball", "0,1", "--velocity", "8,0", "--json"}).json;
        QCOMPARE(whole["balls"][1]["pocketed"], true);
        QCOMPARE(whole["events"].toArray().last().toObject()["kind"], "pocket");
        QVERIFY(whole["balls"][0]["velocity"].isUndefined());
        const QJsonObject part =
            test::runCli({"simulate", table(), "--ball", "0,1", "--velocity", "-8,0", "--seconds", "0.1", "--json"})
                .json;
        QCOMPARE(part["seconds"], 0.1);
        QVERIFY(part["balls"][0]["velocity"][0].toDouble() > 6);
    }

    void aPhysicsFileChangesTheResult() {
        const QString heavy = m_folder.write("heavy.json", R"({"drag": 20})");
        const QJsonObject shot =
            test::runCli({"simulate", table(), "--ball", "0,1", "--velocity", "8,0", "--physics", heavy, "--json"})
                .json;
        QCOMPARE(shot["balls"][1]["pocketed"], false);
    }

    void analyzeIsTheSameOnAnyThreads() {
        const auto analyze = [this](const char* threads) {
            return test::runCli({"analyze", table(), "--games", "8", "--threads", threads, "--json"}).json;
        };
        const QJsonObject one = analyze("1");
        QCOMPARE(one["games"], 8);
        QVERIFY(one["players"][0]["win_rate"].toDouble() > 0.5);
        QCOMPARE(analyze("3"), one);
    }

    void balanceMovesABallAndKeepsAllElse() {
        const QByteArray before = "10 20 32\r\n"
                                  "**********************\r\n"
                                  "*PP________________PP*\r\n"
                                  "*PP________________PP*\r\n"
                                  "*_2_________B________*\r\n"
                                  "*____1_______________*\r\n"
                                  "*_________RR_____2___*\r\n"
                                  "*_________RR_________*\r\n"
                                  "*___1__B_______1_____*\r\n"
                                  "*_________________2__*\r\n"
                                  "*PP________________PP*\r\n"
                                  "*PP________________PP*\r\n"
                                  "**********************\r\n"
                                  "A note";
        const test::CliRun run =
            test::runCli({"balance", m_folder.write("in.map", before), "-o", m_folder.path("out.map"), "--json"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.json["before"][0].toDouble() > 0.65);
        QCOMPARE(run.json["moved"].toArray().size(), 1);
        QByteArray expected = before;
        const auto offsetOf = [&](const char* end) {
            return 35 + 24 * run.json["moved"][0][end][1].toInt() + run.json["moved"][0][end][0].toInt();
        };
        std::swap(expected[offsetOf("from")], expected[offsetOf("to")]);
        QCOMPARE(m_folder.read("out.map"), expected);
        QCOMPARE(test::runCli({"analyze", m_folder.path("out.map"), "--games", "600", "--seed", "5", "--json"})
                     .json.value("verdict")["fairness"],
                 "fair");
    }

    void balanceWritesItsBestWhenItFindsNoFairTable() {
        const test::CliRun run =
            test::runCli({"balance", table(), "-o", m_folder.path("best.map"), "--time-limit", "0", "--json"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.json["moved"].toArray().isEmpty());
        QCOMPARE(m_folder.read("best.map"), m_folder.read("table.txt"));
    }

    void wrongUsageIsStatusTwoAndSaysWhy_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("why");
        const auto row = [](const char* why, const QStringList& arguments) {
            QTest::newRow(why) << arguments << QString(why);
        };
        row("no ball at", {"simulate", table(), "--ball", "1,1", "--velocity", "1,0"});
        row("--velocity", {"simulate", table(), "--ball", "0,1", "--velocity", "nan,0"});
        row("no constant", {"simulate", table(), "--ball", "0,1", "--velocity", "1,0", "--physics",
                            m_folder.write("p.json", R"({"drug": 1})")});
        row("--strength", {"analyze", table(), "--strength", "godlike"});
        row("has balls", {"balance", table(), "-o", m_folder.path("t.map"), "--players", "3"});
        row("8192", {"render", table(), "-o", m_folder.path("t.png"), "--size", "9000x9"});
        row("Cannot write", {"render", table(), "-o", m_folder.path("gone/t.png")});
        row("Cannot read", {"info", m_folder.path("gone.map")});
        row("no use for --size", {"info", table(), "--size", "1x1"});
        row("no command", {"juggle", table()});
        row("no format", {"info", table(), "--format", "chess"});
    }

    void wrongUsageIsStatusTwoAndSaysWhy() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, why);
        const test::CliRun run = test::runCli(arguments);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(why), qPrintable(run.err));
    }
};

TRIPTYCH_TEST(TableCommandsTest)

} // namespace triptych::ultrapool

#include "commands_test.moc"
