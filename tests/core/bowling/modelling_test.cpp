#include "core/bowling/checks/checks.h"
#include "core/bowling/modelling/mesh_operations.h"
#include "core/bowling/modelling/paint_stroke.h"
#include "core/bowling/modelling/prepared_change.h"
#include "core/bowling/modelling/primitives.h"
#include "core/bowling/modelling/scene_operations.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/test.h"

#include <set>

namespace triptych::bowling {

class ModellingTest : public QObject {
    Q_OBJECT

    /// Positive if the faces look outward.
    static double volumeOf(const Mesh& mesh) {
        double volume = 0;
        mesh.forEachFace([&](int, const Face& face) { volume += glm::dot(face.points[0], face.winding()) / 6; });
        return volume;
    }

    /// Each edge has one that runs the other way, so there is no hole and no crack.
    static bool isClosed(const Mesh& mesh) {
        std::multiset<QByteArray> forward;
        std::multiset<QByteArray> backward;
        mesh.forEachFace([&](int, const Face& face) {
            for (int corner = 0; corner < 3; ++corner) {
                forward.insert(toText(face.points[corner]) + toText(face.points[(corner + 1) % 3]));
                backward.insert(toText(face.points[(corner + 1) % 3]) + toText(face.points[corner]));
            }
        });
        return forward == backward;
    }

    static MeshPtr cube() { return meshOf(fixtures::boxAt({}, {2, 2, 2})); }

private slots:
    void eachShapeLooksOutwardAndHasItsMeasures() {
        using enum Primitive::Shape;
        for (const Primitive::Shape kind : {Lane, Ramp, Box, Bowl, Sphere, Cylinder}) {
            const Primitive shape = Primitive::standard(kind);
            const MeshPtr mesh = meshOf(shape.faces());
            QCOMPARE(test::codes(checkMesh(mesh)), {});
            QVERIFY(volumeOf(*mesh) > 0);
            QCOMPARE(Vec2(mesh->bounds().size()), Vec2(shape.width, shape.length));
            QCOMPARE(mesh->pick({{0.1, 0.1, 50}, -kUp})->face, mesh->pick({{0.1, 0.1, 50}, -kUp}, Sides::Front)->face);
        }
    }

    void verticesAtOnePlaceMoveTogether() {
        const MeshPtr mesh = cube();
        const MeshPtr moved =
            fixtures::after(mesh, {moveCorners(*mesh, joinedCorners(*mesh, {0}), {.shift = {0, 0, 1}})});
        QVERIFY(isClosed(*moved));
        QCOMPARE(moved->bounds().high.z, 3);
        QCOMPARE(test::codes(checkMesh(moved)), {});
    }

    void aShiftLeavesTheOtherNumbersAlone() {
        const MeshPtr mesh = fixtures::meshFrom(fixtures::kSquare);
        const QByteArray moved =
            fixtures::after(mesh, {moveCorners(*mesh, indexRange(0, 6), {.shift = {0, 0, 0.1}})})->text().bytes();
        QCOMPARE(moved, QByteArray(fixtures::kSquare).replace("-0.0]", "0.1]").replace(" 0.0]", " 0.1]"));
    }

    void aMirrorKeepsTheOutsideOut() {
        const MeshPtr mirrored = meshOf(transformed(facesOf(*cube()), {.factor = {-1, 1, 1}}));
        QCOMPARE(volumeOf(*mirrored), 8.0);
        QCOMPARE(test::codes(checkMesh(mirrored)), {});
    }

    void extrudingAddsSidesOnlyRoundTheEdge() {
        const MeshPtr mesh = fixtures::after(cube(), *extrude(*cube(), {0, 1}, 1.5));
        QCOMPARE(mesh->faceCount(), 12 + 8);
        QVERIFY(isClosed(*mesh));
        QCOMPARE(volumeOf(*mesh), 14.0);
    }

    void subdividingLeavesNoCrack() {
        const MeshPtr mesh = fixtures::after(cube(), *subdivide(*cube(), {0}));
        QCOMPARE(mesh->faceCount(), 12 + 3 + 3);
        QVERIFY(isClosed(*mesh));
        QCOMPARE(volumeOf(*mesh), 8.0);
    }

