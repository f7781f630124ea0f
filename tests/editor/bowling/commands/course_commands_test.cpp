#include "tests/support/run_cli.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

#include <QImage>

namespace triptych::bowling {

class CourseCommandsTest : public QObject {
    Q_OBJECT

    static QString sample(const QString& name) { return test::sourcePath("resources/samples/courses/" + name); }

    static inline const QByteArray kStraight = R"({"format": "triptych-course", "version": 1, "parts": [
        {"kind": "track", "name": "Lane", "points": [{"at": [0, -20, 0]}, {"at": [0, 20, 0]}]},
        {"kind": "ball", "at": [0, -18]},
        {"kind": "rack", "at": [0, 15], "rows": 3}]})";

private slots:
    void theSamplesHaveNoProblems() {
        const test::CliRun run = test::runCli({"check", sample("")});
        QCOMPARE(run.out + run.err, "");
        QCOMPARE(run.status, 0);
    }

    void eachSampleCanBeCleared_data() {
        QTest::addColumn<QString>("course");
        for (const char* name : {"valley", "corkscrew", "lagoon"})
            QTest::newRow(name) << sample(QString(name) + ".course");
    }

    void eachSampleCanBeCleared() {
        QFETCH(QString, course);
        QVERIFY(test::runCli({"analyze", course, "--json", "--throws", "100"}).json["cleared_in"].toInt() >= 1);
    }

    void aCoursePlaysAsTheSceneThatItBuilds() {
        const test::ScratchFolder folder;
        const QString course = folder.write("a.course", kStraight);
        QCOMPARE(test::runCli({"convert", course, folder.path("my lane.scene")}).status, 0);
        QCOMPARE(test::runCli({"check", folder.path("my lane.scene")}).out, "");
        const QJsonObject played = test::runCli({"simulate", course, "--json", "--velocity", "0.1,25"}).json;
        QCOMPARE(played["pins"].toArray().size(), 6);
        QCOMPARE(test::runCli({"simulate", folder.path("my lane.scene"), "--json", "--velocity", "0.1,25"}).json,
                 played);
    }

    void aChangeByHandIsReplacedOnlyWhenAsked() {
        const test::ScratchFolder folder;
        const QStringList convert{"convert", folder.write("a.course", kStraight), folder.path("a.scene")};
        QCOMPARE(test::runCli(convert).status, 0);
        folder.write("a_pin.trx", "numfaces 0\n");
        const test::CliRun refused = test::runCli(convert);
        QCOMPARE(refused.status, 1);
        QVERIFY((refused.out + refused.err).contains("a_pin.trx"));
        QCOMPARE(folder.read("a_pin.trx"), "numfaces 0\n");
        QCOMPARE(test::runCli(convert + QStringList{"--replace"}).status, 0);
        QVERIFY(folder.read("a_pin.trx").contains("NORM"));
    }

    void aSceneBecomesACourseInAnotherFolder() {
        const test::ScratchFolder folder;
        const QString scene = test::sourcePath("resources/samples/bowling/bend.scene");
        QCOMPARE(test::runCli({"convert", scene, folder.path("b.course")}).status, 0);
        const QJsonObject info = test::runCli({"info", folder.path("b.course"), "--json"}).json;
        QCOMPARE(info["format"], "course");
        QCOMPARE(info["pins"].toArray().size(), test::runCli({"info", scene, "--json"}).json["pins"].toArray().size());
        QCOMPARE(test::runCli({"check", folder.path("b.course")}).out, "");
    }

    void checkGivesTheLineOfARackWithNoGround() {
        const test::ScratchFolder folder;
        const test::CliRun run = test::runCli(
            {"check", folder.write("a.course", QByteArray(kStraight).replace("[0, 15]", "[9, 15]")), "--json"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json["problems"][0]["code"], "no-ground");
        QCOMPARE(run.json["problems"][0]["line"], 4);
    }

    void aCourseIsDrawn() {
        const test::ScratchFolder folder;
        QCOMPARE(
            test::runCli({"render", folder.write("a.course", kStraight), "-o", folder.path("a.png"), "--size", "90x60"})
                .status,
            0);
        const QImage image(folder.path("a.png"));
        QVERIFY(image.pixel(45, 30) != image.pixel(0, 0));
    }
};

TRIPTYCH_TEST(CourseCommandsTest)

} // namespace triptych::bowling

#include "course_commands_test.moc"
