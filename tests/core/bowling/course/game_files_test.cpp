#include "core/bowling/checks/checks.h"
#include "core/bowling/course/building/from_scene.h"
#include "core/bowling/course/model/course_writer.h"
#include "core/bowling/level_set/level_files.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "core/bowling/modelling/new_scene.h"
#include "tests/core/bowling/course/courses.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

#include <QDir>

namespace triptych::bowling {

class GameFilesTest : public QObject {
    Q_OBJECT

    static PreparedExport prepare(const test::ScratchFolder& folder, const QByteArray& text) {
        return prepareGameFiles({folder.path("a.course"), {Text(text)}}, folder.path("a.scene")).value();
    }

    static LoadedScene sceneIn(const test::ScratchFolder& folder) {
        MeshCache cache;
        return LoadedScene::read(folder.path("a.scene"), {}, cache).value();
    }

private slots:
    void theBuiltFilesAreASceneWithNoProblems() {
        const test::ScratchFolder folder;
        QVERIFY(prepare(folder, courses::kLeast).write());
        const LoadedScene loaded = sceneIn(folder);
        QCOMPARE(loaded.scene.pinCount(), 10);
        QCOMPARE(test::codes(checkScene(SceneFile::parse(Text(folder.read("a.scene"))), loaded, {})), QStringList());
        QCOMPARE(test::codes(checkMesh(loaded.world())), QStringList());
        QVERIFY(facesOf(*loaded.collision()) == facesOf(*courses::load(courses::kLeast).built.loaded.collision()));
    }

    void theSameCourseBuildsTheSameBytes() {
        const test::ScratchFolder one;
        const test::ScratchFolder other;
        QVERIFY(prepare(one, courses::kLeast).write() && prepare(other, courses::kLeast).write());
        const QStringList names = QDir(one.path()).entryList(QDir::Files | QDir::Hidden);
        QCOMPARE(names.size(), 6);
        for (const QString& name : names)
            QCOMPARE(one.read(name), other.read(name));
    }

    void onlyFilesChangedByHandAreAskedAbout() {
        const test::ScratchFolder folder;
        QVERIFY(prepare(folder, courses::kLeast).write());
        const QByteArray edited = QByteArray(courses::kLeast).replace("1.5", "2").replace("\"rows\": 4", "\"rows\": 3");
        QCOMPARE(prepare(folder, edited).replaced, QStringList());
        folder.write("a_world.trx", folder.read("a_world.trx") + ' ');
        QCOMPARE(prepare(folder, edited).replaced, QStringList{"a_world.trx"});
    }

    void aFileThatWasNeverBuiltIsAskedAbout() {
        const test::ScratchFolder folder;
        folder.write("a.scene", "mine");
        QCOMPARE(prepare(folder, courses::kLeast).replaced, QStringList{"a.scene"});
    }

    void aFaultyCourseBuildsNothing() {
        const QByteArray text = QByteArray(courses::kLeast).replace("\"rows\": 4", "\"rows\": -4");
        QVERIFY(prepareGameFiles({{}, {Text(text)}}, "a.scene").error().contains("Line 7"));
    }

    void aSceneBecomesACourseThatBuildsItAgain() {
        const test::ScratchFolder folder;
        QVERIFY(writeInto(folder.path(), newSceneFiles(folder.path(), "a.scene")));
        const LoadedScene before = sceneIn(folder);
        const QByteArray ballMesh = folder.read("a_ball.trx");
        const PreparedExport prepared = prepare(folder, writeCourse(courseFromScene(before, folder.path()).value()));
        QCOMPARE(prepared.replaced, QStringList{"a.scene"});
        QVERIFY(prepared.write());

        const LoadedScene after = sceneIn(folder);
        QVERIFY(facesOf(*after.world()) == facesOf(*before.world()));
        QVERIFY(std::ranges::equal(after.scene.bodies, before.scene.bodies, {}, &Body::location, &Body::location));
        QCOMPARE(after.scene.camera, before.scene.camera);
        QVERIFY(after.scene.ball().mesh != "a_ball.trx");
        QCOMPARE(folder.read(after.scene.ball().mesh), ballMesh);
    }

    void aModelIsReadAgainOnlyWhenItsFileChanges() {
        const test::ScratchFolder folder;
        folder.write("m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        const LoadedCourse loaded = courses::load(
            courses::textOf(R"({"kind": "model", "at": [0, 0, 1], "file": "m.obj", "up": "z", "scale": 2})"),
            folder.path("a.course"));
        QCOMPARE(loaded.built.loaded.world()->bounds().high, Vec3(2, 2, 1));
        MeshCache cache;
        const Part& part = loaded.file.course.parts[0];
        const auto again = [&] {
            return Models::load(loaded.file.course, folder.path(), {}, cache, loaded.models).facesOf(part);
        };
        QCOMPARE(again(), loaded.models.facesOf(part));
        folder.write("m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nf 1 2 4 3\n");
        QCOMPARE(again()->size(), 2);
    }
};

TRIPTYCH_TEST(GameFilesTest)

} // namespace triptych::bowling

#include "game_files_test.moc"
