#include "core/bowling/checks/checks.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "tests/core/bowling/course/courses.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class CoursePartsTest : public QObject {
    Q_OBJECT

    static inline const QByteArray kFloor = R"({"kind": "box", "at": [0, 0, -1], "size": [40, 40, 3]})";

    static double volumeOf(const Mesh& mesh) {
        double volume = 0;
        mesh.forEachFace([&](int, const Face& face) { volume += glm::dot(face.points[0], face.winding()) / 6; });
        return volume;
    }

private slots:
    void eachShapeIsASolidThatLooksOutward_data() {
        QTest::addColumn<QByteArray>("part");
        QTest::addColumn<double>("volume");
        const auto row = [](const char* name, const QByteArray& part, double volume) {
            QTest::newRow(name) << '{' + part + '}' << volume;
        };
        row("box", R"("kind": "box", "at": [3, 4, 5], "size": [2, 3, 4], "turn": 30, "tilt": 10)", 24);
        row("mirrored", R"("kind": "box", "at": [3, 4, 5], "size": [2, 3, 4], "mirror": "x")", 48);
        row("ramp", R"("kind": "ramp", "at": [0, 0], "size": [4, 6, 2], "curved": false)", 24);
        row("curved ramp", R"("kind": "ramp", "at": [0, 0], "size": [4, 6, 2])", 16);
        row("cylinder", R"("kind": "cylinder", "at": [0, 0], "size": [2, 2, 10])", 31.4);
        row("bowl", R"("kind": "bowl", "at": [0, 0], "size": [20, 20, 3], "hole": 0.5)", 117.8);
        row("platform", R"("kind": "platform", "points": [{"at": [0, 0]}, {"at": [0, 4]}, {"at": [2, 2]},
            {"at": [4, 4]}, {"at": [4, 0]}])",
            12);
        row("landscape", R"("kind": "landscape", "at": [0, 0], "size": [4, 4, 1], "heights": [[0, 0], [2, 2]])", 32);
    }

    void eachShapeIsASolidThatLooksOutward() {
        QFETCH(QByteArray, part);
        QFETCH(double, volume);
        const MeshPtr mesh = courses::build(part).loaded.world();
        QVERIFY(courses::isClosed(*mesh));
        QVERIFY(std::abs(volumeOf(*mesh) / volume - 1) < 0.01);
        QCOMPARE(test::codes(checkMesh(meshOf(facesOf(*mesh)))), QStringList());
    }

    void aPartIsForShowOrForCollision() {
        const BuiltCourse built = courses::build(R"({"kind": "box", "at": [0, 0, 0], "use": "show"},
            {"kind": "box", "at": [9, 0, 0], "use": "collision"})");
        QCOMPARE(built.loaded.world()->bounds().centre().x, 0);
        QCOMPARE(built.loaded.collision()->bounds().centre().x, 9);
    }

    void theCollisionMeshMayBeCoarser() {
        const BuiltCourse built = courses::build(R"({"kind": "bowl", "at": [0, 0, 0], "coarse": true})");
        QVERIFY(built.loaded.collision()->faceCount() * 5 < built.loaded.world()->faceCount());
    }

    void aHiddenPartIsStillBuilt() {
        QCOMPARE(courses::groundAt(courses::build(R"({"kind": "box", "at": [0, 0], "hidden": true})"), {0, 0}), 2);
    }

    void standingPartsStackWhateverTheirOrder() {
        const BuiltCourse built =
            courses::build(R"({"kind": "ball", "at": [0, 0]}, {"kind": "box", "at": [0, 0]}, )" + kFloor);
        QCOMPARE(built.loaded.scene.ball().location, Vec3(0, 0, 5));
    }

    void aPartStandsUnderABridgeIfToldTo() {
        const QByteArray levels = kFloor + R"(, {"kind": "box", "at": [0, 0, 8]}, {"kind": "ball", "at": [0, 0])";
        QCOMPARE(courses::build(levels + '}').loaded.scene.ball().location.z, 11);
        QCOMPARE(courses::build(levels + R"(, "below": 4})").loaded.scene.ball().location.z, 3);
    }

    void aRackPointsAtTheBall() {
        const Scene scene =
            courses::build(kFloor + R"(, {"kind": "ball", "at": [-15, 0]}, {"kind": "rack", "at": [10, 0]})")
                .loaded.scene;
        QCOMPARE(scene.pinCount(), 10);
        QVERIFY(scene.bodies[1].location.x < 9);
        QCOMPARE(Vec2(scene.bodies[1].location.y, scene.bodies[1].location.z), Vec2(0, 2.6));
    }

    void copiesGoAlongALineAndRoundACircle() {
        const QByteArray pin = kFloor + R"(, {"kind": "pin", "at": [5, 0], "count": 4, )";
        QCOMPARE(courses::build(pin + R"("repeat": "line", "step": [0, 2, 0]})").loaded.scene.bodies[4].location,
                 Vec3(5, 6, 2.6));
        QCOMPARE(courses::build(pin + R"("repeat": "circle", "centre": [1, 0]})").loaded.scene.bodies[2].location,
                 Vec3(1, 4, 2.6));
    }

    void copiesFollowATrackOnBothSides() {
        const BuiltCourse built =
            courses::build(R"({"kind": "pin", "at": [2, 0], "repeat": "track", "mirror": "track", "count": 3},
            {"kind": "track", "points": [{"at": [0, 0]}, {"at": [0, 20]}]})");
        QCOMPARE(built.loaded.scene.pinCount(), 6);
        QVERIFY(glm::distance(built.loaded.scene.bodies[5].location, Vec3(-2, 10, 0.6)) < 1e-3);
    }

    void pinsThatLookAlikeShareAMesh() {
        const BuiltCourse built = courses::build(
            R"({"kind": "pin", "at": [0, 0]}, {"kind": "rack", "at": [9, 0]}, {"kind": "pin", "at": [0, 9], "radius": 2})");
        QCOMPARE(meshNames(built.loaded.scene), (QStringList{"world", "collision", "ball", "pin", "pin2"}));
    }

    void problemsNameTheirPart_data() {
        QTest::addColumn<QByteArray>("part");
        QTest::addColumn<QString>("code");
        const auto row = [](const char* code, const QByteArray& part) { QTest::newRow(code) << part << code; };
        row("no-ground", R"({"kind": "rack", "at": [19, 0]})");
        row("second-ball", R"({"kind": "ball", "at": [5, 0]})");
        row("overlap", R"({"kind": "pin", "at": [1, 0]})");
        row("missing-model", R"({"kind": "model", "at": [0, 0], "file": "none.obj"})");
        row("too-many-pins", R"({"kind": "rack", "at": [0, 9], "rows": 40, "repeat": "line", "count": 13})");
        row("too-many-faces", R"({"kind": "bowl", "at": [0, 0], "repeat": "line", "count": 200, "mirror": "x"})");
        row("outline-crosses",
            R"({"kind": "platform", "points": [{"at": [0, 0]}, {"at": [4, 4]}, {"at": [4, 0]}, {"at": [0, 4]}]})");
        row("falls-unthrown", R"({"kind": "box", "at": [50, 0, 0], "tilt": 20}, {"kind": "pin", "at": [50, 0]})");
    }

    void problemsNameTheirPart() {
        QFETCH(QByteArray, part);
        QFETCH(QString, code);
        QCOMPARE(courses::problemsOf(kFloor + R"(, {"kind": "ball", "at": [0, 0]}, )" + part), QStringList{code});
    }
};

TRIPTYCH_TEST(CoursePartsTest)

} // namespace triptych::bowling

#include "parts_test.moc"
