#include "core/bowling/checks/checks.h"
#include "core/bowling/modelling/mesh_operations.h"
#include "core/bowling/modelling/new_scene.h"
#include "core/bowling/modelling/primitives.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class NewSceneTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneOnAMeshHasNoProblems_data() {
        using fixtures::operator+;
        QTest::addColumn<QByteArray>("mesh");
        QTest::newRow("a lane") << writeMesh(Primitive().faces());
        QTest::newRow("small and far away")
            << writeMesh(transformed(fixtures::floorOf(1, 3, 0.5), {.shift = {100, -50, -30}}));
        QTest::newRow("an L") << writeMesh(fixtures::boxAt({0, 0, 0}, {8, 40, 1}) +
                                           fixtures::boxAt({24, 24, 0}, {56, 8, 1}));
        QTest::newRow("a wall where the rack would be")
            << writeMesh(fixtures::floorOf(8, 40, 4) + fixtures::boxAt({0, 11, 0}, {8, 1, 3}));
    }

    void aSceneOnAMeshHasNoProblems() {
        QFETCH(QByteArray, mesh);
        const test::ScratchFolder folder;
        const Result<NamedFiles> files = newSceneFilesOn(*fixtures::meshFrom(mesh), folder.write("m.trx", mesh));
        QVERIFY(files && writeInto(folder.path(), *files));
        const SceneFile file = SceneFile::parse(Text(folder.read("m.scene")));
        MeshCache cache;
        QVERIFY(file.scene.pinCount() >= 6);
        QVERIFY(file.scene.bodies[1].location.y > file.scene.ball().location.y);
        QCOMPARE(test::codes(checkScene(file, LoadedScene::load(file.scene, folder.path(), {}, cache), {}, {})), {});
    }

    void aMeshThatCannotCarryASceneIsAMessage() {
        const MeshPtr floor = meshOf(fixtures::floorOf(8, 8, 4));
        const MeshPtr ceiling = fixtures::after(floor, {flip(*floor, indexRange(0, floor->faceCount()))});
        QVERIFY(newSceneFilesOn(*ceiling, "m.trx").error().contains("looks up"));
        QVERIFY(!newSceneFilesOn(*meshOf({}), "m.trx"));
        QVERIFY(!newSceneFilesOn(*floor, "a space.trx"));
    }
};

TRIPTYCH_TEST(NewSceneTest)

} // namespace triptych::bowling

#include "new_scene_test.moc"
