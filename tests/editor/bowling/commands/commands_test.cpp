#include "core/bowling/level_set/level_files.h"
#include "core/bowling/level_set/scene_list.h"
#include "tests/support/run_cli.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"
#include <QDir>
#include <QImage>
#include <QJsonArray>

namespace triptych::bowling {

class BowlingCommandsTest : public QObject {
    Q_OBJECT

    static QString sample(const QString& name) { return test::sourcePath("resources/samples/bowling/" + name); }

private slots:
    void theSamplesHaveNoProblems() {
        const test::CliRun run = test::runCli({"check", sample("")});
        QCOMPARE(run.out + run.err, "");
        QCOMPARE(run.status, 0);
    }

    void eachSampleIsClearedAndItsBestThrowHolds_data() {
        QTest::addColumn<QString>("scene");
        for (const char* name : {"pier", "bend", "leap", "gorge"})
            QTest::newRow(name) << sample(QString(name) + ".scene");
    }

    void eachSampleIsClearedAndItsBestThrowHolds() {
        QFETCH(QString, scene);
        const QJsonObject found = test::runCli({"analyze", scene, "--json", "--throws", "200"}).json;
        QVERIFY(found["cleared_in"].toInt() >= 1);
        const QJsonValue best = found["best"];
        const QString velocity =
            QString("%1,%2").arg(best["velocity"][0].toDouble()).arg(best["velocity"][1].toDouble());
        const QJsonArray pins =
            test::runCli({"simulate", scene, "--json", "--velocity", velocity}).json["pins"].toArray();
        QCOMPARE(std::count_if(pins.begin(), pins.end(), [](const QJsonValue& pin) { return pin["fallen"].toBool(); }),
                 best["pins_down"].toInt());
        const QJsonValue steady = found["steady"];
        QCOMPARE(steady["velocity"].toArray().size(), 2);
        QVERIFY(steady["mean_pins"].toDouble() > 1 && steady["mean_pins"].toDouble() < best["pins_down"].toInt());
        QVERIFY(steady["clear_rate"].toDouble(1) < 1);
    }

    void simulateStopsEarlyWhenAsked() {
        const QJsonObject json =
            test::runCli({"simulate", sample("pier.scene"), "--json", "--velocity", "0,4", "--seconds", "0.5"}).json;
        QCOMPARE(json["seconds"].toDouble(), 0.5);
        QVERIFY(std::abs(json["ball"]["position"][1].toDouble() + 15) < 0.1);
    }

    void aSceneWithNothingToPlayOnIsRefused() {
        const test::ScratchFolder folder;
        const test::CliRun run = test::runCli(
            {"simulate", folder.write("a.scene", test::contentsOf(sample("pier.scene"))), "--velocity", "0,9"});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("pier_collision.trx"));
    }

    void aValueThatCannotBeReadIsNotMadeUp() {
        const test::ScratchFolder folder;
        const QString path =
            folder.write("a.scene", test::contentsOf(sample("pier.scene")).replace("mass 6.0", "mass nan"));
        QVERIFY(test::runCli({"info", path, "--json"}).json.value("ball")["mass"].isNull());
        QVERIFY(test::runCli({"simulate", path, "--velocity", "0,9"}).err.contains("cannot be read"));
    }

    void aMeshGoesOutAndComesBack() {
        const test::ScratchFolder folder;
        QCOMPARE(test::runCli({"convert", sample("ball.trx"), folder.path("a.glb"), "--scale", "2"}).status, 0);
        QCOMPARE(test::runCli({"convert", folder.path("a.glb"), folder.path("a.trx")}).status, 0);
        const QJsonObject json = test::runCli({"info", folder.path("a.trx"), "--json"}).json;
        QCOMPARE(json["faces"], test::runCli({"info", sample("ball.trx"), "--json"}).json["faces"].toInt());
        QCOMPARE(json["bounds"][1], (QJsonArray{2, 2, 2}));
    }

    void coloursAreNotLostUnasked() {
        const test::ScratchFolder folder;
        QVERIFY(test::runCli({"convert", sample("ball.trx"), folder.path("a.stl")}).out.contains("--lossy"));
        QCOMPARE(test::runCli({"convert", sample("ball.trx"), folder.path("a.stl"), "--lossy"}).status, 0);
    }

    void aLevelSetIsExportedByteForByte() {
        const test::ScratchFolder folder;
        QCOMPARE(test::runCli({"convert", sample(kSceneListName), folder.path("set"), "--to", "folder"}).status, 0);
        for (const QString& name : QDir(sample("")).entryList(QDir::Files))
            QCOMPARE(folder.read("set/" + name), test::contentsOf(sample(name)));
    }

    void renderNeedsNoDisplay() {
        const test::ScratchFolder folder;
        const test::CliRun run = test::runCli(
            {"render", sample("pier.scene"), "-o", folder.path("a.png"), "--size", "320x200", "--view", "game"});
        QCOMPARE(run.err, "");
        const QImage image(folder.path("a.png"));
        QCOMPARE(image.size(), QSize(320, 200));
        QVERIFY(image.pixel(160, 100) != image.pixel(160, 0));
    }
};

TRIPTYCH_TEST(BowlingCommandsTest)

} // namespace triptych::bowling

#include "commands_test.moc"
