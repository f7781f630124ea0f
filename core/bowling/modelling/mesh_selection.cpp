#include "core/bowling/modelling/mesh_selection.h"

#include <unordered_map>
#include <unordered_set>

namespace triptych::bowling {

Indices cornersOf(const MeshSelection& selection) {
    if (selection.kind == MeshSelection::Kind::Vertices)
        return selection.items;
    Indices corners;
    for (const int face : selection.items)
        corners.insert(corners.end(), {3 * face, 3 * face + 1, 3 * face + 2});
    return corners;
}

Indices joinedCorners(const Mesh& mesh, const Indices& corners) {
    std::unordered_set<Vec3, PointHash> places;
    Box box;
    for (const int corner : corners) {
        if (mesh.face(corner / 3).broken)
            continue;
        places.insert(pointOf(mesh, corner));
        box.add(pointOf(mesh, corner));
    }
    Indices joined;
    mesh.forEachFaceNear(box, [&](int index, const Face& face) {
        for (int corner = 0; corner < 3; ++corner) {
            if (places.contains(face.points[corner]))
                joined.push_back(3 * index + corner);
        }
    });
    std::ranges::sort(joined);
    return joined;
}

qsizetype vertexCount(const Mesh& mesh, const Indices& corners) {
    std::unordered_set<Vec3, PointHash> places;
    for (const int corner : corners)
        places.insert(pointOf(mesh, corner));
    return std::ssize(places);
}

Indices wholeFaces(const MeshSelection& selection) {
    const Indices& items = selection.items;
    if (selection.kind == MeshSelection::Kind::Faces)
        return items;
    Indices faces;
    for (size_t at = 0; at + 2 < items.size(); ++at) {
        if (items[at] % 3 == 0 && items[at + 2] == items[at] + 2)
            faces.push_back(items[at] / 3);
    }
    return faces;
}

Indices touchedFaces(const MeshSelection& selection) {
    if (selection.kind == MeshSelection::Kind::Faces)
        return selection.items;
    Indices faces;
    for (const int corner : selection.items) {
        if (faces.empty() || faces.back() != corner / 3)
            faces.push_back(corner / 3);
    }
    return faces;
}

MeshSelection converted(const Mesh& mesh, const MeshSelection& selection, MeshSelection::Kind kind) {
    return {kind,
            kind == MeshSelection::Kind::Faces ? wholeFaces(selection) : joinedCorners(mesh, cornersOf(selection))};
}

MeshSelection everything(const Mesh& mesh, MeshSelection::Kind kind) {
    MeshSelection faces;
    mesh.forEachFace([&](int index, const Face&) { faces.items.push_back(index); });
    return {kind, kind == MeshSelection::Kind::Faces ? faces.items : cornersOf(faces)};
}

namespace {

/// The faces that `admits` lets in, and that a chain of such faces joins to the seeds.
Indices spread(const Mesh& mesh, const Indices& seeds, const std::function<bool(const Face&)>& admits) {
    Indices parent = indexRange(0, mesh.faceCount());
    const auto rootOf = [&](int face) {
        while (parent[face] != face)
            face = parent[face] = parent[parent[face]];
        return face;
    };
    std::unordered_map<Vec3, int, PointHash> firstAt;
    mesh.forEachFace([&](int index, const Face& face) {
        if (!admits(face))
            return;
        for (const Vec3& point : face.points) {
            const int root = rootOf(firstAt.try_emplace(point, index).first->second);
            parent[rootOf(index)] = root;
        }
    });
    std::vector<bool> wanted(parent.size());
    for (const int face : seeds)
        wanted[rootOf(face)] = true;
    Indices faces;
    mesh.forEachFace([&](int index, const Face&) {
        if (wanted[rootOf(index)])
            faces.push_back(index);
    });
    return faces;
}

} // namespace

MeshSelection linked(const Mesh& mesh, const MeshSelection& selection) {
    const MeshSelection faces{.items = spread(mesh, touchedFaces(selection), [](const Face&) { return true; })};
    return {selection.kind, selection.kind == MeshSelection::Kind::Faces ? faces.items : cornersOf(faces)};
}

MeshSelection flatSide(const Mesh& mesh, const MeshSelection& selection, int face) {
    const Vec3 outward = unit(mesh.face(face).winding());
    const auto isFlush = [&](const Face& other) { return glm::dot(unit(other.winding()), outward) > 0.9999; };
    const MeshSelection side = converted(mesh, {.items = spread(mesh, {face}, isFlush)}, selection.kind);
    return {selection.kind, combined(selection.items, side.items, Combine::Add)};
}

Box boundsOf(const Mesh& mesh, const MeshSelection& selection) {
    Box box;
    for (const int item : selection.items) {
        if (selection.kind == MeshSelection::Kind::Faces)
            box.add(mesh.face(item).bounds());
        else
            box.add(pointOf(mesh, item));
    }
    return box;
}

Indices combined(const Indices& old, const Indices& picked, Combine how) {
    if (how == Combine::Replace)
        return picked;
    Indices result;
    if (how == Combine::Add)
        std::ranges::set_union(old, picked, std::back_inserter(result));
    else
        std::ranges::set_difference(old, picked, std::back_inserter(result));
    return result;
}

Indices indexRange(int first, qsizetype count) {
    Indices items(count);
    std::iota(items.begin(), items.end(), first);
    return items;
}

} // namespace triptych::bowling
