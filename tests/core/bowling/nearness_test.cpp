#include "core/bowling/modelling/mesh_operations.h"
#include "core/bowling/modelling/selection_move.h"
#include "core/bowling/modelling/similar_faces.h"
#include "core/bowling/modelling/welding.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class NearnessTest : public QObject {
    Q_OBJECT

    static Faces ground() { return fixtures::floorOf(8, 8, 1); }
    static MeshPtr groundWith(const Faces& piece) {
        const MeshPtr mesh = meshOf(ground());
        return fixtures::after(mesh, adding(*mesh, keptApart(piece, *mesh)));
    }
    static Faces box() { return fixtures::boxAt({0, 0, 0}, {2, 2, 2}); }
    static MeshSelection pieceOf(const Mesh& mesh) {
        return {.items = indexRange(static_cast<int>(ground().size()), mesh.faceCount() - std::ssize(ground()))};
    }
    static double heightAt(const Mesh& mesh, double x) { return mesh.pick({{x, 0, 9}, -kUp})->point.z; }

private slots:
    void aNewBoxDoesNotFuseWithTheGround() {
        const MeshPtr mesh = groundWith(box());
        QCOMPARE(linked(*mesh, {.items = {mesh->faceCount() - 1}}), pieceOf(*mesh));
    }

    void aMovedBoxDoesNotFuseEither() {
        const MeshPtr before = groundWith(fixtures::boxAt({0.5, 0.5, 0}, {2, 2, 2}));
        const SelectionMove move(*before, pieceOf(*before), {});
        const MeshPtr mesh = fixtures::after(before, {move.finished(*before, {.shift = {0.5, 0.5, 0}})});
        QCOMPARE(linked(*mesh, pieceOf(*mesh)), pieceOf(*mesh));
    }

    void weldingJoinsWhatIsClose() {
        const MeshPtr apart = groundWith(box());
        const MeshPtr mesh = fixtures::after(apart, weld(*apart, cornersOf(everything(*apart, {})), 0.01));
        QCOMPARE(linked(*mesh, pieceOf(*mesh)), everything(*apart, {}));
    }

    void weldingRemovesAFaceThatCollapses() {
        const MeshPtr mesh = groundWith({Face::of({{{0, 0, 5}, {0.005, 0, 5}, {0, 1, 5}}}, {})});
        QCOMPARE(weld(*mesh, cornersOf(everything(*mesh, {})), 0.01).removed, Indices{mesh->faceCount() - 1});
    }

    void aSoftSelectionMakesAHill() {
        const MeshPtr flat = meshOf(ground());
        Indices corners = cornersOf(everything(*flat, {}));
        std::erase_if(corners, [&](int corner) { return pointOf(*flat, corner) != Vec3(0); });
        const SelectionMove move(*flat, {MeshSelection::Kind::Vertices, corners}, {.softRadius = 4});
        const MeshPtr hill = fixtures::after(flat, {move.finished(*flat, {.shift = {0, 0, 2}})});
        for (const auto& [x, height] : {std::pair(0.0, 2.0), {1.0, 1.6875}, {-2.0, 1.0}, {4.0, 0.0}})
            QVERIFY(std::abs(heightAt(*hill, x) - height) < 1e-6);
        hill->forEachFace([](int, const Face& face) { QVERIFY(hasRightNormal(face)); });
    }

    void theSameSlopeIsAllWalls() {
        const MeshPtr mesh = groundWith(box());
        const int wall = mesh->pick({{-9, 0.1, 1}, {1, 0, 0}})->face;
        Indices walls = pieceOf(*mesh).items;
        std::erase_if(walls, [&](int face) { return mesh->face(face).normal.z != 0; });
        QVERIFY(walls.size() >= 8);
        QCOMPARE(sameSlope(*mesh, {.items = {wall}}, 5).items, walls);
    }

    void theSameColourIsWithinItsTolerance() {
        Faces faces = ground();
        faces.resize(3);
        faces[0].colours.fill({100, 0, 0});
        faces[1].colours.fill({100, 30, 0});
        faces[2].colours.fill({106, 0, 0});
        QCOMPARE(sameColour(*meshOf(faces), {.items = {0}}, 8).items, (Indices{0, 2}));
        QCOMPARE(sameColour(*meshOf(faces), {.items = {0}}, 0).items, Indices{0});
    }
};

TRIPTYCH_TEST(NearnessTest)

} // namespace triptych::bowling

#include "nearness_test.moc"
