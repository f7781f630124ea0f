#include "core/bowling/level_set/scene_list.h"
#include "core/bowling/scene/scene_edits.h"
#include "core/text/limits.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class SceneFileTest : public QObject {
    Q_OBJECT

    static SceneFile parsed(const QByteArray& bytes = fixtures::kScene) { return SceneFile::parse(Text(bytes)); }
    static QByteArray with(const char* before, const char* after) {
        return QByteArray(fixtures::kScene).replace(before, after);
    }
    static QByteArray changed(const SceneFile& file, const Scene& scene) {
        return file.text.edited(changeScene(file, scene)).bytes();
    }

private slots:
    void readsAnySpelling() {
        const SceneFile file = parsed();
        QCOMPARE(test::codes(file.problems), {});
        QCOMPARE(file.scene.camera, Vec3(0, -20, 8));
        QCOMPARE(file.scene.lowerBound, -4);
        QCOMPARE(file.scene.bodies[2], (Body{{1.5, 2.5, 0.5}, 0.5, 1, "pin.trx"}));
        QCOMPARE(parsed(fixtures::kScene.simplified()).scene, file.scene);
    }

    void namesEachFault_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("fixable");
        QTest::newRow("count") << with("numPins 2", "numPins 2000000000") << "wrong-count" << true;
        QTest::newRow("no count") << with("numPins 2", "numPins") << "wrong-count" << true;
        QTest::newRow("slip") << with("collisionMesh", "collisionMehs") << "misspelt-keyword" << true;
        QTest::newRow("comma") << with("radius 1.00", "radius 1,5") << "decimal-comma" << true;
        QTest::newRow("commas") << with("[1,1,1]", "[0,5, 0,5, 1]") << "decimal-comma" << true;
        QTest::newRow("nan") << with("[1,1,1]", "[1,nan,1]") << "not-finite" << false;
        QTest::newRow("huge") << with("mass 5", "mass 1e999") << "not-finite" << false;
        QTest::newRow("word") << with("mass 5", "mass five") << "not-a-number" << false;
        QTest::newRow("two") << with("[1,1,1]", "[1,1]") << "not-three" << false;
        QTest::newRow("open") << with("[1,1,1]", "[1,1,1") << "brackets" << false;
        QTest::newRow("no value") << with("mass 5", "mass") << "missing-value" << false;
        QTest::newRow("no mass") << with("mass 5", "") << "missing-keyword" << true;
        QTest::newRow("no mesh") << with("mesh ball.trx", "") << "no-mesh" << true;
        QTest::newRow("junk") << with("mass 5", "mass 5 colour red") << "unexpected" << true;
        QTest::newRow("order") << with("radius 1.00\r\n  mass 5", "mass 5 radius 1") << "wrong-order" << false;
    }

    void namesEachFault() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, code);
        QFETCH(bool, fixable);
        const SceneFile file = parsed(bytes);
        QCOMPARE(test::codes(file.problems), {code});
        QCOMPARE(file.scene.pinCount(), 2);
        QCOMPARE(!file.problems[0].fixes.empty(), fixable);
        if (fixable)
            QCOMPARE(test::codes(SceneFile::parse(file.text.edited(file.problems[0].fixes[0].edits())).problems), {});
    }

    void movingAPinChangesOnlyTheNumberThatMoved() {
        Scene scene = parsed().scene;
        scene.bodies[1].location.y = 3.25;
        QCOMPARE(changed(parsed(), scene), with("[-0.0,2.50,0.5]", "[-0.0,3.25,0.5]"));
    }

    void aNewPinIsLaidOutLikeTheLast() {
        Scene scene = parsed().scene;
        scene.bodies.push_back({{3, 2.5, 0.5}, 0.5, 2, "pin.trx"});
        QCOMPARE(changed(parsed(), scene),
                 with("numPins 2", "numPins 3") +
                     "\r\nlocation [3.0,2.50,0.5]\r\n  radius .5\r\n  mass 2.0\r\n  mesh pin.trx\r\n");
    }

    void removingPinsKeepsTheCountAndTheBall() {
        const SceneFile file = parsed();
        const QByteArray left = file.text.edited(removePins(file, {kCamera, kBall, 1, 2})).bytes();
        QVERIFY(left.endsWith(
            "numPins 0\r\n\r\nlocation [-0.0,-8.0,1.0]\r\n  radius 1.00\r\n  mass 5\r\n  mesh ball.trx\r\n"));
    }

    void aPinCanBeAddedToAnEmptyFile() {
        Scene scene;
        scene.bodies.push_back({{1, 2, 3}, 0.5, 2, "pin.trx"});
        QCOMPARE(parsed(changed(parsed(""), scene)).scene, scene);
    }

    void whatIsWrittenReadsBackTheSame() {
        Scene scene = parsed().scene;
        scene.camera = {1e-300, 0.1 + 0.2, -1e300};
        QCOMPARE(parsed(writeScene(scene)).scene, scene);
        QCOMPARE(toText(12), "12.0");
    }

    void aLineBreakInANameStaysInTheName() {
        Scene scene = parsed().scene;
        scene.worldMesh = "a\nnumPins 9";
        QCOMPARE(test::codes(parsed(changed(parsed(), scene)).problems), {});
    }

    void pinsBeyondTheLimitAreRefused() {
        const SceneFile file =
            parsed(fixtures::kScene + QByteArray("location [0,0,0] radius 1 mass 1 mesh a\n").repeated(limits::kPins));
        QCOMPARE(test::codes(file.problems), {"too-many-pins"});
        QCOMPARE(file.scene.pinCount(), limits::kPins);
    }

    void aListKeepsItsLayoutAndItsCount() {
        const SceneList list = SceneList::parse(Text("numscenes 2\r\n\tscene a.scene\r\n\tscene b.scene"));
        const auto after = [&](const QStringList& names) {
            return list.text.edited(changeSceneList(list, names)).bytes();
        };
        QCOMPARE(after({"b.scene", "a.scene", "c"}), "numscenes 3\r\n\tscene b.scene\r\n\tscene a.scene\r\n\tscene c");
        QCOMPARE(after({"b.scene"}), "numscenes 1\r\n\tscene b.scene");
        QCOMPARE(after({}), "numscenes 0");
    }

    void aNameThatMovesInAListKeepsItsBytes() {
        const SceneList list = SceneList::parse(Text("numscenes 2\nscene caf\xE9.scene\nscene a b.scene\n"));
        QCOMPARE(list.text.edited(changeSceneList(list, QStringList{"c.scene"} + list.names())).bytes(),
                 "numscenes 3\nscene c.scene\nscene caf\xE9.scene\nscene a b.scene\n");
    }

    void aListWithAWrongCountOpensWithWhatIsThere() {
        const SceneList list = SceneList::parse(Text("numscenes 7 scene a.scene scene my b.scene\n"));
        QCOMPARE(test::codes(list.problems), {"wrong-count"});
        QCOMPARE(list.names(), (QStringList{"a.scene", "my b.scene"}));
    }
};

TRIPTYCH_TEST(SceneFileTest)

} // namespace triptych::bowling

#include "scene_file_test.moc"
