#include "core/bowling/modelling/mesh_operations.h"
#include "core/text/limits.h"
#include "core/text/tr.h"

#include <unordered_set>

namespace triptych::bowling {
namespace {

using Edge = std::pair<Vec3, Vec3>;

struct EdgeHash {
    size_t operator()(const Edge& edge) const { return PointHash()(edge.first) * 31 + PointHash()(edge.second); }
};
using Edges = std::unordered_set<Edge, EdgeHash>;

Edge edgeOf(const Face& face, int corner) {
    return {face.points[corner], face.points[(corner + 1) % 3]};
}

Edges edgesOf(const Faces& faces) {
    Edges edges;
    for (const Face& face : faces)
        edges.insert({edgeOf(face, 0), edgeOf(face, 1), edgeOf(face, 2)});
    return edges;
}

template <typename Change>
ChangedFaces changeEach(const Mesh& mesh, const Indices& faces, Change change) {
    ChangedFaces changed;
    for (const int index : faces) {
        if (const Face& face = mesh.face(index); !face.broken)
            changed.emplace_hint(changed.end(), index, change(face));
    }
    return changed;
}

/// Calls `change(face, which)` once for each face that has some of the corners.
template <typename Change>
ChangedFaces changeCorners(const Mesh& mesh, const Indices& corners, Change change) {
    ChangedFaces changed;
    for (auto corner = corners.begin(); corner != corners.end();) {
        const int index = *corner / 3;
        std::array<bool, 3> which{};
        for (; corner != corners.end() && *corner / 3 == index; ++corner)
            which[*corner % 3] = true;
        if (const Face& face = mesh.face(index); !face.broken)
            changed.emplace_hint(changed.end(), index, change(face, which));
    }
    return changed;
}

/// The face with corner `corner` moved halfway to corner `toward` of `whole`.
Face halfway(Face face, const Face& whole, int corner, int toward) {
    face.points[corner] = rounded((whole.points[corner] + whole.points[toward]) / 2.0);
    face.colours[corner] = mixed(whole.colours[corner], whole.colours[toward], 0.5);
    return face;
}

/// The middle piece first.
Faces quarters(const Face& face) {
    Faces pieces{halfway(halfway(halfway(face, face, 0, 1), face, 1, 2), face, 2, 0)};
    for (int corner = 0; corner < 3; ++corner)
        pieces.push_back(halfway(halfway(face, face, (corner + 1) % 3, corner), face, (corner + 2) % 3, corner));
    return pieces;
}

void splitAlong(const Face& face, const Edges& divided, Faces& pieces) {
    for (int corner = 0; corner < 3; ++corner) {
        const auto [from, to] = edgeOf(face, corner);
        if (face.hasArea() && (divided.contains({from, to}) || divided.contains({to, from})) &&
            glm::distance(from, to) > 1e-4) {
            splitAlong(halfway(face, face, corner, (corner + 1) % 3), divided, pieces);
            splitAlong(halfway(face, face, (corner + 1) % 3, corner), divided, pieces);
            return;
        }
    }
    pieces.push_back(face);
}

} // namespace

Result<> checkFaceLimit(const Mesh& mesh, const MeshChange& change) {
    const qsizetype faces = mesh.faceCount() - std::ssize(change.removed) + std::ssize(change.added);
    if (mesh.isTooLarge() || faces > limits::kFaces)
        return failure(Tr::tr("A mesh may have %L1 faces at most.").arg(limits::kFaces));
    return {};
}

ChangedFaces moveCorners(const Mesh& mesh, const Indices& corners, const Transformation& transformation) {
    return changeCorners(mesh, corners, [&](const Face& face, const std::array<bool, 3>& which) {
        if (which[0] && which[1] && which[2])
            return transformation.apply(face);
        std::array<Vec3, 3> points = face.points;
        for (int corner = 0; corner < 3; ++corner)
            points[corner] = which[corner] ? transformation.apply(points[corner]) : points[corner];
        return withPoints(face, points);
    });
}

MeshChange extrude(const Mesh& mesh, const Indices& faces, double distance) {
    const Faces region = facesOf(mesh, faces);
    Vec3 outward{};
    for (const Face& face : region)
        outward += face.winding();
    const Transformation lift{.shift = (glm::length(outward) > 1e-9 ? unit(outward) : kUp) * distance};
    MeshChange change{changeEach(mesh, faces, [&](const Face& face) { return lift.apply(face); })};
    const Edges edges = edgesOf(region);
    for (const Face& face : region) {
        for (int corner = 0; corner < 3; ++corner) {
            const auto [from, to] = edgeOf(face, corner);
            if (edges.contains({to, from}))
                continue;
            // The sides are darker, or the game would show no edge between them and the top.
            const double light = daylightOn(unit(glm::cross(to - from, lift.shift)));
            const Colour first = mixed(Colour(0), face.colours[corner], light);
            const Colour second = mixed(Colour(0), face.colours[(corner + 1) % 3], light);
            change.added.push_back(Face::of({from, to, lift.apply(to)}, {first, second, second}));
            change.added.push_back(Face::of({from, lift.apply(to), lift.apply(from)}, {first, second, first}));
        }
    }
    std::erase_if(change.added, [](const Face& side) { return !side.hasArea(); });
    return change;
}

MeshChange subdivide(const Mesh& mesh, const Indices& faces) {
    MeshChange change;
    const auto replace = [&](int index, const Faces& pieces) {
        change.changed[index] = pieces.front();
        change.added.insert(change.added.end(), pieces.begin() + 1, pieces.end());
    };
    for (const int index : faces) {
        if (!mesh.face(index).broken)
            replace(index, quarters(mesh.face(index)));
    }
    const Edges divided = edgesOf(facesOf(mesh, faces));
    const Indices touching =
        touchedFaces({MeshSelection::Kind::Vertices, joinedCorners(mesh, cornersOf({.items = faces}))});
    for (const int index : combined(touching, faces, Combine::Subtract)) {
        Faces pieces;
        splitAlong(mesh.face(index), divided, pieces);
        if (pieces.size() > 1)
            replace(index, pieces);
    }
    return change;
}

ChangedFaces flip(const Mesh& mesh, const Indices& faces) {
    return changeEach(mesh, faces, flipped);
}

bool hasRightNormal(const Face& face) {
    return glm::distance(face.normal, unit(face.winding())) < 1e-3 || !face.hasArea();
}

ChangedFaces recomputeNormals(const Mesh& mesh, const Indices& faces) {
    Indices wrong;
    std::ranges::copy_if(faces, std::back_inserter(wrong),
                         [&](int index) { return !hasRightNormal(mesh.face(index)); });
    return changeEach(mesh, wrong, [](const Face& face) { return Face::of(face.points, face.colours); });
}

ChangedFaces fill(const Mesh& mesh, const Indices& corners, const Colour& colour) {
    return changeCorners(mesh, corners, [&](Face face, const std::array<bool, 3>& which) {
        for (int corner = 0; corner < 3; ++corner)
            face.colours[corner] = which[corner] ? colour : face.colours[corner];
        return face;
    });
}

double daylightOn(const Vec3& normal) {
    const Vec3 sun = unit({-0.35, -0.45, 0.82});
    return std::min(1.0, 0.66 + 0.34 * glm::dot(normal, sun) / sun.z);
}

ChangedFaces paintDaylight(const Mesh& mesh, const Indices& faces) {
    return changeEach(mesh, faces, [](Face face) {
        for (Colour& colour : face.colours)
            colour = mixed(Colour(0), colour, daylightOn(unit(face.winding())));
        return face;
    });
}

Faces collisionFaces(const Mesh& world) {
    Faces faces;
    world.forEachFace([&](int, const Face& face) {
        if (face.hasArea())
            faces.push_back(Face::of(face.points, {Colour(255), Colour(255), Colour(255)}));
    });
    return faces;
}

Faces transformed(Faces faces, const Transformation& transformation) {
    for (Face& face : faces)
        face = transformation.apply(face);
    return faces;
}

Faces shiftedOffDuplicates(Faces faces, const Mesh& mesh) {
    Box box;
    for (const Face& face : faces)
        box.add(face.bounds());
    const auto hasDuplicate = [&](const Face& face) {
        bool found = false;
        mesh.forEachFaceNear(face.bounds(),
                             [&](int, const Face& other) { found = found || other.points == face.points; });
        return found;
    };
    for (int tries = 0; tries < 100 && !faces.empty() && hasDuplicate(faces.front()); ++tries)
        faces = transformed(std::move(faces), {.shift = {box.size().x + 0.5, 0, 0}});
    return faces;
}

} // namespace triptych::bowling
