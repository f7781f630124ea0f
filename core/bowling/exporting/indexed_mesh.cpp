#include "core/bowling/exporting/indexed_mesh.h"

#include "core/work/in_job.h"
#include <QHash>

namespace triptych::bowling {

/// QHash finds this by its argument.
size_t qHash(const IndexedMesh::Vertex& vertex, size_t seed) {
    return qHashMulti(seed, vertex.point.x, vertex.point.y, vertex.point.z, vertex.colour.r, vertex.colour.g,
                      vertex.colour.b);
}

IndexedMesh IndexedMesh::of(const Faces& faces, UpAxis up, double scale, const std::stop_token& stop) {
    IndexedMesh mesh{.up = up};
    QHash<Vertex, std::uint32_t> numbers;
    for (const Face& face : faces) {
        if (stop.stop_requested())
            break;
        reportProgress(static_cast<double>(mesh.triangles.size()), 2 * static_cast<double>(faces.size()));
        std::array<std::uint32_t, 3>& triangle = mesh.triangles.emplace_back();
        for (int corner = 0; corner < 3; ++corner) {
            const Vec3 point = face.points[corner] * scale;
            // Adding zero turns -0.0 into 0.0.
            const Vertex vertex{(up == UpAxis::Y ? Vec3(point.x, point.z, -point.y) : point) + 0.0,
                                face.colours[corner]};
            auto known = numbers.constFind(vertex);
            if (known == numbers.cend()) {
                known = numbers.insert(vertex, static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back(vertex);
            }
            triangle[corner] = *known;
        }
    }
    return mesh;
}

} // namespace triptych::bowling