    void anOperationThatWouldPassTheLimitIsRefused() {
        // Broken faces count toward the limit, and are quick to read.
        const auto cubeWithRoomFor = [](int room) {
            return fixtures::meshFrom(cube()->text().bytes() +
                                      QByteArray("NORM ").repeated(limits::kFaces - 12 - room));
        };
        const MeshPtr mesh = cubeWithRoomFor(6);
        QCOMPARE(subdivide(*mesh, {0})->added.size(), 6U);
        QVERIFY(subdivide(*mesh, {0, 1}).error().contains("faces at most"));
        QVERIFY(!subdivide(*mesh, indexRange(0, 12)));
        QVERIFY(duplicate(*mesh, indexRange(0, 6)) && !duplicate(*mesh, indexRange(0, 7)));
        QVERIFY(!paste(*mesh, cube()->text().bytes()));
        QCOMPARE(extrude(*mesh, {0}, 1)->added.size(), 6U);
        QVERIFY(extrude(*mesh, {0, 1}, 1).error().contains("faces at most"));
    }

    void aPreparedChangeHasItsEditsMeshAndSelection() {
        const MeshPtr mesh = cube();
        const MeshOperation operation = [](const Mesh& old, const std::stop_token& stop) {
            return subdivide(old, {0}, stop);
        };
        const PreparedChange prepared = *prepareChange(*mesh, operation, MeshSelection::Kind::Faces);
        const MeshPtr expected = fixtures::after(mesh, *subdivide(*mesh, {0}));
        QCOMPARE(mesh->text().edited(prepared.edits).bytes(), expected->text().bytes());
        QCOMPARE(facesOf(prepared.mesh), facesOf(*expected));
        QCOMPARE(prepared.selection->items, (Indices{0, 12, 13, 14}));
    }

    void aStoppedOperationGivesNoChange() {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!subdivide(*cube(), {0}, stop.get_token()));
        QVERIFY(!extrude(*cube(), {0}, 1, stop.get_token()));
    }

    void linkedSelectsOnePiece() {
        using fixtures::operator+;
        const MeshPtr mesh = meshOf(facesOf(*cube()) + fixtures::boxAt({5, 0, 0}, {1, 1, 1}));
        QCOMPARE(linked(*mesh, {.items = {13}}).items, indexRange(12, 12));
    }

    void aFlatSideStopsAtItsEdges() { QCOMPARE(flatSide(*cube(), {.items = {7}}, 0).items, (Indices{0, 1, 7})); }

    void pastedFacesAreShiftedOffTheirOriginals() {
        const Faces moved = shiftedOffDuplicates(facesOf(*cube()), *cube());
        QVERIFY(!meshOf(moved)->bounds().meets(cube()->bounds()));
        QCOMPARE(shiftedOffDuplicates(moved, *cube()), moved);
    }

    void aBrushFadesAndDoesNotBuildUp() {
        const MeshPtr mesh = meshOf(fixtures::floorOf(10, 10, 1));
        PaintStroke stroke(mesh, {Colour(0), 1.25, 1});
        const Hit hit = *mesh->pick({{0, 0, 5}, -kUp});
        stroke.dab(hit);
        stroke.dab(hit);
        fixtures::after(mesh, {stroke.changed()})->forEachFace([](int, const Face& face) {
            const double distance = glm::length(face.points[0]);
            QCOMPARE(face.colours[0].r, distance == 0 ? 0 : (distance == 1 ? 100 : 200));
        });
    }

    void aBodyIsDroppedOntoTheGroundOrLiftedOut() {
        const MeshPtr ramp = meshOf(Primitive{Primitive::Shape::Ramp, 8, 8, 6, 1}.faces());
        QCOMPARE(restingPlace(*ramp, {0, 0, 20}, 1), Vec3(0, 0, 4.25));
        QCOMPARE(restingPlace(*ramp, {0, 0, 1}, 1), Vec3(0, 0, 4.25));
        QVERIFY(!restingPlace(*ramp, {9, 0, 20}, 1));
    }

    void racksLieOnTheGroundWithoutOverlap() {
        const MeshPtr ground = meshOf(fixtures::floorOf(20, 20, 5));
        for (const Rack::Shape shape : {Rack::Shape::Triangle, Rack::Shape::Line, Rack::Shape::Circle}) {
            const Scene scene{.bodies = rackAt({shape, 10, 0}, {.radius = 0.5}, {}, {0, -9, 1}, ground.get())};
            QCOMPARE(scene.bodies.size(), 10U);
            QVERIFY(overlaps(scene, 1).empty());
            QVERIFY(std::abs(glm::distance(scene.bodies[0].location, scene.bodies[1].location) - 1) < 1e-5);
            QCOMPARE(scene.bodies[9].location.z, 0.5);
        }
    }
};

TRIPTYCH_TEST(ModellingTest)

} // namespace triptych::bowling

#include "modelling_test.moc"
