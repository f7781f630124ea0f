#include "tests/support/run_cli.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

#include <QImage>

namespace triptych::colorban {

class ColorbanCommandsTest : public QObject {
    Q_OBJECT

    static QJsonValue firstMap(const QString& path) {
        return test::runCli({"info", path, "--json"}).json.value("maps")[0];
    }

private slots:
    void replayAnswersNoForARefusedMove() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.sok", "#@$.#\nSolution: R\n\n#@ $.#\n");
        QCOMPARE(test::runCli({"replay", path}).out, "map 1, playpath 1 (1.1.0): wins\n");
        const test::CliRun run = test::runCli({"replay", path, "--map", "2", "--moves", "3r", "--json"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json["replays"][0]["moves"], 2);
    }

    void aChoiceThatNamesNothingIsWrongUsage() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.sok", "#@$.#\n");
        for (const char* option : {"--map", "--game", "--root"})
            QCOMPARE(test::runCli({"info", path, option, "2"}).status, 2);
    }

    void aLevelSurvivesEveryFormat() {
        const test::ScratchFolder folder;
        QString path = folder.write(
            "a.txt", ":::map\n- # # #\n# # * #\n# @ - #\n# # # #\n:::board_end\n:::title=<Tür> & :::\n:::author=Us\n");
        const QJsonValue original = firstMap(path);
        for (const char* name : {"b.sok", "c.slc", "d.xsb", "e.gamion"}) {
            QCOMPARE(test::runCli({"convert", path, folder.path(name)}).status, 0);
            path = folder.path(name);
            QCOMPARE(firstMap(path), original);
        }
    }

    void aLossIsNamedAndNeedsLeave() {
        const test::ScratchFolder folder;
        const QString path =
            folder.write("a.txt", ":::map\n:::context_akey=flocks\n#aA1#\n:::board_end\n:::playpath\nr\n");
        const test::CliRun refused = test::runCli({"convert", path, folder.path("b.xsb")});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.out.contains("flocks") && refused.out.contains("colours") && refused.out.contains("playpaths"));
        QVERIFY(!QFile::exists(folder.path("b.xsb")));
        QCOMPARE(test::runCli({"convert", path, folder.path("b.xsb"), "--lossy"}).status, 0);
        QCOMPARE(folder.read("b.xsb"), "#@$.#\n");
    }

    void anExportedMapNeedsNothingOfItsFolder() {
        const test::ScratchFolder root;
        const test::ScratchFolder away;
        root.write("def/albums/mine/album.txt", "/{\n\"games\": {\"hop\": {\"basekey\": \"leappush\"}}, \"albums\": "
                                                "{\"mine\": {\"gkey\": \"hop\", \"collections\": [{}]}}\n/}\n");
        const QString path = root.write("def/albums/mine/collections/default/maps.txt",
                                        "#@$.#\n\n:::map=copy\n:::akey=mine\n:::board_end\n");
        QCOMPARE(test::runCli({"convert", path, away.path("one.txt"), "--map", "copy"}).status, 0);
        QCOMPARE(firstMap(away.path("one.txt"))["game"], "hop");
        QCOMPARE(firstMap(away.path("one.txt"))["cells"], firstMap(path)["cells"]);
    }

    void renderDrawsTheDressThatIsAskedFor() {
        const test::ScratchFolder folder;
        QImage magenta(4, 4, QImage::Format_RGB32);
        magenta.fill(Qt::magenta);
        QVERIFY(magenta.save(folder.path("box.png")));
        const QString path = folder.write("a.txt", ":::map\n#aA1#\n:::board_end\n:::dress=own\n:::image=A=//box.png\n");
        const auto middle = [&](const QStringList& options) {
            test::runCli(QStringList{"render", path, "-o", folder.path("out.png")} + options);
            const QImage image(folder.path("out.png"));
            return image.pixelColor(image.rect().center());
        };
        QCOMPARE(middle({"--dress", "own", "--size", "200x100"}), Qt::magenta);
        QCOMPARE(QImage(folder.path("out.png")).size(), QSize(200, 100));
        QVERIFY(middle({}) != Qt::magenta);
        const test::CliRun unknown = test::runCli({"render", path, "-o", folder.path("no.png"), "--dress", "none"});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.err.contains("own"));
    }

    void aContactSheetGrowsWithTheMaps() {
        const test::ScratchFolder folder;
        const auto width = [&](int maps) {
            const QString path = folder.write("a.sok", QByteArray("#@$.#\n\n").repeated(maps));
            return test::runCli({"render", path, "-o", folder.path("out.png"), "--sheet", "--json"})
                .json["width"]
                .toInt();
        };
        QVERIFY(0 < width(1) && width(1) < width(9));
    }

    void aFaultyLevelOfAnSlcFileLeavesTheOthersUsable() {
        const test::ScratchFolder folder;
        const QString path = folder.write(
            "a.slc", "<SokobanLevels><LevelCollection>\n<Level Id=\"<\"/>\n<Level "
                     "Id=\"B\">\n<L>#####</L>\n<L>#@$.|</L>\n<L>#####</L></Level></LevelCollection></SokobanLevels>");
        QCOMPARE(firstMap(path)["title"], "B");
        const QJsonValue problems = test::runCli({"check", path, "--json"}).json.value("problems");
        QCOMPARE(problems[0]["line"], 2);
        QCOMPARE(problems[1]["line"], 5);
        const test::CliRun solved = test::runCli({"solve", path});
        QCOMPARE(solved.status, 0);
        QVERIFY(solved.err.contains("a.slc:2:"));
        QCOMPARE(test::runCli({"convert", path, folder.path("b.sok")}).status, 2);
        QCOMPARE(test::runCli({"convert", path, folder.path("b.sok"), "--lossy"}).status, 0);
        QCOMPARE(folder.read("b.sok"), "#####\n#@$.#\n#####\nTitle: B\n");
    }

    void aBrokenSlcFileIsReportedAtItsLine() {
        const test::ScratchFolder folder;
        const test::CliRun run =
            test::runCli({"check", folder.write("a.slc", "<SokobanLevels>\n<Title>\n</Level>"), "--json"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json["problems"][0]["line"], 3);
    }
};

TRIPTYCH_TEST(ColorbanCommandsTest)

} // namespace triptych::colorban

#include "commands_test.moc"
