#include "core/bowling/modelling/welding.h"

#include "core/bowling/modelling/mesh_operations.h"

#include <unordered_map>
#include <unordered_set>

namespace triptych::bowling {
namespace {

/// This is a tenth of the gap at which the physics takes a body to touch the ground.
constexpr double kHairBreadth = 1e-4;
/// So many pieces at one place are a pile that no one can edit anyway.
constexpr int kMostSinkings = 50;

/// The places that vertices are welded to, in cubes twice as wide as the distance, so that eight hold all neighbours.
class WeldedPlaces {
public:
    explicit WeldedPlaces(double distance) : m_distance(distance) {}

    /// Returns the nearest place within the distance. If there is none, the point becomes a place.
    Vec3 placeFor(const Vec3& point) {
        const Vec3 first = cubeOf(point - m_distance);
        Vec3 nearest = point;
        double least = kInfinity;
        for (const Vec3& cube : Box{first, first + 1.0}.corners()) {
            for (auto [entry, end] = m_places.equal_range(cube); entry != end; ++entry) {
                if (const double gap = glm::distance(point, entry->second); gap <= m_distance && gap < least) {
                    least = gap;
                    nearest = entry->second;
                }
            }
        }
        if (least == kInfinity)
            m_places.emplace(cubeOf(point), point);
        return nearest;
    }

private:
    Vec3 cubeOf(const Vec3& point) const { return glm::floor(point / (2 * m_distance)) + 0.0; }

    double m_distance;
    std::unordered_multimap<Vec3, Vec3, PointHash> m_places;
};

bool joins(const Faces& piece, const Mesh& mesh, const Indices& own) {
    std::unordered_set<Vec3, PointHash> places;
    Box box;
    for (const Face& face : piece) {
        places.insert(face.points.begin(), face.points.end());
        box.add(face.bounds());
    }
    bool joined = false;
    mesh.forEachFaceNear(box, [&](int index, const Face& face) {
        joined =
            joined || (!std::ranges::binary_search(own, index) &&
                       std::ranges::any_of(face.points, [&](const Vec3& point) { return places.contains(point); }));
    });
    return joined;
}

} // namespace

MeshChange weld(const Mesh& mesh, const Indices& corners, double distance) {
    WeldedPlaces places(distance);
    std::unordered_map<Vec3, Vec3, PointHash> moves;
    MeshChange change;
    for (const int corner : joinedCorners(mesh, corners)) {
        const Vec3& point = pointOf(mesh, corner);
        const auto [move, isNew] = moves.try_emplace(point);
        if (isNew)
            move->second = places.placeFor(point);
        if (move->second != point)
            change.changed.try_emplace(corner / 3, mesh.face(corner / 3)).first->second.points[corner % 3] =
                move->second;
    }
    for (auto& [index, face] : change.changed) {
        const std::array<Vec3, 3> points = face.points;
        face = withPoints(mesh.face(index), points);
        if (points[0] == points[1] || points[1] == points[2] || points[2] == points[0])
            change.removed.push_back(index);
    }
    for (const int index : change.removed)
        change.changed.erase(index);
    if (!change.removed.empty())
        change.selected = Indices();
    return change;
}

Faces keptApart(Faces piece, const Mesh& mesh, const Indices& own) {
    for (int tries = 0; tries < kMostSinkings && std::ssize(own) < mesh.faceCount() && joins(piece, mesh, own); ++tries)
        piece = transformed(std::move(piece), {.shift = -kUp * kHairBreadth});
    return piece;
}

} // namespace triptych::bowling
