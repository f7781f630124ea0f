#include "tests/benchmarks/bowling/terrain.h"

#include "core/bowling/modelling/primitives.h"

namespace triptych::bowling {

const MeshPtr& terrain(int faces) {
    static std::map<int, MeshPtr> made;
    MeshPtr& mesh = made[faces];
    if (mesh)
        return mesh;
    const int side = static_cast<int>(std::ceil(std::sqrt(faces / 2.0)));
    Faces hills = surface(side, side, [](double u, double v) {
        return SurfacePoint{{100 * u - 49.9, 100 * v - 49.9, 3 * std::sin(11 * u) * std::cos(7 * v)},
                            Colour(255 * u, 160, 255 * v)};
    });
    for (Face& face : hills) {
        face.normal = glm::vec3(face.normal);
        for (Vec3& point : face.points)
            point = glm::vec3(point);
    }
    return mesh = meshOf(hills);
}

} // namespace triptych::bowling
