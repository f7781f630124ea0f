#include "tests/core/bowling/fixtures.h"

#include "core/bowling/modelling/mesh_operations.h"
#include "core/bowling/modelling/primitives.h"

namespace triptych::bowling::fixtures {

const QByteArray kScene =
    "bgcolor [0.10, 0.2, .3]\r\ntxtcolor [1,1,1]\r\nlowerBound -4e0\r\n"
    "worldMesh deck.trx\r\ncollisionMesh deck.trx\r\ncameraLocation [ 0, -20, +8 ]\r\nnumPins 2\r\n"
    "\r\nlocation [-0.0,-8.0,1.0]\r\n  radius 1.00\r\n  mass 5\r\n  mesh ball.trx\r\n"
    "\r\nlocation [-0.0,2.50,0.5]\r\n  radius .5\r\n  mass 1\r\n  mesh pin.trx\r\n"
    "\r\nlocation [1.50,2.50,0.5]\r\n  radius .5\r\n  mass 1\r\n  mesh pin.trx\r\n";

const QByteArray kSquare = "numfaces 2\n"
                           "NORM [-0.0, 0.0, 1.0]\n"
                           "COLOR [10, 20, 30] COORD [-1.00000000000000000, -1.0, -0.0]\n"
                           "COLOR [10, 20, 30] COORD [1.0, -1.0, 0.0]\n"
                           "COLOR [10, 20, 30] COORD [1.0, 1.10000002384185791, 0.0]\n"
                           "NORM [0.0, 0.0, 1.0]\n"
                           "COLOR [40, 50, 60] COORD [-1.0, -1.0, 0.0]\n"
                           "COLOR [40, 50, 60] COORD [1.0, 1.10000002384185791, 0.0]\n"
                           "COLOR [40, 50, 60] COORD [-1e0, +1.0, 0.0]\n";

MeshPtr meshFrom(const QByteArray& bytes) {
    return std::make_shared<Mesh>(Mesh::parse(Text(bytes)));
}

MeshPtr after(const MeshPtr& mesh, const MeshChange& change) {
    const Edits edits = changeMesh(*mesh, change);
    return std::make_shared<Mesh>(mesh->reparsed(mesh->text().edited(edits), edits));
}

Faces floorOf(double width, double length, double square) {
    return surface(static_cast<int>(width / square), static_cast<int>(length / square), [&](double u, double v) {
        return SurfacePoint{{(u - 0.5) * width, (v - 0.5) * length, 0}, Colour(200)};
    });
}

Faces boxAt(const Vec3& foot, const Vec3& size) {
    return transformed(Primitive{Primitive::Shape::Box, size.x, size.y, size.z, 1}.faces(), {.shift = foot});
}

Faces operator+(Faces first, const Faces& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

LoadedScene loadedSceneOf(const Faces& ground, const std::vector<Body>& bodies) {
    return {{.worldMesh = "deck.trx", .collisionMesh = "deck.trx", .bodies = bodies},
            {{"deck.trx", {"deck.trx", meshOf(ground)}}}};
}

} // namespace triptych::bowling::fixtures
