#include "core/bowling/modelling/selection_move.h"

#include "core/bowling/modelling/mesh_operations.h"
#include "core/bowling/modelling/welding.h"

#include <span>
#include <unordered_map>

namespace triptych::bowling {
namespace {

/// Orders the points as a k-d tree: the middle one divides the others along the axis, and so on along the next.
void arrangeAsTree(std::span<Vec3> points, int axis) {
    if (points.size() < 2)
        return;
    const size_t middle = points.size() / 2;
    std::ranges::nth_element(points, points.begin() + std::ssize(points) / 2, {},
                             [axis](const Vec3& point) { return point[axis]; });
    arrangeAsTree(points.first(middle), (axis + 1) % 3);
    arrangeAsTree(points.subspan(middle + 1), (axis + 1) % 3);
}

/// Returns the distance from the point to the nearest in the tree, or `least` if that is less.
double distanceInTree(std::span<const Vec3> tree, int axis, const Vec3& point, double least) {
    if (tree.empty())
        return least;
    const size_t middle = tree.size() / 2;
    const double beyond = point[axis] - tree[middle][axis];
    const std::array halves{tree.first(middle), tree.subspan(middle + 1)};
    least = distanceInTree(halves[beyond > 0 ? 1 : 0], (axis + 1) % 3, point,
                           std::min(least, glm::distance(point, tree[middle])));
    return std::abs(beyond) < least ? distanceInTree(halves[beyond > 0 ? 0 : 1], (axis + 1) % 3, point, least) : least;
}

} // namespace

SelectionMove::SelectionMove(const Mesh& mesh, const MeshSelection& selection, const Following& following)
    : m_corners(following.keepJoined ? joinedCorners(mesh, cornersOf(selection)) : cornersOf(selection)) {
    if (following.softRadius > 0 && !m_corners.empty())
        findSoftCorners(mesh, following.softRadius);
}

void SelectionMove::findSoftCorners(const Mesh& mesh, double radius) {
    std::unordered_map<Vec3, double, PointHash> shares;
    std::vector<Vec3> tree;
    Box box;
    for (const int corner : m_corners) {
        if (const Vec3& point = pointOf(mesh, corner); shares.try_emplace(point, 1).second) {
            tree.push_back(point);
            box.add(Box::around(point, radius));
        }
    }
    arrangeAsTree(tree, 0);
    mesh.forEachFaceNear(box, [&](int index, const Face& face) {
        for (int corner = 0; corner < 3; ++corner) {
            const auto [entry, isNew] = shares.try_emplace(face.points[corner]);
            if (isNew)
                entry->second = 1 - glm::smoothstep(0.0, radius, distanceInTree(tree, 0, entry->first, radius));
            if (entry->second > 0 && !std::ranges::binary_search(m_corners, 3 * index + corner))
                m_soft.push_back({3 * index + corner, entry->second});
        }
    });
    std::ranges::sort(m_soft, {}, &SoftCorner::corner);
}

Indices SelectionMove::movedFaces() const {
    Indices soft;
    std::ranges::transform(m_soft, std::back_inserter(soft), &SoftCorner::corner);
    return touchedFaces({MeshSelection::Kind::Vertices, combined(m_corners, soft, Combine::Add)});
}

ChangedFaces SelectionMove::shown(const Mesh& mesh, const Transformation& transformation) const {
    ChangedFaces changed = moveCorners(mesh, m_corners, transformation);
    for (const auto& [corner, share] : m_soft) {
        const Face& old = mesh.face(corner / 3);
        Face& face = changed.try_emplace(corner / 3, old).first->second;
        const Vec3& point = old.points[corner % 3];
        face.points[corner % 3] = Transformation{.shift = (transformation.apply(point) - point) * share}.apply(point);
        face = withPoints(old, face.points);
    }
    return changed;
}

ChangedFaces SelectionMove::finished(const Mesh& mesh, const Transformation& transformation) const {
    ChangedFaces changed = shown(mesh, transformation);
    const bool wholeFacesAlone = m_soft.empty() && m_corners.size() == 3 * changed.size();
    if (!wholeFacesAlone || joinedCorners(mesh, m_corners) != m_corners)
        return changed;
    Indices own;
    Faces piece;
    for (const auto& [index, face] : changed) {
        own.push_back(index);
        piece.push_back(face);
    }
    for (size_t at = 0; const Face& face : keptApart(std::move(piece), mesh, own))
        changed[own[at++]] = face;
    return changed;
}

} // namespace triptych::bowling
