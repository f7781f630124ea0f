#include "core/bowling/checks/checks.h"
#include "core/bowling/modelling/primitives.h"
#include "core/bowling/modelling/scene_operations.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class ChecksTest : public QObject {
    Q_OBJECT

    static Problems checked(const Text& text) {
        const test::ScratchFolder folder;
        folder.write("deck.trx", writeMesh(fixtures::floorOf(20, 20, 5)));
        folder.write("slope.trx", writeMesh(surface(1, 1, [](double u, double v) {
                         return SurfacePoint{{8 * u - 4, 14 * v - 10, 2 * v - 2}};
                     })));
        folder.write("ball.trx", writeMesh(Primitive{Primitive::Shape::Sphere, 2}.faces()));
        folder.write("pin.trx", writeMesh(Primitive{Primitive::Shape::Sphere, 1}.faces()));
        folder.write("torn.trx", "numfaces 1 NORM");
        folder.write("empty.trx", "numfaces 0");
        const SceneFile file = SceneFile::parse(text);
        MeshCache cache;
        return checkScene(file, LoadedScene::load(file.scene, folder.path(), {}, cache), {});
    }

    static void row(const char* before, const char* after, const QStringList& codes, bool fixable) {
        QTest::newRow(after) << QByteArray(before) << QByteArray(after) << codes << fixable;
    }

    static void addColumns() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QStringList>("codes");
        QTest::addColumn<bool>("fixable");
    }

    static void findsAndFixes(QByteArray bytes, const std::function<Problems(const Text&)>& check) {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QStringList, codes);
        QFETCH(bool, fixable);
        QCOMPARE(test::codes(check(Text(bytes))), {});
        const Text text(bytes.replace(before, after));
        const Problems problems = check(text);
        QCOMPARE(test::codes(problems), codes);
        QCOMPARE(!problems[0].fixes.empty(), fixable);
        for (const Fix& fix : problems[0].fixes)
            QCOMPARE(test::codes(check(text.edited(fix.edits()))), {});
    }

private slots:
    void aScenesFaultsAreFoundAndFixed_data() {
        addColumns();
        row("[1,1,1]", "[255,255,0]", {"colour-range"}, true);
        row("pin.trx", "Pin.TRX", {"file-name-case"}, true);
        row("pin.trx", "art/pin.trx", {"bad-file-name"}, true);
        row("pin.trx", "gone.trx", {"missing-mesh"}, false);
        row("pin.trx", "torn.trx", {"faulty-mesh"}, false);
        row("collisionMesh deck", "collisionMesh empty", {"empty-mesh"}, false);
        row("radius 1.00", "radius 0", {"radius-not-positive"}, true);
        row("mass 5", "mass -5", {"mass-not-positive"}, true);
        row("radius 1.00", "radius 0.5", {"mesh-size"}, true);
        row("[1.50,2.50,0.5]", "[0.5,2.5,0.5]", {"overlap"}, true);
        row("[1.50,2.50,0.5]", "[1.5,2.5,0.1]", {"sunk"}, true);
        row("[1.50,2.50,0.5]", "[15,2.5,0.5]", {"nothing-under"}, false);
        row("[1.50,2.50,0.5]", "[1.5,2.5,-9]", {"below-lower-bound"}, true);
        row("collisionMesh deck", "collisionMesh slope", {"falls-unthrown", "falls-unthrown"}, false);
    }

    void aScenesFaultsAreFoundAndFixed() { findsAndFixes(fixtures::kScene, checked); }

    void aProblemNamesItsBody() {
        QCOMPARE(checked(Text(QByteArray(fixtures::kScene).replace("[1.50,", "[15,")))[0].place.item, 2);
    }

    void aMeshsFaultsAreFoundAndFixed_data() {
        addColumns();
        row("[0.0, 0.0, 1.0]", "[0, 0, 2]", {"normal-not-unit"}, true);
        row("[0.0, 0.0, 1.0]", "[0, 0, -1]", {"normal-opposed"}, true);
        row("[0.0, 0.0, 1.0]", "[0, 0.6, 0.8]", {"normal-askew"}, true);
        row("[-1e0, +1.0, 0.0]", "[-1, -1, 0]", {"no-area"}, true);
    }

    void aMeshsFaultsAreFoundAndFixed() {
        findsAndFixes(fixtures::kSquare, [](const Text& text) { return checkMesh(fixtures::meshFrom(text.bytes())); });
    }

    void aListNamesItsFaultyAndMissingScenes() {
        const test::ScratchFolder folder;
        folder.write("a.scene", "");
        const Problems problems =
            checkSceneList(SceneList::parse(Text("numscenes 2 scene a.scene scene b.scene")), folder.path(), {});
        QCOMPARE(test::codes(problems).join(' '), "faulty-scene missing-scene");
        QCOMPARE(problems[1].place.item, 1);
        QCOMPARE(Text("numscenes 2 scene a.scene scene b.scene").edited(problems[1].fixes[0].edits()).bytes(),
                 "numscenes 1 scene a.scene");
    }

    void aMeshIsReadAgainOnlyWhenItChanges() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.trx", fixtures::kSquare);
        MeshCache cache;
        const MeshPtr first = *cache.load({}, path);
        QCOMPARE(*cache.load({}, path), first);
        folder.write("a.trx", "numfaces 0");
        QCOMPARE((*cache.load({}, path))->faceCount(), 0);
    }

    void aPinInAWallIsPushedOutSideways() {
        Faces faces = fixtures::floorOf(20, 20, 5);
        faces.push_back(Face::of({{{2, -9, 0}, {2, 0, 9}, {2, 9, 0}}}, {}));
        const MeshPtr ground = meshOf(faces);
        QCOMPARE(clearOfWalls(*ground, {2, 1, 0.3}, 0.3), Vec3(1.7, 1, 0.3));
        QCOMPARE(clearOfWalls(*ground, {1, 1, 0.3}, 0.3), Vec3(1, 1, 0.3));
    }

    void aBodyThatGrowsStaysOnTheGroundOrInTheAir() {
        const MeshPtr ground = meshOf(fixtures::floorOf(20, 20, 5));
        QCOMPARE(resized({{1, 1, 0.3}, 0.3}, 0.6, ground.get()).location, Vec3(1, 1, 0.6));
        QCOMPARE(resized({{1, 1, 4}, 0.3}, 0.6, ground.get()).location, Vec3(1, 1, 4));
    }
};

TRIPTYCH_TEST(ChecksTest)

} // namespace triptych::bowling

#include "checks_test.moc"
